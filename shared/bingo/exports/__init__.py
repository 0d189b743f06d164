"""Scores and photos as files, and the removal of files that a deletion leaves behind."""
