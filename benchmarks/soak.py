"""Runs monkey.py's random input and kills.py's crashes in full. Exits with 1 if anything went wrong."""

import gc
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from multiprocessing import get_context

from tqdm import tqdm

from lastcard_gui.engine.games import GAMES
from lastcard_gui.shell.shell import Scene

from . import kills, monkey

EVENTS = 100_000
KILLS = 200
_ONLY_BASES = {"Overlay", "StaticScene", "FramedScene", "Table", "SessionScene", "ScoresPage"}
_NOT_IN_EVERY_GAME = {
    "HandsPage",
    "ScoreSheet",
    "Standings",
    "EventList",
    "EventScene",
    "Editor",
    "_TrialTable",
}


def scene_classes(base: type[Scene] = Scene) -> set[str]:
    names = {name for kind in base.__subclasses__() for name in (kind.__name__, *scene_classes(kind))}
    return names - _ONLY_BASES


def unvisited(visits: Counter[monkey.Place]) -> list[str]:
    scenes = {place.scene for place in visits}
    missed = sorted(scene_classes() - {scene.split(",")[0] for scene in scenes})
    for scene in sorted(scenes):
        wanted = {*monkey.LANGUAGES, *(() if scene in _NOT_IN_EVERY_GAME else GAMES)}
        seen = {each for place in visits if place.scene == scene for each in place}
        missed += [f"{scene} in {each}" for each in sorted(wanted - seen)]
    return missed


def soak_with_monkeys() -> list[str]:
    visits: Counter[monkey.Place] = Counter()
    failures = []
    # Every change of scene collects garbage, which is quicker once the modules are frozen.
    pool = ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=gc.freeze)
    with pool, tqdm(total=EVENTS, desc="monkey", unit="event") as bar:
        seeds = {pool.submit(monkey.run, seed): seed for seed in range(EVENTS // monkey.EVENTS)}
        for run in as_completed(seeds):
            try:
                visits += run.result()
            except Exception as error:
                bar.write(traceback.format_exc())
                failures.append(f"benchmark monkey {seeds[run]}: {error!r}")
            bar.update(monkey.EVENTS)
    monkey.report(visits)
    return failures + [f"the monkey never got to {place}" for place in unvisited(visits)]


def soak_with_kills() -> list[str]:
    done, failures = [], []
    with tqdm(total=KILLS, desc="kills", unit="kill") as bar:
        for index, game in enumerate(GAMES):
            try:
                for kill in kills.run(game, len(range(index, KILLS, len(GAMES)))):
                    done.append(kill)
                    bar.update()
            except kills.Lost as error:
                failures.append(f"killing {game}: {error}")
    kills.report(done)
    hit = {kill.phase for kill in done}
    return failures + [f"no kill fell in {phase}" for phase in kills.PHASES if phase not in hit]


def main() -> int:
    failures = soak_with_monkeys() + soak_with_kills()
    print(*failures or ["Nothing went wrong."], sep="\n")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
