"""The process in which searches run. It reads a job from each line of its input, and answers with lines, the
last of them empty. It ends with its input, so it cannot outlive the program that started it."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from random import Random

import msgspec
from msgspec import Struct

from ..bots import BOTS, review
from ..bots.expert import decide
from ..bots.review import Slip
from ..engine.moves import Move
from .host import Host
from .messages import Advice, Ready, Submit, Think, from_plain, to_plain
from .record import Record, Setup
from .tournament import Score
from .trace import Trace

FLAG = "--think"  # makes the packaged program a worker
LONGEST_SEARCH_SECONDS = 0.9


class Review(Struct, frozen=True, tag=True):
    seat: int
    setup: Setup
    moves: list[str]


class Reviewed(Struct, frozen=True, tag=True):
    """The position after `number` moves, and what was wrong with the next, if it was this seat's."""

    number: int
    chance: float
    slip: Slip | None


class PlayOut(Struct, frozen=True, tag=True):
    """A match between two computers."""

    setup: Setup


class PlayedOut(Struct, frozen=True, tag=True):
    score: Score | None  # None is a sign of life, which fails if nobody is listening any longer


Job = Think | Review | PlayOut
Answer = Advice | Reviewed | PlayedOut


def write(message: Job | Answer) -> bytes:
    return msgspec.json.encode(message, enc_hook=to_plain) + b"\n"


def read_answer(line: bytes) -> Answer:
    answer: Answer = msgspec.json.decode(line, type=Answer, dec_hook=from_plain)
    return answer


def work(job: Job) -> Iterator[Answer]:
    match job:
        case Think():
            deadline = time.monotonic() + LONGEST_SEARCH_SECONDS
            decision = decide(job.view, job.events, Random(job.luck), lambda: time.monotonic() > deadline)
            yield Advice(job.seat, job.number, *decision)
        case Review():
            yield from _review(job)
        case PlayOut(setup):
            yield from _play_out(setup)


def _play_out(setup: Setup) -> Iterator[PlayedOut]:
    host = Host(setup)
    messages = host.open()
    while not host.record.result:
        if isinstance(think := messages[-1] if messages else None, Think):
            move = BOTS[think.level](think.view, think.events, Random(think.luck))
            messages = host.handle(Submit(think.seat, think.number, move), 0)
        else:
            messages = host.handle(Ready(0, host.number), 0)
        yield PlayedOut(Score.of(host.record_at(0)) if host.record.result else None)


def _review(job: Review) -> Iterator[Reviewed]:
    trace = Trace(Record(job.setup, job.moves))
    for number in range(trace.length + 1):
        view, past = trace.at(number).view(job.seat), trace.past(job.seat, number)
        made = Move.parse(job.moves[number]) if number < trace.length else None
        is_theirs = made and view.to_move and made.kind not in ("deal", "time")
        yield Reviewed(
            number,
            review.chance_to_win(view, past),
            review.slip(view, past, made) if made and is_theirs else None,
        )


def main() -> int:
    with suppress(AttributeError, OSError):
        os.nice(5)  # the window comes first
    # By number, since a program with no console may have no sys.stdin. On Windows, a pipe that has lost
    # its reader raises a plain OSError, which would leave the worker showing a dialog for ever.
    with (
        suppress(OSError, KeyboardInterrupt),
        os.fdopen(0, "rb") as jobs,
        os.fdopen(1, "wb", 0) as answers,
    ):
        for line in jobs:
            for answer in work(msgspec.json.decode(line, type=Job, dec_hook=from_plain)):
                answers.write(write(answer))
            answers.write(b"\n")
    return 0


if __name__ == "__main__":
    main()
