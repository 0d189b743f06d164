"""Lambda: runs handlers in worker processes."""
