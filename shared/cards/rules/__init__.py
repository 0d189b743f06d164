"""The rules of a card: pure functions from one design to the next."""
