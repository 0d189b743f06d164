"""Applies the project's migrations to a database, which may already hold some of their tables."""

from infra.migrate.apply import MigrationRefused, migrate
from infra.migrate.files import GAMES

__all__ = ["GAMES", "MigrationRefused", "migrate"]
