"""Plays a match between two computers, in the bot process."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from ..bots import BOTS
from ..host.host import Host
from ..host.messages import Ready, Submit, Think
from ..host.record import Setup
from .tournament import Score


class PlayOut(Struct, frozen=True, tag=True):
    """A job for the bot process: play a match between two computers."""

    setup: Setup


class PlayedOut(Struct, frozen=True, tag=True):
    """Sent after every move, so that the process notices if its reader has gone. The last has the score."""

    score: Score | None


def play_out(setup: Setup) -> Iterator[PlayedOut]:
    host = Host(setup)
    messages = host.open()
    while not host.record.result:
        if isinstance(think := messages[-1] if messages else None, Think):
            move = BOTS[think.level](think.view, think.events, Random(think.luck))
            messages = host.handle(Submit(think.seat, think.number, move), 0)
        else:
            messages = host.handle(Ready(0, host.number), 0)
        yield PlayedOut(Score.of(host.record_at(0)) if host.record.result else None)
