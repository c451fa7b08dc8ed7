"""The engine and the start, side by side with the first release, which is taken from git.

The two take turns, each in a process of its own, so that both meet the same drift in the machine's speed.
"""

import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path

RELEASE = "9beee15"
ROOT = Path(__file__).resolve().parents[1]
ROUNDS = 25

_PLAYOUTS = """
games = [new_game({game!r}, {seats}, seed) for seed in range({count})]
chance, begun = Random(1).random, process_time()
for game in games:
    while moves := game.legal_moves():
        plays = [move for move in moves if move.cards] or moves
        game.play(plays[int(chance() * len(plays))])
"""
_COPIES = """
game, begun = new_game("checkup", 4, 1), process_time()
for _ in range(20_000):
    game.clone(), game.view(0)
"""
_SEARCH = """
from lastcard_gui.bots import BOTS
games = [new_game({game!r}, 2, seed) for seed in range({count})]
begun = process_time()
for game in games:
    BOTS["expert"](game.view(game.turn), [], Random(1))
"""
# The program is run as a player runs it, and stopped when it asks for the events of its second frame.
_START = """
import os, runpy, time, pygame
get, frames = pygame.event.get, []
def events(*kinds, **more):
    frames.append(not kinds)
    if sum(frames) == 2:
        print(time.process_time(), flush=True)
        os._exit(0)
    return get(*kinds, **more)
pygame.event.get = events
runpy.run_path("main.py", run_name="__main__")
"""
TASKS = {
    "checkup playouts": _PLAYOUTS.format(game="checkup", seats=2, count=1500),
    "lastcard playouts": _PLAYOUTS.format(game="lastcard", seats=4, count=800),
    "points playouts": _PLAYOUTS.format(game="points", seats=2, count=200),
    "ultima playouts": _PLAYOUTS.format(game="ultima", seats=3, count=6),
    "clones and views": _COPIES,
    "expert at checkup": _SEARCH.format(game="checkup", count=10),
    "expert at ultima": _SEARCH.format(game="ultima", count=3),
    "start to the menu": _START,
}
_BEFORE = (
    "from random import Random\nfrom time import process_time\nfrom lastcard_gui.engine import new_game\n"
)


def cpu_seconds(task: str, source: Path, home: str) -> float:
    script = task if task is _START else f"{_BEFORE}{task}print(process_time() - begun)"
    settings = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "LASTCARD_HOME": home}
    settings |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{home}/compiled"}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=source, env=os.environ | settings)
    return float(output.split()[-1])


def one_round(task: str, release: Path, home: str, number: int) -> tuple[float, float]:
    """The release's time and today's. Each goes first in every other round."""
    order = (release, ROOT) if number % 2 else (ROOT, release)
    times = {source: cpu_seconds(task, source, home) for source in order}
    return times[release], times[ROOT]


def main(wanted: list[str]) -> None:
    with tempfile.TemporaryDirectory() as release, tempfile.TemporaryDirectory() as home:
        with tarfile.open(
            fileobj=BytesIO(subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT))
        ) as files:
            files.extractall(release, filter="data")
        Path(home, "settings.json").write_text(
            '{"version": 1, "volume": 50}'
        )  # as on every start but the first
        print(f"{'CPU seconds':20}{'Release':>9}{'Now':>9}  Now / release: median (quartiles)")
        for name in (name for name in TASKS if not wanted or any(word in name for word in wanted)):
            # The first round is dropped, since it also compiles the modules.
            rounds = [one_round(TASKS[name], Path(release), home, number) for number in range(ROUNDS + 1)][1:]
            then, now = (statistics.median(times) for times in zip(*rounds, strict=True))
            ratios = [new / old for old, new in rounds]
            ratio = "{1:.2f} ({0:.2f} to {2:.2f})".format(*statistics.quantiles(ratios))
            print(f"{name:20}{then:9.3f}{now:9.3f}  {ratio}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
