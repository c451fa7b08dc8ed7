"""Kills the game while it is being played, and checks what the next start finds."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby
from multiprocessing import get_context
from multiprocessing.connection import Connection
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import msgspec

from lastcard_gui.app import App
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.serialise import to_plain
from lastcard_gui.host.connection import CLOCKS_KEPT_SECONDS, LONGEST_WAIT_SECONDS
from lastcard_gui.host.host import Host
from lastcard_gui.host.messages import Message, Request
from lastcard_gui.host.record import Record, TimeLeft
from lastcard_gui.scenes.table import Table
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.settings.file import SettingsFile

from .hands import Hands
from .monkey import SIZES, STRIDE, empty_home

PHASES = ("play", "pick-up chain", "betting", "between_hands", "over")
LONGEST_LIFE = 1.0  # seconds of play
LONGEST_AIM = 3.0
WRITE_SECONDS = 0.004
START_SECONDS = 60
TIMED_OUT_TURNS = 8  # one in so many
STALEST_CLOCK = CLOCKS_KEPT_SECONDS + LONGEST_WAIT_SECONDS + STRIDE


class Lost(Exception):
    pass


class Shelf(NamedTuple):
    """What a start finds."""

    unfinished: list[int]  # by seed
    finished: list[int]
    troubles: list[str]


class Standing(NamedTuple):
    seed: int
    phase: str
    position: bytes  # the moves and every card
    clocks: TimeLeft


class Kill(NamedTuple):
    phase: str
    moves_lost: int
    games_finished: int


def play(game: str, pipe: Connection) -> None:
    """The process that is killed. It tells of each change at the host before that can be saved."""

    class Telling(Host):
        def open(self) -> list[Message]:
            self.record_at(0)
            return super().open()

        def handle(self, request: Request, now: float) -> list[Message]:
            messages = super().handle(request, now)
            self.record_at(now)
            return messages

        def tick(self, now: float) -> list[Message]:
            messages = super().tick(now)
            self.record_at(now)
            return messages

        def record_at(self, now: float) -> Record:
            pipe.send(_standing(record := super().record_at(now)))
            return record

    file, rng = SettingsFile(), Random()
    settings = file.settings
    settings.game, settings.lessons_offered, settings.speed = game, [*GAMES], "quick"
    settings.turn_seconds, settings.game_minutes = {game: 5}, {game: 4}
    hands = Hands(App(file, size=SIZES[0]))
    shell = hands.shell
    hands.step()
    pipe.send(_shelf(shell.data.library))
    with patch("lastcard_gui.host.connection.Host", Telling):
        hands.press("Continue" if "Continue" in hands.buttons() else f"Play {settings.variant.title}")
        while True:
            if shell.data.library.writer.busy:
                # A clock that ran fast here would make any disk seem too slow to wait for.
                time.sleep(0.001)
                hands.step(0.001)
                continue
            hands.step(STRIDE)
            if not isinstance(table := shell.scene, Table) or table.builder.view.turns % TIMED_OUT_TURNS:
                hands.play_on(rng)


def _standing(record: Record) -> Standing:
    snapshot = record.snapshot
    assert snapshot
    phase = "pick-up chain" if snapshot.pending and snapshot.phase == "play" else snapshot.phase
    position = msgspec.json.encode((record.setup, record.moves, record.result, snapshot), enc_hook=to_plain)
    return Standing(record.setup.seed, phase, position, record.clocks)


def _shelf(library: Library) -> Shelf:
    unfinished = [each.stored.record.setup.seed for each in library.unfinished()]
    entries = library.ask(lambda history: history.entries(None, 0, history.count())) or []
    finished = [stored.record.setup.seed for each in entries if (stored := library.finished(each.key))]
    return Shelf(unfinished, finished, [*library.troubles, *map(str, library.folder.glob("set-aside/*"))])


def live(child: Callable[[str, Connection], None], game: str, rng: Random) -> tuple[Shelf, list[Standing]]:
    """Start, play and be killed. Returns all that the child told."""
    context = get_context("spawn")
    pipe, far_end = context.Pipe(duplex=False)
    process = context.Process(target=child, args=(game, far_end))
    process.start()
    far_end.close()

    def hear() -> Standing:
        if not pipe.poll(START_SECONDS):
            raise Lost("the game has stopped")
        standing: Standing = pipe.recv()
        return standing

    try:
        pipe.poll(START_SECONDS)
        shelf, trail = pipe.recv(), [hear()]
        end = time.monotonic() + rng.uniform(0, LONGEST_LIFE)
        while time.monotonic() < end:
            trail.append(hear())
        # Writes and some phases take little of the time, so most kills wait for a move into one.
        if aim := rng.choice(((), PHASES, PHASES[1:])):
            while time.monotonic() < end + LONGEST_AIM:
                trail.append(hear())
                if trail[-1].phase in aim and trail[-1].position != trail[-2].position:
                    break
            time.sleep(rng.uniform(0, WRITE_SECONDS))
    except EOFError:
        raise Lost("the game ended by itself") from None
    finally:
        process.kill()
        process.join()
    with pipe, suppress(EOFError, OSError):  # the last words may be cut short
        while True:
            trail.append(pipe.recv())
    return shelf, trail


def judge(before: Shelf, trail: list[Standing], after: Shelf, opening: Standing) -> Kill:
    """Raises Lost unless the start `after` a kill goes on from the end of the trail."""
    if after.troubles:
        raise Lost(f"the next start had trouble: {after.troubles}")
    last = trail[-1]
    told = [each for each in trail if each.seed == last.seed]
    positions = [position for position, _same in groupby(each.position for each in told)]
    finished = {*before.finished, *(each.seed for each in trail if each.phase == "over")}
    resumed = opening.seed == last.seed
    if resumed:
        if opening not in told:
            raise Lost(f"the game never stood so, with these clocks: {opening}")
        lost = len(positions) - 1 - positions.index(opening.position)
        finished.discard(last.seed)
    elif last.seed in before.unfinished and last.phase != "over":
        raise Lost("the game was not resumed")
    else:
        lost = 0 if last.phase == "over" else len(positions)  # the deal counts as a move
    if lost > 1:
        raise Lost(f"{lost} moves were lost")
    if resumed and (given_back := (opening.clocks.game or 0) - (last.clocks.game or 0)) > STALEST_CLOCK:
        raise Lost(f"the clock went back by {given_back:.1f} s")
    if sorted(after.finished) != sorted(finished):
        raise Lost(f"the history has {sorted(after.finished)}, and not {sorted(finished)}")
    if after.unfinished != [last.seed] * resumed:
        raise Lost(f"the unfinished games are {after.unfinished}")
    return Kill(last.phase, lost, len(after.finished) - len(before.finished))


def run(game: str, kills: int, child: Callable[[str, Connection], None] = play) -> Iterator[Kill]:
    rng = Random(game)
    with empty_home():
        before, trail = live(child, game, rng)
        for _kill in range(kills):
            after, next_trail = live(child, game, rng)
            yield judge(before, trail, after, next_trail[0])
            before, trail = after, next_trail


def report(kills: list[Kill]) -> None:
    counts = Counter((phase, kill.moves_lost) for kill in kills for phase in (kill.phase, "all"))
    print(f"{'killed in':16}{'no move lost':>14}{'one lost':>10}")
    for phase in (*PHASES, "all"):
        print(f"{phase:16}{counts[phase, 0]:14}{counts[phase, 1]:10}")
    print(
        f"{sum(kill.games_finished for kill in kills)} games were finished, and each is in the history once"
    )
