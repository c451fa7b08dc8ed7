"""CPU time of each frame, flip included, in a real window with eight seats and everything turned on.

python build/run.py benchmark frames [LEVEL] [--size 1080|2160] [--short]
"""

import math
import os
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pygame
from pygame import Event, Vector2

from lastcard_gui.app import App
from lastcard_gui.bots import LEVELS
from lastcard_gui.host.record import Seat, Setup
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.table import Table, deal
from lastcard_gui.shell.window import FRAME_SECONDS
from lastcard_gui.storage.settings.file import SettingsFile

from .screen import virtual_screen
from .targets import (
    FULL_HD,
    ULTRA_HD,
    Figure,
    chosen_sizes,
    everything_on,
    new_parser,
    print_figures,
    size_name,
)

TARGETS = {FULL_HD: (8, 5), ULTRA_HD: (16, 10)}  # milliseconds
DEALS = 4  # of each game
GAMES = ("lastcard", "colours", "checkup")


class Stopwatch:
    """Runs the window at its usual pace, and times the frames in which something moves."""

    def __init__(self, size: tuple[int, int] = FULL_HD) -> None:
        self.app = App(SettingsFile(), size=size)
        self.times: dict[str, list[float]] = defaultdict(list)
        self.openings: list[float] = []

    @property
    def all_times(self) -> list[float]:
        return [each for times in self.times.values() for each in times]

    def frame(self, activity: str) -> None:
        begun, cpu = time.monotonic(), time.process_time()
        self.app.step(FRAME_SECONDS)
        self.times[activity].append(1000 * (time.process_time() - cpu))
        time.sleep(max(0.0, begun + FRAME_SECONDS - time.monotonic()))

    def until(self, activity: str, done: Callable[[], object]) -> None:
        self.frame(activity)
        while not done():
            self.frame(activity)

    def at_rest(self) -> bool:
        return self.app.shell.idle_seconds() > 0

    def drag(self, start: Vector2, end: Vector2, sway: float, frames: int) -> None:
        pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
        for frame in range(1, frames + 1):
            share = frame / frames
            point = start.lerp(end, share**2) + Vector2(sway * math.sin(share * 4 * math.pi), 0)
            pygame.event.post(Event(pygame.MOUSEMOTION, pos=point, buttons=(1, 0, 0)))
            self.frame("dragging")
        pygame.event.post(Event(pygame.MOUSEBUTTONUP, pos=end, button=1))

    def report(self) -> None:
        print(f"{'':14}{'frames':>7}{'median':>8}{'99%':>8}{'worst':>8}  (ms of CPU)")
        for activity, times in {**self.times, "all": self.all_times}.items():
            figures = statistics.median(times), percentile_99(times), max(times)
            print(f"{activity:14}{len(times):7}" + "".join(f"{figure:8.1f}" for figure in figures))


def percentile_99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[98]


def play_a_round(watch: Stopwatch, game: str, seed: int, level: str) -> None:
    """Deal, carry a card along the hand and to the pile, draw, and watch the seven others play."""
    shell = watch.app.shell
    seats = (Seat("You"), *(Seat(f"Computer {number}", level) for number in range(1, 8)))
    before = time.process_time()
    deal(shell, Setup(game, seats, seed, turn_seconds=20, game_seconds=1500), Menu(shell))
    table = shell.scene
    assert isinstance(table, Table)
    watch.app.step(0)
    watch.openings.append(1000 * (time.process_time() - before))
    watch.until("dealing", lambda: not table.animator.busy and not table.table_cards.busy)
    watch.until("others' turns", watch.at_rest)
    layout = table.table_cards.layout
    watch.drag(Vector2(table.table_cards.hand[-1].pose[:2]), Vector2(layout.pile[:2]), 310 * layout.unit, 120)
    watch.until("others' turns", lambda: watch.at_rest() or not table.builder.may_move)
    if table.builder.may_move:
        watch.drag(Vector2(layout.stock[:2]), Vector2(layout.hand.center), 0, 30)
    watch.until("others' turns", watch.at_rest)


def measure(size: tuple[int, int], level: str, deals: int) -> list[Figure]:
    with virtual_screen(size) as screen:
        os.environ.update(screen.environment)
        screen.use_settings(**everything_on())
        watch = Stopwatch(size)
        for game in GAMES:
            for seed in range(deals):
                play_a_round(watch, game, seed, level)
        print(f"\n{size_name(size)}")
        watch.report()
        opening = statistics.median(watch.openings)
        print(f"opening a table, to its first picture: median {opening:.0f} ms", flush=True)
        watch.app.shell.close()
        pygame.quit()
    name = f"Frame CPU at {size_name(size)}, 99%"
    return [
        Figure(name, percentile_99(watch.all_times), "ms", *TARGETS[size]),
        Figure(f"{name}, while dealing", percentile_99(watch.times["dealing"]), "ms", *TARGETS[size]),
    ]


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("level", nargs="?", choices=LEVELS, default="normal")
    options, figures = parser.parse_args(), []
    for size in chosen_sizes(options.size):
        # Each size has a process of its own, so that it finds no picture already drawn.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            figures += process.submit(measure, size, options.level, 1 if options.short else DEALS).result()
    print_figures(figures)


if __name__ == "__main__":
    main()
