"""Plays a match between two computers, in the bot process."""

import math
from collections.abc import Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ..bots import BOTS
from ..host.messages import Ready, Submit, Think
from ..host.record import Record, Setup
from .tournament import Score


class PlayOut(Struct, frozen=True, tag=True):
    """A job for the bot process: play a match between two computers."""

    setup: Setup


class PlayedOut(Struct, frozen=True, tag=True):
    """Sent after every move, so that the process notices if its reader has gone. The last has the score."""

    score: Score | None


def play_out(setup: Setup) -> Iterator[PlayedOut]:
    return (PlayedOut(Score.of(record) if record else None) for record in let_computers_play(setup))


def let_computers_play(setup: Setup) -> Iterator[Record | None]:
    """Yields None after each step, and the record at the end.

    Time passes only for holds and reactions, so the game clock is left out.
    """
    from ..host.host import Host  # only the worker runs this, and the window should start without it

    host, now = Host(replace(setup, game_seconds=0)), 0.0
    messages = host.open()
    while not host.record.result:
        asked = [each for each in messages if isinstance(each, Think) and each.number == host.number]
        messages = host.handle(Ready(0, host.number), now)
        for think in asked:
            move = BOTS[think.level](think.view, think.events, Random(think.luck))
            messages += host.handle(Submit(think.seat, think.number, move), now)
        if math.isfinite(host.wake_at):
            now = host.wake_at
        messages += host.tick(now)
        yield host.record_at(now) if host.record.result else None
