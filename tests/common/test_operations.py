from tests.support.people import ok, refused


def test_operation_ids_are_forgotten_after_a_day(people, sql, reconcile):
    host = people.account()
    for key in ("old", "new"):
        age = (
            "update partyline.operations set created_at = now() - interval '25h' where caller = %s"
        )
        sql.run(age, host.id)
        ok(host.post("/api/events", {"name": "A"}, key=key), 201)
    reconcile()

    ok(host.post("/api/events", {"name": "B"}, key="old"), 201)
    refused(host.post("/api/events", {"name": "B"}, key="new"), 409, "idempotency_mismatch")
