"""Judges a party from its files alone. It imports nothing but the standard library."""

from . import bingo, button, cards, replies
from .evidence import Evidence

__all__ = ["Evidence", "judge"]


def judge(evidence):
    """Every broken promise, as `(promise, what happened)`."""
    return [found for topic in (replies, bingo, cards, button) for found in topic.check(evidence)]
