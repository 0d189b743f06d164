"""Takes a stage from its settings to a running, checked deployment."""

from infra.deploy.steps import deploy

__all__ = ["deploy"]
