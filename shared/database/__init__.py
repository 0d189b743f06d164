"""Calls to the Data API."""

from shared.database.client import Database, retry_stale

__all__ = ["Database", "retry_stale"]
