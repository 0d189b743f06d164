"""Plays each game through the public API, as its phones would."""

import httpx
from rich.console import Console

from infra.demo import bingo, button, cards
from infra.demo.client import Client
from infra.local.info import StackInfo


def play(stack: StackInfo) -> None:
    console = Console(highlight=False)
    headers = {"apikey": stack.publishable_key}
    with httpx.Client(base_url=stack.url, headers=headers, timeout=30, trust_env=False) as http:
        host = Client(http).sign_up()
        bingo.play(host, console)
        cards.play(host, console)
        button.play(host, console)
