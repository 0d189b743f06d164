"""Tokens for players without an account."""
