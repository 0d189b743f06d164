"""The reaction-button game."""
