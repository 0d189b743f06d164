import re
from contextlib import suppress

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from shared.errors import InvalidInput
from tests.task_lists.samples import TABLE, as_csv, as_xlsx, read

HEADERS = [
    ("title", "description", "points"),
    ("titel", "omschrijving", "punten"),
    ("opdracht", "beschrijving", "score"),
    ("título", "descrição", "pontos"),
    ("tarefa", "descricao", "pontuação"),
]
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]
WORDS = ["a", "café", "pão", "ideeën", "3", "20,5", "it’s", '"hi"', '12"', "x|y", "€5", "points"]
PIECES = [
    "title",
    "points",
    "nr",
    "sep=",
    "1.",
    "25",
    "- ",
    "é",
    "²",
    "٣",
    "1e99",
    *'\t\n\r;,|" a0',
]

phrases = st.builds(
    lambda words, joint: joint.join(["Find", *words]),
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=4),
    st.sampled_from([" ", ", ", "; "]),
)
task_lists = st.lists(
    st.tuples(phrases, st.none() | phrases, st.integers(0, 1000)), min_size=1, max_size=25
)


@st.composite
def tables(draw):
    tasks, order = draw(task_lists), draw(st.permutations(range(3)))
    header = map(draw(st.sampled_from([str, str.upper, str.title])), draw(st.sampled_from(HEADERS)))
    rows = [[row[column] for column in order] for row in [[*header], *tasks]]
    rows.insert(draw(st.integers(0, len(rows))), [])
    return tasks, draw(st.sampled_from([[], [["Our party, at last"]]])) + rows


@given(tables(), st.sampled_from(",;\t|"), st.sampled_from(ENCODINGS))
@settings(max_examples=300)
def test_a_table_survives_any_delimiter_encoding_language_and_order(table, delimiter, encoding):
    tasks, rows = table
    assert read(as_csv(rows, delimiter).encode(encoding)) == tasks


@given(tables())
@settings(max_examples=30)
def test_a_table_survives_a_workbook(table):
    tasks, rows = table
    assert read(as_xlsx(rows)) == tasks


@given(st.lists(phrases, min_size=1, max_size=25), st.sampled_from(["", "{}. ", "{}) ", "- "]))
@settings(max_examples=300)
def test_pasted_lines_are_never_split_or_cut(titles, mark):
    text = "\n".join(mark.format(number) + title for number, title in enumerate(titles, 1))
    # Lines that nearly all read like "Find, 3" or "x|y" may be a table, and are refused.
    assume(sum(bool(re.search(r"\d|\|", title)) for title in titles) <= 0.4 * len(titles))
    assert [title for title, *_ in read(text)] == titles


@st.composite
def damaged(draw, content):
    start = draw(st.integers(0, len(content)))
    return (
        content[:start] + draw(st.binary(max_size=4)) + content[start + draw(st.integers(0, 4)) :]
    )


@given(
    st.binary()
    | st.text().map(str.encode)
    | st.lists(st.sampled_from(PIECES), max_size=40).map(lambda parts: "".join(parts).encode())
    | damaged(as_csv(TABLE).encode())
    | damaged(as_xlsx(TABLE))
)
@settings(max_examples=1000)
def test_any_bytes_give_tasks_or_a_refusal(content):
    with suppress(InvalidInput):
        assert 1 <= len(read(content)) <= 25
