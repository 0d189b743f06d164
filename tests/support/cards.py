"""Cards written as the pictures that `tests/cards/rule_cases.json` explains."""

from math import isqrt

from tests.support.people import ok


def import_body(cells, is_finalized=False, **fields):
    return {
        "grid_size": isqrt(len(cells)),
        "has_free_space": "*" in cells,
        "free_space_position": cells.index("*") if "*" in cells else None,
        "items": [
            {"position": position, "content": cell.lower(), "is_completed": cell.isupper()}
            for position, cell in enumerate(cells)
            if cell.isalpha()
        ],
        "finalize": is_finalized,
        **fields,
    }


def picture(card):
    """Also checks that no item is doubled, off the grid or under FREE."""
    cells = ["."] * card["grid_size"] ** 2
    if card["has_free_space"]:
        cells[card["free_space_position"]] = "*"
    for item in card["items"]:
        assert item["position"] >= 0
        assert cells[item["position"]] == "."
        cells[item["position"]] = (
            item["content"].upper() if item["is_completed"] else item["content"]
        )
    return "".join(cells)


class Card:
    def __init__(self, owner, cells, **fields):
        self.owner = owner
        self.created = ok(owner.post("/api/cards/import", import_body(cells, **fields)), 201)[
            "card"
        ]
        self.id = self.created["id"]
        self.path = f"/api/cards/{self.id}"

    def stored(self):
        return ok(self.owner.get(self.path))["card"]

    def picture(self):
        return picture(self.stored())

    def do(self, action, arguments=None, by=None, **options):
        body = dict(arguments or {})
        item = f"items/{body.pop('position')}" if action != "add" and "position" in body else ""
        method, tail = {
            "add": ("POST", "items"),
            "edit": ("PUT", item),
            "remove": ("DELETE", item),
            "config": ("PUT", "config"),
            "meta": ("PUT", "meta"),
            "complete": ("PUT", f"{item}/complete"),
            "uncomplete": ("PUT", f"{item}/uncomplete"),
        }.get(action, ("POST", action))
        return (by or self.owner).send(method, f"{self.path}/{tail}", body, **options)
