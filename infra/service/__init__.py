"""The AWS side: serverless.yml cut down to some games, and osls to package and deploy it."""

from infra.service.framework import osls
from infra.service.selection import functions_of, write_service

__all__ = ["functions_of", "osls", "write_service"]
