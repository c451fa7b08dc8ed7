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
from lastcard_gui.host.connection import MAX_SAVE_WAIT_SECONDS, SAVE_CLOCKS_EVERY_SECONDS
from lastcard_gui.host.host import Host
from lastcard_gui.host.messages import Message, Request
from lastcard_gui.host.record import Record, TimeLeft
from lastcard_gui.scenes.table import Table
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.settings.file import SettingsFile

from .hands import Hands
from .monkey import SIZES, STRIDE, empty_home

PHASES = ("play", "pick-up chain", "betting", "between_hands", "over")
MAX_PLAY_SECONDS = 1.0
MAX_EXTRA_SECONDS = 3.0  # to wait for a move into one of the wanted phases
WRITE_SECONDS = 0.004
START_SECONDS = 60
TIMED_OUT_TURNS = 8  # one turn in this many is left to time out
MAX_CLOCK_LOSS_SECONDS = SAVE_CLOCKS_EVERY_SECONDS + MAX_SAVE_WAIT_SECONDS + STRIDE


class Lost(Exception):
    """A kill lost more than the move that was being saved."""


class FoundAtStart(NamedTuple):
    """The games and problems that the program finds when it starts."""

    unfinished: list[int]  # by seed
    finished: list[int]
    errors: list[str]


class GameState(NamedTuple):
    seed: int
    phase: str
    position: bytes  # the moves and every card
    clocks: TimeLeft


class Kill(NamedTuple):
    phase: str
    moves_lost: int
    games_finished: int


def play(game: str, pipe: Connection) -> None:
    """Runs in the process that is killed. It reports each change at the host before that can be saved."""

    class ReportingHost(Host):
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
            pipe.send(_game_state(record := super().record_at(now)))
            return record

    file, rng = SettingsFile(), Random()
    settings = file.settings
    settings.game, settings.lessons_offered, settings.speed = game, [*GAMES], "quick"
    settings.turn_seconds, settings.game_minutes = {game: 5}, {game: 4}
    hands = Hands(App(file, size=SIZES[0]))
    shell = hands.shell
    hands.step()
    pipe.send(_found_at_start(shell.data.library))
    with patch("lastcard_gui.host.connection.Host", ReportingHost):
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


def _game_state(record: Record) -> GameState:
    snapshot = record.snapshot
    assert snapshot
    phase = "pick-up chain" if snapshot.pending and snapshot.phase == "play" else snapshot.phase
    position = msgspec.json.encode((record.setup, record.moves, record.result, snapshot), enc_hook=to_plain)
    return GameState(record.setup.seed, phase, position, record.clocks)


def _found_at_start(library: Library) -> FoundAtStart:
    unfinished = [each.stored.record.setup.seed for each in library.unfinished()]
    entries = library.query_history(lambda history: history.entries(None, 0, history.count())) or []
    finished = [stored.record.setup.seed for each in entries if (stored := library.finished(each.key))]
    return FoundAtStart(
        unfinished, finished, [*library.problems.messages, *map(str, library.folder.glob("set-aside/*"))]
    )


def play_until_killed(
    child: Callable[[str, Connection], None], game: str, rng: Random
) -> tuple[FoundAtStart, list[GameState]]:
    """Start a child, let it play, and kill it. Returns everything that it reported."""
    context = get_context("spawn")
    pipe, child_end = context.Pipe(duplex=False)
    process = context.Process(target=child, args=(game, child_end))
    process.start()
    child_end.close()

    def receive() -> GameState:
        if not pipe.poll(START_SECONDS):
            raise Lost("the game has stopped")
        state: GameState = pipe.recv()
        return state

    try:
        pipe.poll(START_SECONDS)
        found, states = pipe.recv(), [receive()]
        end = time.monotonic() + rng.uniform(0, MAX_PLAY_SECONDS)
        while time.monotonic() < end:
            states.append(receive())
        # Writes and some phases take little of the time, so most kills wait for a move into one.
        if wanted_phases := rng.choice(((), PHASES, PHASES[1:])):
            while time.monotonic() < end + MAX_EXTRA_SECONDS:
                states.append(receive())
                if states[-1].phase in wanted_phases and states[-1].position != states[-2].position:
                    break
            time.sleep(rng.uniform(0, WRITE_SECONDS))
    except EOFError:
        raise Lost("the game ended by itself") from None
    finally:
        process.kill()
        process.join()
    with pipe, suppress(EOFError, OSError):  # the last report may be cut short
        while True:
            states.append(pipe.recv())
    return found, states


def judge(before: FoundAtStart, states: list[GameState], after: FoundAtStart, opening: GameState) -> Kill:
    """Raises Lost unless the start `after` a kill resumes from the last of the states, or one move before."""
    if after.errors:
        raise Lost(f"the next start had trouble: {after.errors}")
    last = states[-1]
    this_game = [each for each in states if each.seed == last.seed]
    positions = [position for position, _same in groupby(each.position for each in this_game)]
    finished = {*before.finished, *(each.seed for each in states if each.phase == "over")}
    resumed = opening.seed == last.seed
    if resumed:
        if opening not in this_game:
            raise Lost(f"the game never stood so, with these clocks: {opening}")
        lost = len(positions) - 1 - positions.index(opening.position)
        finished.discard(last.seed)
    elif last.seed in before.unfinished and last.phase != "over":
        raise Lost("the game was not resumed")
    else:
        lost = 0 if last.phase == "over" else len(positions)  # the deal counts as a move
    if lost > 1:
        raise Lost(f"{lost} moves were lost")
    if (
        resumed
        and (given_back := (opening.clocks.game or 0) - (last.clocks.game or 0)) > MAX_CLOCK_LOSS_SECONDS
    ):
        raise Lost(f"the clock went back by {given_back:.1f} s")
    if sorted(after.finished) != sorted(finished):
        raise Lost(f"the history has {sorted(after.finished)}, and not {sorted(finished)}")
    if after.unfinished != [last.seed] * resumed:
        raise Lost(f"the unfinished games are {after.unfinished}")
    return Kill(last.phase, lost, len(after.finished) - len(before.finished))


def run(game: str, kills: int, child: Callable[[str, Connection], None] = play) -> Iterator[Kill]:
    rng = Random(game)
    with empty_home():
        before, states = play_until_killed(child, game, rng)
        for _kill in range(kills):
            after, next_states = play_until_killed(child, game, rng)
            yield judge(before, states, after, next_states[0])
            before, states = after, next_states


def report(kills: list[Kill]) -> None:
    counts = Counter((phase, kill.moves_lost) for kill in kills for phase in (kill.phase, "all"))
    print(f"{'killed in':16}{'no move lost':>14}{'one lost':>10}")
    for phase in (*PHASES, "all"):
        print(f"{phase:16}{counts[phase, 0]:14}{counts[phase, 1]:10}")
    print(
        f"{sum(kill.games_finished for kill in kills)} games were finished, and each is in the history once"
    )
