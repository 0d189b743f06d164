"""Secrets from SSM. Importing this module imports boto3, so only its users pay for that."""

import time
from contextlib import closing, suppress

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from shared.errors import Unavailable
from shared.settings import in_lambda, required

# Anyone can send a wrong secret, and that must not use up the account's SSM quota.
REREAD_AFTER_SECONDS = 5.0

_PROMPT = Config(
    connect_timeout=1, read_timeout=1, retries={"mode": "standard", "total_max_attempts": 2}
)


class Secret:
    """Read at init, and again when it is refused, so that a rotation needs no deploy."""

    def __init__(self, parameter_variable: str) -> None:
        self._parameter_variable = parameter_variable
        self._value: str | None = None
        # Wall time, because a restored snapshot's monotonic clock is another machine's.
        self._reread_at = 0.0
        if in_lambda():
            # A failed init would fail the request with no usable reply; its first use tries again.
            with suppress(Unavailable):
                self._value = self._read()

    @property
    def value(self) -> str:
        if self._value is None:
            self._value = self._read()
        return self._value

    def was_rotated(self) -> bool:
        """Reads the secret again and tells whether it has changed."""
        if time.time() - self._reread_at < REREAD_AFTER_SECONDS:
            return False
        self._reread_at = time.time()
        refused, self._value = self._value, self._read()
        return self._value != refused

    def _read(self) -> str:
        name = required(self._parameter_variable)
        try:
            with closing(boto3.client("ssm", config=_PROMPT)) as ssm:
                parameter = ssm.get_parameter(Name=name, WithDecryption=True)["Parameter"]
        except (BotoCoreError, ClientError) as error:
            raise Unavailable(f"SSM did not give {name}: {error}") from error
        return parameter["Value"].strip()
