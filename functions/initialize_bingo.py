from shared.bingo.models.play import Initialization, Initialized
from shared.bingo.service import dealing
from shared.http.app import create_app, lambda_handler
from shared.http.dependencies import Writer

app = create_app("Photo bingo: edge functions")


@app.post("/functions/v1/initialize-bingo", name="initialize_bingo_hyphenated")
@app.post("/functions/v1/initialize_bingo")
def initialize_bingo(wanted: Initialization, db: Writer) -> Initialized:
    """Deals the cells that a session's board lacks. For its organizer or a server."""
    return dealing.initialize(db, wanted)


handler = lambda_handler(app)
