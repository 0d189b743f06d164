"""serverless.yml as typed data."""

from infra.manifest.document import ManifestError, read_document
from infra.manifest.models import BUCKET, QUEUE, Function, Manifest, Queue, Route, Schedule
from infra.manifest.reading import read_manifest

__all__ = [
    "BUCKET",
    "QUEUE",
    "Function",
    "Manifest",
    "ManifestError",
    "Queue",
    "Route",
    "Schedule",
    "read_document",
    "read_manifest",
]
