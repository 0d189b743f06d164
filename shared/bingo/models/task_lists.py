"""Replacing an event's tasks."""

from typing import Annotated

from pydantic import Field

from shared.bingo import rules
from shared.bingo.models.events import EventReply
from shared.bingo.models.templates import NewTask
from shared.models import Input


class TaskList(Input):
    tasks: Annotated[list[NewTask], Field(max_length=rules.CELLS)]


class TemplateReply(EventReply):
    warnings: list[str]
