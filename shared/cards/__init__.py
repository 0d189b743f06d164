"""Flexible bingo cards."""
