from pathlib import Path

from tests.support.stack import partyline


def test_the_demo_plays_every_game(stack):
    done = partyline("demo", "--dir", Path(stack.dir), env={"FORCE_COLOR": "1"})

    assert done.returncode == 0, done.stderr
    for result in (
        "five stars",
        "150 points",
        "250 points",
        "175 points",
        "1 of 8 bingos",
        "Quick wins",
        "\x1b[",
    ):
        assert result in done.stdout
