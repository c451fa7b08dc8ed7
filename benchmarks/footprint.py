"""The packaged program with everything turned on: time to its menu, CPU at rest, memory, and its downloads.

python build/run.py benchmark footprint [--size 1080|2160] [--short]
"""

import re
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil

from .screen import PROGRAM, Screen, virtual_screen, wait_for
from .targets import FULL_HD, Figure, chosen_sizes, everything_on, new_parser, print_figures, size_name

STARTS = 9
REST_SECONDS = 15
PLAY_SECONDS = 60
SHORT_SHARE = 1 / 3
SAMPLE_SECONDS = 0.02  # often enough to see the peak as one screen replaces another
MEMORY_RUNS = (
    ("lastcard", "expert", False),
    ("ultima", "expert", False),
    ("lastcard", "normal", False),
    ("lastcard", "normal", True),
)
DOWNLOAD_SUFFIXES = (".deb", ".xz", ".exe", ".zip", ".dmg")


def process_tree(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def seconds_to_menu(screen: Screen) -> float:
    """Time from starting the process to the first pixel of felt on the screen."""
    screen.use_settings(**everything_on())
    assert wait_for(lambda: not screen.is_lit())
    begun = time.monotonic()
    with screen.running():
        assert wait_for(screen.is_lit, pause=0.005)
        return time.monotonic() - begun


def share_of_a_core(screen: Screen, turn_seconds: int, game_minutes: int, seconds: float) -> float:
    clocks = {"turn_seconds": {"checkup": turn_seconds}, "game_minutes": {"checkup": game_minutes}}
    screen.use_settings(**everything_on(), **clocks)
    assert wait_for(lambda: not screen.is_lit())
    with screen.running("play", "--game", "checkup", "--opponents", "7", "--seed", "1") as process:
        screen.fill_with_window()
        assert wait_for(lambda: screen.title().startswith("Your turn"))
        time.sleep(3)

        def used() -> float:
            return sum(sum(each.cpu_times()[:2]) for each in process_tree(process.pid))

        before = used()
        time.sleep(seconds)
        return (used() - before) / seconds


def watch_memory(pid: int, deadline: float) -> int:
    """Return the most bytes that a process and its children had resident together, until the deadline."""
    peak = 0
    while time.monotonic() < deadline:
        with suppress(psutil.Error):  # a worker ends with its table
            peak = max(peak, sum(each.memory_info().rss for each in process_tree(pid)))
        time.sleep(SAMPLE_SECONDS)
    return peak


def most_memory(screen: Screen, game: str, level: str, reviewing: bool, seconds: float) -> float:
    """Return the peak resident memory in MiB, while key presses play game after game."""
    screen.use_settings(**everything_on(), game=game, opponents=7, level=level, speed="quick")
    for save in screen.home.glob("saves/*"):
        save.unlink()
    assert wait_for(lambda: not screen.is_lit())  # the last run's window takes a moment to go
    with screen.running() as process, ThreadPoolExecutor(1) as thread:
        peak = thread.submit(watch_memory, process.pid, time.monotonic() + seconds)
        screen.fill_with_window()
        while not peak.done():
            screen.take_a_turn()
            is_result = re.search("win|draw", screen.title())
            to_review = ["Right"] if reviewing and is_result else []
            screen.xdotool("key", "--delay", 100, *to_review, "Return", "f")
        assert process.poll() is None, "the program stopped"
    return peak.result() / 2**20


def measure(size: tuple[int, int], is_short: bool) -> list[Figure]:
    share, where = SHORT_SHARE if is_short else 1, f"at {size_name(size)}"
    with virtual_screen(size) as screen:
        start = statistics.median(seconds_to_menu(screen) for _ in range(round(STARTS * share)))
        at_rest = share_of_a_core(screen, 0, 0, REST_SECONDS * share)
        with_clocks = share_of_a_core(screen, 20, 25, REST_SECONDS * share)
        figures = [
            Figure(f"Start to menu {where}, median", start, "s", 1, 0.45),
            Figure(f"CPU at rest {where}", 100 * at_rest, "%", 2, 0.5),
            Figure(f"CPU with both clocks running {where}", 100 * with_clocks, "%", 5),
        ]
        for game, level, reviewing in MEMORY_RUNS[: 2 if is_short else None]:
            peak = most_memory(screen, game, level, reviewing, PLAY_SECONDS * share)
            name = f"Memory {where}, {game} v {level}{', and its review' if reviewing else ''}"
            figures.append(Figure(name, peak, "MiB", *((150, 120) if size == FULL_HD else ())))
    return figures


def download_sizes() -> list[Figure]:
    files = [path for path in sorted(PROGRAM.parents[1].iterdir()) if path.suffix in DOWNLOAD_SUFFIXES]
    return [Figure(path.name, path.stat().st_size / 1e6, "MB", 30, 22) for path in files]


def main() -> None:
    options = new_parser(__doc__).parse_args()
    if not PROGRAM.exists():
        sys.exit("There is no program to measure. Build it with: python build/package.py linux")
    figures = [figure for size in chosen_sizes(options.size) for figure in measure(size, options.short)]
    print_figures([*figures, *download_sizes()])


if __name__ == "__main__":
    main()
