"""The bases of every request and reply shape."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class LenientInput(Input):
    """For callers that were written against something else and may send more."""

    model_config = ConfigDict(extra="ignore")


class Output(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Deleted(Output):
    deleted: Literal[True] = True
