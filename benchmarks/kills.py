"""Kills the game while it is being played, and checks what the next start finds."""

import gc
import os
import sys
import time
import traceback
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
from lastcard_gui.scenes.result import ResultScene
from lastcard_gui.scenes.table import Table
from lastcard_gui.shell.shell import Shell
from lastcard_gui.storage.settings.file import SettingsFile

from .hands import STRIDE, Hands
from .kill_tables import CHALLENGES, finished_games
from .monkey.odd_input import SIZES
from .sandbox import empty_home, sealed

TABLES = (*GAMES, *CHALLENGES)
PHASES = ("play", "pick-up chain", "betting", "between_hands", "over")
MAX_PLAY_SECONDS = 1.0
MAX_EXTRA_SECONDS = 3.0  # to wait for a move into one of the wanted phases
WRITE_SECONDS = 0.004
AWARD_SECONDS = 0.03  # for the further writes that follow the end of a tour, daily or cup game
START_SECONDS = 60
TIMED_OUT_TURNS = 8  # one turn in this many is left to time out
MAX_CLOCK_LOSS_SECONDS = SAVE_CLOCKS_EVERY_SECONDS + MAX_SAVE_WAIT_SECONDS + STRIDE

Child = Callable[[str, Connection], None]  # plays at a table, and reports through the pipe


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


def play(table: str, pipe: Connection) -> None:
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

    file, rng, challenge = SettingsFile(), Random(), CHALLENGES.get(table)
    settings = file.settings
    settings.lessons_offered, settings.speed, settings.curtain = [*GAMES], "quick", False
    if not challenge:
        settings.game, settings.turn_seconds, settings.game_minutes = table, {table: 5}, {table: 4}
    hands = Hands(App(file, size=SIZES[0]))
    shell = hands.shell
    hands.step()
    pipe.send(_found_at_start(shell, table))
    with patch("lastcard_gui.host.connection.Host", ReportingHost):
        if "Continue" in hands.buttons():
            hands.press("Continue")
        elif challenge:
            challenge.deal_next(shell)
        else:
            hands.press(f"Play {settings.variant.title}")
        while True:
            if shell.data.library.writer.busy:
                # A clock that ran fast here would make any disk seem too slow to wait for.
                time.sleep(0.001)
                hands.step(0.001)
                continue
            hands.step(STRIDE)
            scene = shell.scene
            if challenge and isinstance(scene, ResultScene):
                shell.close_table()
                challenge.deal_next(shell)
            elif challenge or not isinstance(scene, Table) or scene.builder.view.turns % TIMED_OUT_TURNS:
                hands.play_on(rng)


def _start_child(child: Child, table: str, pipe: Connection, environment: dict[str, str]) -> None:
    """A forked process has the environment of the one that it was forked from, whose home is out of date."""
    os.environ.update(environment)
    gc.freeze()
    with sealed():
        child(table, pipe)


def _game_state(record: Record) -> GameState:
    snapshot = record.snapshot
    assert snapshot
    phase = "pick-up chain" if snapshot.pending and snapshot.phase == "play" else snapshot.phase
    position = msgspec.json.encode((record.setup, record.moves, record.result, snapshot), enc_hook=to_plain)
    return GameState(record.setup.seed, phase, position, record.clocks)


def _found_at_start(shell: Shell, table: str) -> FoundAtStart:
    library = shell.data.library
    unfinished = [each.stored.record.setup.seed for each in library.unfinished()]
    finished = [stored.record.setup.seed for stored in finished_games(library)]
    losses = [*CHALLENGES[table].losses(shell)] if table in CHALLENGES else []
    set_aside = map(str, library.folder.glob("set-aside/*"))
    return FoundAtStart(unfinished, finished, [*library.problems.messages, *set_aside, *losses])


def play_until_killed(child: Child, table: str, rng: Random) -> tuple[FoundAtStart, list[GameState]]:
    """Start a child, let it play, and kill it. Returns everything that it reported."""
    if sys.platform == "linux":  # forking from a process that has only imported the game saves a second
        context = get_context("forkserver")
        context.set_forkserver_preload([__name__])
    else:
        context = get_context("spawn")
    pipe, child_end = context.Pipe(duplex=False)
    process = context.Process(target=_start_child, args=(child, table, child_end, dict(os.environ)))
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
        ends = [("over",)] * 3 if table in CHALLENGES else []
        if wanted_phases := rng.choice(((), PHASES, PHASES[1:], *ends)):
            while time.monotonic() < end + MAX_EXTRA_SECONDS:
                states.append(receive())
                if states[-1].phase in wanted_phases and states[-1].position != states[-2].position:
                    break
            time.sleep(rng.uniform(0, AWARD_SECONDS if wanted_phases in ends else WRITE_SECONDS))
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


def run(table: str, kills: int, child: Child = play) -> Iterator[Kill]:
    rng = Random(table)
    with empty_home():
        before, states = play_until_killed(child, table, rng)
        for _kill in range(kills):
            after, next_states = play_until_killed(child, table, rng)
            yield judge(before, states, after, next_states[0])
            before, states = after, next_states


def outcome_of(table: str, kills: int) -> tuple[list[Kill], str]:
    """The kills that the game survived, and the traceback of the one that it did not, if any."""
    survived: list[Kill] = []
    try:
        survived.extend(run(table, kills))
    except Lost:
        return survived, traceback.format_exc()
    return survived, ""


def report(by_table: dict[str, list[Kill]]) -> None:
    everywhere = [kill for kills in by_table.values() for kill in kills]
    rows = {phase: [kill for kill in everywhere if kill.phase == phase] for phase in PHASES}
    rows |= {table: by_table[table] for table in TABLES if table in by_table} | {"all": everywhere}
    print(f"{'killed in':16}{'no move lost':>14}{'one lost':>10}{'games finished':>16}")
    for name, kills in rows.items():
        lost, finished = (
            Counter(kill.moves_lost for kill in kills),
            sum(kill.games_finished for kill in kills),
        )
        print(f"{name:16}{lost[0]:14}{lost[1]:10}{finished:16}")
