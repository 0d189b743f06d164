"""How long a function takes to refuse a body that is made to be costly."""

import json
from functools import partial

from bench.figures import Figures, spread, timed
from bench.rig import Rig

SAMPLES = 21
BODIES = {
    "5 MB": json.dumps({"name": "a" * 5_000_000}),
    "nested 120,000 deep": "[" * 120_000 + "]" * 120_000,
    "a number of 250,000 digits": '{"name": ' + "9" * 250_000 + "}",
    "130,000 combining marks": json.dumps(
        {"name": "\u0301" * 65_000 + "\u0323" * 65_000}, ensure_ascii=False
    ),
    "20,000 unknown fields": json.dumps({str(key): 0 for key in range(20_000)}),
    "60,000 empty tasks": json.dumps({"name": "Party", "tasks": [{}] * 60_000}),
}


def measure(rig: Rig) -> Figures:
    table = {}
    with rig.ours("bingo_events") as server:
        post = partial(rig.http.post, f"{server.url}/api/events", headers=rig.host.headers)
        for name, body in BODIES.items():
            tries = [timed(partial(post, content=body.encode())) for _ in range(SAMPLES)]
            (status,) = {reply.status_code for _, reply in tries}
            assert status in (413, 422), f"{name}: {status}"
            table[name] = {"status": status, **spread([took for took, _ in tries])}
    return {"refusals": table}
