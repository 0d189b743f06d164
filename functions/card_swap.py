from uuid import UUID

from shared.cards import service
from shared.cards.models import CardReply, Swap
from shared.http.app import create_app, lambda_handler
from shared.http.dependencies import Writer

app = create_app("Cards")


@app.post("/api/cards/{card_id}/swap")
def swap_cells(card_id: UUID, move: Swap, db: Writer) -> CardReply:
    """Swaps two cells. If one is FREE, it moves, and an item in its way goes to an empty cell."""
    return CardReply(card=service.swap(db, card_id, move))


handler = lambda_handler(app)
