"""The packaged program in a 1920×1080 window: time to its menu, CPU at rest, and memory in play."""

import statistics
import time
from contextlib import suppress

import psutil

from .screen import Screen, virtual_screen, wait_for

SIZE = (1920, 1080)
STARTS = 9
REST_SECONDS = 15
PLAY_SECONDS = 75


def family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def seconds_to_menu(screen: Screen) -> float:
    """From starting the process to the first pixel of felt on the screen."""
    assert wait_for(lambda: not screen.is_lit())
    begun = time.monotonic()
    with screen.running():
        assert wait_for(screen.is_lit, pause=0.005)
        return time.monotonic() - begun


def share_of_a_core(screen: Screen, turn_seconds: int, game_minutes: int) -> float:
    screen.use_settings(turn_seconds={"checkup": turn_seconds}, game_minutes={"checkup": game_minutes})
    with screen.running("play", "--game", "checkup", "--opponents", "7", "--seed", "1") as process:
        screen.fill_with_window()
        assert wait_for(lambda: screen.title().startswith("Your turn"))
        time.sleep(3)

        def used() -> float:
            return sum(sum(each.cpu_times()[:2]) for each in family(process.pid))

        before = used()
        time.sleep(REST_SECONDS)
        return (used() - before) / REST_SECONDS


def most_memory(screen: Screen, game: str, level: str) -> tuple[float, float]:
    """MiB resident, at the peak, while keys play from the menu through game after game."""
    screen.use_settings(game=game, opponents=7, level=level, speed="quick")
    for save in screen.home.glob("saves/*"):
        save.unlink()
    resident, proportional, deadline = 0, 0, time.monotonic() + PLAY_SECONDS
    with screen.running() as process:
        screen.fill_with_window()
        while time.monotonic() < deadline:
            screen.xdotool("key", "--delay", 60, *["Return", "Right"] * 6, "d", "f")
            with suppress(psutil.Error):  # a worker ends with its table
                sizes = [each.memory_full_info() for each in family(process.pid)]
                resident = max(resident, sum(size.rss for size in sizes))
                proportional = max(proportional, sum(size.pss for size in sizes))
    return resident / 2**20, proportional / 2**20


def main() -> None:
    with virtual_screen(SIZE) as screen:
        starts = [seconds_to_menu(screen) for _ in range(STARTS)]
        print(f"to the menu: median {statistics.median(starts):.2f} s, worst {max(starts):.2f} s")
        print(f"at rest: {share_of_a_core(screen, 0, 0):.1%} of a core")
        print(f"with both clocks running: {share_of_a_core(screen, 20, 25):.1%} of a core")
        for game, level in (("lastcard", "normal"), ("ultima", "normal"), ("lastcard", "expert")):
            resident, proportional = most_memory(screen, game, level)
            print(f"{game} v {level}: {resident:.0f} MiB resident, {proportional:.0f} MiB proportional")


if __name__ == "__main__":
    main()
