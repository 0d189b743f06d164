from shared.bingo.models.play import Award, SessionRef
from shared.bingo.service import play
from shared.http.app import create_app, lambda_handler
from shared.http.dependencies import Writer

app = create_app("Photo bingo: edge functions")


@app.post("/functions/v1/award-bingo-bonus", name="award_bingo_bonus_hyphenated")
@app.post("/functions/v1/award_bingo_bonus")
def award_bingo_bonus(ref: SessionRef, db: Writer) -> Award:
    """Pays what the board has earned, and announces each bonus once."""
    return play.award(db, ref)


handler = lambda_handler(app)
