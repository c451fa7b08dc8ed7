"""The bot process, in which searches run so that they never hold up the window or a server.

It reads a job from each line of its input, and answers with lines, the last of them empty. It exits when its
input ends, so it cannot outlive the program that started it.
"""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from random import Random

import msgspec

from .bots.expert import decide
from .bots.process import as_line
from .bots.trial import Trial, TrialResult, try_out
from .engine.serialise import from_plain
from .host.messages import Advice, Think
from .host.pending_move import MAX_SEARCH_SECONDS
from .host.review import Review, Reviewed, review_game
from .tournaments.daily.search import ExpertJob, ExpertMoved, play_as_expert
from .tournaments.play_out import PlayedOut, PlayOut, play_out

Job = Think | Review | PlayOut | Trial | ExpertJob


def work(job: Job) -> Iterator[Advice | Reviewed | PlayedOut | TrialResult | ExpertMoved]:
    match job:
        case Think():
            deadline = time.monotonic() + MAX_SEARCH_SECONDS
            decision = decide(job.view, job.events, Random(job.luck), lambda: time.monotonic() > deadline)
            yield Advice(job.seat, job.number, *decision)
        case Review():
            yield from review_game(job)
        case PlayOut(setup):
            yield from play_out(setup)
        case Trial():
            yield from try_out(job)
        case ExpertJob():
            yield from play_as_expert(job)


def main() -> int:
    with suppress(AttributeError, OSError):
        os.nice(5)  # a lower priority keeps the window smooth
    # The streams are opened by number, since a program with no console may have no sys.stdin. On Windows a
    # pipe that has lost its reader raises a plain OSError, which would show an error dialog for ever.
    with (
        suppress(OSError, KeyboardInterrupt),
        os.fdopen(0, "rb") as jobs,
        os.fdopen(1, "wb", 0) as answers,
    ):
        for line in jobs:
            for answer in work(msgspec.json.decode(line, type=Job, dec_hook=from_plain)):
                answers.write(as_line(answer))
            answers.write(b"\n")
    return 0


if __name__ == "__main__":
    main()
