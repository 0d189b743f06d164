from uuid import UUID

from shared.cards import service
from shared.cards.models import CardConfig, CardReply
from shared.http.app import create_app, lambda_handler
from shared.http.dependencies import Writer

app = create_app("Cards")


@app.put("/api/cards/{card_id}/config")
def configure_card(card_id: UUID, config: CardConfig, db: Writer) -> CardReply:
    """Changes the header and FREE of a draft: both, or neither."""
    return CardReply(card=service.configure(db, card_id, config))


handler = lambda_handler(app)
