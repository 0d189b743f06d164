"""One socket's channels, and the answer to each frame that it sends."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from infra.gateway.realtime.access import Claims, Credentials, Policies, Refused
from infra.gateway.realtime.frames import Frame
from infra.gateway.realtime.topics import Topic, Topics

PREFIX = "realtime:"
MAX_CHANNELS = 100
MAX_NAME_LENGTH = 255


@dataclass(eq=False)
class Channel:
    join: Frame
    topic: Topic
    send: Callable[[Frame], None]
    claims: Claims
    hears_itself: bool
    wants_acks: bool
    expiry: asyncio.TimerHandle | None = None

    def hear(self, message: dict[str, Any]) -> None:
        self.send(Frame(None, None, self.join.topic, "broadcast", message))


class Client:
    def __init__(
        self,
        api_key: str,
        credentials: Credentials,
        policies: Policies,
        topics: Topics,
        send: Callable[[Frame], None],
    ) -> None:
        self._api_key, self._credentials, self._policies = api_key, credentials, policies
        self._topics, self._send = topics, send
        self._channels: dict[str, Channel] = {}

    async def handle(self, frame: Frame) -> None:
        channel = self._channels.get(frame.topic)
        try:
            if (frame.topic, frame.event) == ("phoenix", "heartbeat"):
                self._send(frame.reply("ok"))
            elif frame.event == "phx_join":
                await self._join(frame)
            elif channel and frame.join_ref not in (None, channel.join.join_ref):
                return  # Meant for an earlier join of this topic.
            elif frame.event == "phx_leave":
                self._send(frame.reply("ok"))
                if channel:
                    self._close(channel)
            elif channel is None:
                raise Refused("unmatched topic")
            elif frame.event == "access_token":
                await self._renew(channel, frame.payload.get("access_token"))
            elif frame.event == "broadcast":
                await self._broadcast(channel, frame)
            else:
                raise Refused(f"The local relay has only broadcasts, not {frame.event}.")
        except Refused as refusal:
            self._send(frame.reply("error", reason=str(refusal)))

    def leave_all(self) -> None:
        for channel in list(self._channels.values()):
            self._forget(channel)

    async def _join(self, frame: Frame) -> None:
        if earlier := self._channels.get(frame.topic):
            self._close(earlier)
        name = frame.topic.removeprefix(PREFIX)
        if name == frame.topic or not 0 < len(name) <= MAX_NAME_LENGTH or not name.isprintable():
            raise Refused(f"A topic is {PREFIX} and 1 to {MAX_NAME_LENGTH} printable characters.")
        if len(self._channels) >= MAX_CHANNELS:
            raise Refused(f"A socket can join at most {MAX_CHANNELS} channels.")
        config = _section(frame.payload, "config")
        if config.get("postgres_changes"):
            raise Refused("postgres_changes is not provided. Listen to a private broadcast topic.")
        options = _section(config, "broadcast")
        topic = Topic(name, bool(config.get("private")))
        claims = await self._admit(topic, frame.payload.get("access_token") or self._api_key)
        channel = Channel(
            frame, topic, self._send, claims, bool(options.get("self")), bool(options.get("ack"))
        )
        self._channels[frame.topic] = channel
        self._topics.add(topic, channel.hear)
        self._close_at_expiry(channel)
        self._send(frame.reply("ok", postgres_changes=[]))

    async def _admit(self, topic: Topic, token: object) -> Claims:
        claims = self._credentials.claims(token)
        if topic.is_private and not await self._policies.allow(claims, topic.name):
            raise Refused(f"Unauthorized: no policy lets you read the topic {topic.name}.")
        return claims

    async def _renew(self, channel: Channel, token: object) -> None:
        try:
            channel.claims = await self._admit(channel.topic, token or self._api_key)
        except Refused as refusal:
            self._close(channel, str(refusal))
        else:
            self._close_at_expiry(channel)

    async def _broadcast(self, channel: Channel, frame: Frame) -> None:
        name, is_private = channel.topic
        if is_private and not await self._policies.allow(channel.claims, name, sending=True):
            raise Refused(f"Unauthorized: no policy lets you send on the topic {name}.")
        skip = None if channel.hears_itself else channel.hear
        self._topics.publish(channel.topic, frame.payload, skip)
        if channel.wants_acks:
            self._send(frame.reply("ok"))

    def _close_at_expiry(self, channel: Channel) -> None:
        if channel.expiry:
            channel.expiry.cancel()
        if "exp" in channel.claims:
            channel.expiry = asyncio.get_running_loop().call_later(
                int(channel.claims["exp"]) - time.time(), self._close, channel, "Token has expired."
            )

    def _close(self, channel: Channel, reason: str | None = None) -> None:
        join = channel.join
        if self._channels.get(join.topic) is not channel:
            return  # Its token expired while a new one was being checked.
        self._forget(channel)
        if reason:
            notice = {"extension": "system", "status": "error", "channel": channel.topic.name}
            self._send(
                Frame(join.join_ref, None, join.topic, "system", {**notice, "message": reason})
            )
        self._send(Frame(join.join_ref, join.ref, join.topic, "phx_close", {}))

    def _forget(self, channel: Channel) -> None:
        del self._channels[channel.join.topic]
        self._topics.remove(channel.topic, channel.hear)
        if channel.expiry:
            channel.expiry.cancel()


def _section(settings: dict[str, Any], name: str) -> dict[str, Any]:
    section = settings.get(name) or {}
    if not isinstance(section, dict):
        raise Refused(f"{name} must be an object.")
    return section
