from uuid import UUID

from shared.cards import service
from shared.cards.models import Cloned, NewCard
from shared.http.app import create_app, lambda_handler
from shared.http.dependencies import Writer

app = create_app("Cards")


@app.post("/api/cards/{card_id}/clone", status_code=201)
def clone_card(card_id: UUID, wanted: NewCard, db: Writer) -> Cloned:
    """Makes a draft with as many of the first items as fit, in random cells."""
    return service.clone(db, card_id, wanted)


handler = lambda_handler(app)
