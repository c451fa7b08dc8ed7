"""The packaged program in a 1920×1080 window: time to its menu, CPU at rest, and memory in play."""

import re
import statistics
import time
from contextlib import suppress

import psutil

from .screen import Screen, virtual_screen, wait_for

SIZE = (1920, 1080)
STARTS = 9
REST_SECONDS = 15
PLAY_SECONDS = 60
MEMORY_RUNS = (
    ("lastcard", "normal", False),
    ("lastcard", "expert", False),
    ("ultima", "expert", False),
    ("lastcard", "normal", True),
)


def process_tree(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def seconds_to_menu(screen: Screen) -> float:
    """Time from starting the process to the first pixel of felt on the screen."""
    assert wait_for(lambda: not screen.is_lit())
    begun = time.monotonic()
    with screen.running():
        assert wait_for(screen.is_lit, pause=0.005)
        return time.monotonic() - begun


def share_of_a_core(screen: Screen, turn_seconds: int, game_minutes: int) -> float:
    screen.use_settings(turn_seconds={"checkup": turn_seconds}, game_minutes={"checkup": game_minutes})
    assert wait_for(lambda: not screen.is_lit())
    with screen.running("play", "--game", "checkup", "--opponents", "7", "--seed", "1") as process:
        screen.fill_with_window()
        assert wait_for(lambda: screen.title().startswith("Your turn"))
        time.sleep(3)

        def used() -> float:
            return sum(sum(each.cpu_times()[:2]) for each in process_tree(process.pid))

        before = used()
        time.sleep(REST_SECONDS)
        return (used() - before) / REST_SECONDS


def most_memory(screen: Screen, game: str, level: str, reviewing: bool) -> float:
    """Return the peak resident memory in MiB, while key presses play game after game."""
    screen.use_settings(game=game, opponents=7, level=level, speed="quick")
    for save in screen.home.glob("saves/*"):
        save.unlink()
    assert wait_for(lambda: not screen.is_lit())  # the last run's window takes a moment to go
    peak, deadline = 0, time.monotonic() + PLAY_SECONDS
    with screen.running() as process:
        screen.fill_with_window()
        while time.monotonic() < deadline:
            screen.take_a_turn()
            is_result = re.search("win|draw", screen.title())
            to_review = ["Right"] if reviewing and is_result else []
            screen.xdotool("key", "--delay", 100, *to_review, "Return", "f")
            with suppress(psutil.Error):  # a worker ends with its table
                peak = max(peak, sum(each.memory_info().rss for each in process_tree(process.pid)))
    return peak / 2**20


def main() -> None:
    with virtual_screen(SIZE) as screen:
        starts = [seconds_to_menu(screen) for _ in range(STARTS)]
        print(f"to the menu: median {statistics.median(starts):.2f} s, worst {max(starts):.2f} s")
        print(f"at rest: {share_of_a_core(screen, 0, 0):.1%} of a core")
        print(f"with both clocks running: {share_of_a_core(screen, 20, 25):.1%} of a core")
        for game, level, reviewing in MEMORY_RUNS:
            peak = most_memory(screen, game, level, reviewing)
            review = ", and its review" if reviewing else ""
            print(f"memory, {game} v {level}{review}: {peak:.0f} MiB", flush=True)


if __name__ == "__main__":
    main()
