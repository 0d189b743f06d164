"""Photo bingo."""
