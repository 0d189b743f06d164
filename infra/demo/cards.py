from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from infra.demo.client import Client

GOALS = (
    "Bake bread",
    "Run 10 km",
    "Read 12 books",
    "Learn a song",
    "Plant a tree",
    "Swim in a lake",
    "Host a dinner",
    "Write a letter",
)


def play(owner: Client, console: Console) -> None:
    console.rule("Cards: a 3×3 is filled, finalized, played and cloned smaller")
    wanted = {"title": "This year", "grid_size": 3, "header_text": "win"}
    path = f"/api/cards/{owner.send('POST', '/api/cards', wanted)['card']['id']}"
    owner.send("POST", f"{path}/swap", {"position1": 4, "position2": 0})
    for goal in GOALS:
        owner.send("POST", f"{path}/items", {"content": goal})
    owner.send("POST", f"{path}/shuffle")
    owner.send("POST", f"{path}/finalize")
    for position in (4, 8):
        progress = owner.send("PUT", f"{path}/items/{position}/complete")

    _print_card(console, progress["card"])
    stats = progress["stats"]
    console.print(
        f"  {stats['completed_items']} of {stats['capacity']} done, "
        f"{stats['bingos']} of {stats['max_bingos']} bingos\n"
    )
    cloned = owner.send("POST", f"{path}/clone", {"grid_size": 2})
    _print_card(console, cloned["card"])
    console.print(f"  {cloned['message']}")


def _print_card(console: Console, card: dict[str, Any]) -> None:
    size = card["grid_size"]
    cells = {card["free_space_position"]: Text("FREE", "bold green")}
    for item in card["items"]:
        done = item["is_completed"]
        cells[item["position"]] = Text(done * "✓ " + item["content"], "green" if done else "")
    table = Table(title=card["title"], box=box.ROUNDED, show_lines=True)
    for letter in card["header_text"].ljust(size):
        table.add_column(letter, justify="center", width=16)
    for row in range(size):
        table.add_row(*(cells.get(row * size + column) for column in range(size)))
    console.print(table)
