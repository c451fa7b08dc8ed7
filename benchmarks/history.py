"""Wall time in a real 1920×1080 window: opening a long history, and frames in which a move is saved.

The history is one player's 10,000 games: 300 that were really played, each stored many times under new ids.
"""

import gc
import os
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

import pygame
from tqdm import tqdm

from lastcard_gui.app import App
from lastcard_gui.engine.games import GAMES
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.table import Table, deal
from lastcard_gui.shell.window import FRAME_SECONDS
from lastcard_gui.storage.games.record_file import StoredGame
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.storage.settings.values import Settings

from .hands import Hands
from .monkey.stored_games import played
from .screen import virtual_screen

SIZE = (1920, 1080)
STORED_GAMES, PLAYED_GAMES = 10_000, 300
REPEATS = 9
TARGET_MS = 200
MOVES = 20  # of each game, with each disk
SLOW_DISK_SECONDS = 0.1


def finished_games() -> list[StoredGame]:
    tables = [Settings(game, level=level) for game in GAMES for level in ("easy", "normal")]
    seeds = tqdm(range(PLAYED_GAMES), "playing", unit="game")
    records = [played(tables[seed % len(tables)].setup(seed)) for seed in seeds]
    return [
        StoredGame(f"{index:032x}", 1.7e9 + 3600 * index, records[index % PLAYED_GAMES])
        for index in range(STORED_GAMES)
    ]


def frame(hands: Hands) -> float:
    """Run one frame at the usual pace, and return how many milliseconds it took."""
    begun = time.perf_counter()
    hands.step(FRAME_SECONDS)
    spent = time.perf_counter() - begun
    time.sleep(max(0.0, FRAME_SECONDS - spent))
    return 1000 * spent


def click(hands: Hands, words: str) -> float:
    """Press a button, and time the frame in which the next screen is built and drawn."""
    while not hands.app.idle_seconds():
        frame(hands)
    form = hands.shell.form
    hands.press(words)
    spent = frame(hands)
    assert hands.shell.form is not form
    return spent


def time_the_history(hands: Hands) -> dict[str, list[float]]:
    games = finished_games()
    assert hands.shell.data.library.query_history(lambda history: history.add(*games)) == STORED_GAMES
    times: dict[str, list[float]] = {
        "Statistics": [],
        "Household": [],
        "My games, first page": [],
        "My games, last page": [],
    }
    for _repeat in range(REPEATS):
        times["Statistics"].append(click(hands, "Statistics"))
        times["Household"].append(click(hands, "Household"))
        click(hands, "Back")
        times["My games, first page"].append(click(hands, "My games"))
        times["My games, last page"].append(click(hands, "Newer"))  # wraps round to the last page
        click(hands, "Back")
    return times


@contextmanager
def disk(kind: str) -> Iterator[None]:
    fsync = os.fsync

    def slow_fsync(file: int) -> None:
        time.sleep(SLOW_DISK_SECONDS)
        fsync(file)

    with (
        patch("os.fsync", slow_fsync if kind == "slow disk" else fsync),
        patch(
            "lastcard_gui.scenes.table.openings.LocalConnection",
            lambda record, save, _bot_process: LocalConnection(record, None if kind == "no saving" else save),
        ),
    ):
        yield


def play(hands: Hands, game: str) -> Iterator[tuple[bool, float]]:
    """Play part of a game. Yields, for each frame, whether it made a move and how long it took."""
    shell, rng = hands.shell, Random(1)
    deal(shell, Settings(game).setup(seed=1), Menu(shell))
    table = shell.scene
    assert isinstance(table, Table) and isinstance(table.connection, LocalConnection)
    host = table.connection.host
    frame(hands)
    while (number := host.number) < MOVES and not table.builder.view.outcome:
        if hands.is_asked():
            hands.play_on(rng)
        spent = frame(hands)
        yield host.number != number, spent


def time_the_saving(hands: Hands) -> dict[str, list[float]]:
    """Time the same moves with each kind of disk. A write runs behind later frames, so those count too."""
    hands.shell.settings.speed = "quick"
    frames: dict[str, list[tuple[bool, float]]] = {"no saving": [], "real disk": [], "slow disk": []}
    for game in tqdm(GAMES, "saving", unit="game"):
        for kind in frames:
            with disk(kind):
                frames[kind] += play(hands, game)
    return {
        f"{title}, {kind}": [spent for moved, spent in frames[kind] if moved == is_move]
        for title, is_move in (("A move", True), ("Other frames", False))
        for kind in frames
    }


def report(times: dict[str, list[float]]) -> None:
    print(f"{'':26}{'count':>7}{'median':>8}{'99%':>8}{'worst':>8}  (ms)")
    for name, each in times.items():
        figures = (
            statistics.median(each),
            statistics.quantiles(each, n=100, method="inclusive")[98],
            max(each),
        )
        print(f"{name:26}{len(each):7}" + "".join(f"{figure:8.1f}" for figure in figures))


def main() -> int:
    gc.freeze()  # as the `lastcard` command does, since every change of screen collects garbage
    with virtual_screen(SIZE) as screen:
        os.environ.update(screen.environment, LANGUAGE="en")
        hands = Hands(App(SettingsFile(), size=SIZE))
        openings = time_the_history(hands)
        report(openings | time_the_saving(hands))
        hands.shell.close()
        pygame.quit()
    slow = [name for name, each in openings.items() if statistics.median(each) > TARGET_MS]
    print(f"Over the target of {TARGET_MS} ms: {'; '.join(slow) or 'nothing'}")
    return int(bool(slow))


if __name__ == "__main__":
    sys.exit(main())
