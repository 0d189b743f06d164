from datetime import datetime
from typing import Literal
from uuid import UUID

from shared.fields import JoinCode
from shared.models import Input, Output


class GuestRequest(Input):
    code: JoinCode


class CodeKind(Output):
    kind: Literal["bingo", "button"]


class Guest(CodeKind):
    access_token: str
    user_id: UUID
    expires_at: datetime
