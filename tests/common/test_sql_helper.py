def test_a_select_without_columns_still_has_rows(sql):
    """Many tests assert that such a query finds nothing."""
    assert sql.rows("select from generate_series(1, 2)") == [{}, {}]
    assert sql.run("reset role") == []
