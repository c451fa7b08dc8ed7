"""Finds a date's cards by winning with them, and has `expert` play them too. Both go through a real host."""

from collections.abc import Iterator
from itertools import count
from random import Random

from msgspec import Struct

from ...bots import BOTS, expert
from ...engine.moves import Move
from ...engine.shuffle import numbers
from ...host.host import Host
from ...host.messages import Call, Ready, Submit, Think
from ...host.record import Record, Seat, Setup
from .plan import PLAYER, Plan

FEWEST_MOVES = 24  # by all the seats in the winning game, so that the cards do not play themselves


class ExpertJob(Struct, frozen=True, tag=True):
    """A job for the bot process: have `expert` play the player's seat."""

    setup: Setup


class ExpertMoved(Struct, frozen=True, tag=True):
    """Sent after every move, so that the process notices if its reader has gone. The last has the record."""

    record: Record | None


def search(plan: Plan) -> Iterator[Record | None]:
    """Tries the date's seeds in order, until `normal` wins outright from the player's seat.

    It yields None after each move, so that a screen can spread the work over frames, and then that game.
    """
    for attempt in count():
        (seed,) = numbers(plan.day.toordinal(), f"daily cards {attempt}", 1)
        for record in _play(plan.setup(Seat("?"), seed), "normal"):
            if record.result and record.result.winners == (PLAYER,) and len(record.moves) >= FEWEST_MOVES:
                yield record
                return
            if len(record.moves) >= plan.most_moves:
                break
            yield None


def winning_game(plan: Plan) -> Record:
    return next(filter(None, search(plan)))


def play_as_expert(job: ExpertJob) -> Iterator[ExpertMoved]:
    for record in _play(job.setup, "expert"):
        yield ExpertMoved(record if record.result else None)


def _play(setup: Setup, level: str) -> Iterator[Record]:
    """Yields the record after each move. To the host the player is a person, as at the real table."""
    host = Host(setup)
    messages = host.open()
    while not host.record.result:
        if host.is_between_hands:
            messages = host.handle(Ready(PLAYER, host.number), 0)
        else:
            asked = (each for each in messages if isinstance(each, Think))
            think = next(asked, None) or host.ask_for_move(PLAYER, level)
            messages = host.handle(Submit(think.seat, think.number, _choose(think)), 0)
            if host.is_holding_play:  # a person is given time to call
                messages = host.handle(Call(PLAYER), 0)
            assert host.number > think.number
        yield host.record


def _choose(think: Think) -> Move:
    if think.level == "expert":
        return expert.decide(think.view, think.events, Random(think.luck), is_portable=True).move
    return BOTS[think.level](think.view, think.events, Random(think.luck))
