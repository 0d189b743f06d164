"""What is decided before the database is asked. The winner is decided there: `button_finish`."""

from random import Random

SHORTEST_COUNTDOWN_MS, LONGEST_COUNTDOWN_MS = 1000, 5000
SLOWEST_REACTION_MS = 10_000


def countdown(rng: Random) -> int:
    return rng.randint(SHORTEST_COUNTDOWN_MS, LONGEST_COUNTDOWN_MS)


def reported_time(reaction_time: int | None) -> int | None:
    """All times that are too slow mean the same, however large the number."""
    return None if reaction_time is None else min(reaction_time, SLOWEST_REACTION_MS + 1)
