"""Sends random gestures to every screen, and kills the game during play. Exits with 1 on any failure."""

import gc
import os
import signal
import sys
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from multiprocessing import get_context

from tqdm import tqdm

from . import kills
from .monkey import screens
from .monkey.plan import plan, unreached
from .monkey.run import Outcome, Run, outcome_of

GESTURES = 100_000
KILLS = 200
MOST_RUN_SECONDS = 300  # of CPU time, after which a monkey's run is taken to have hung


def _prepare_process() -> None:
    screens.all_screens()
    gc.freeze()  # every change of scene collects garbage, which is quicker once the modules are frozen


def _outcome_unless_hung(run: Run) -> Outcome:
    def give_up(*_signal: object) -> None:
        raise RuntimeError(f"the run has not ended after {MOST_RUN_SECONDS} s")

    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, give_up)
        signal.setitimer(signal.ITIMER_PROF, MOST_RUN_SECONDS)
    try:
        return outcome_of(run)
    finally:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, 0)


def _announce(error: str, command: str) -> str:
    """Print a failure at once, and return a line about it for the end."""
    tqdm.write(f"{error.rstrip()}\nTo repeat it: {command}\n")
    sys.stdout.flush()
    return f"{command}: {error.splitlines()[-1]}"


def soak_with_monkeys(pool: Executor, runs: list[Run], only: str) -> list[str]:
    visits, failures = Counter[screens.Place](), []
    with tqdm(total=sum(run.gestures for run in runs), desc="monkey", unit="gesture", mininterval=5) as bar:
        started = {pool.submit(_outcome_unless_hung, run): run for run in runs}
        for future in as_completed(started):
            run, outcome = started[future], future.result()
            visits += outcome.visits
            if outcome.error:
                failures.append(_announce(outcome.error, run.command))
            bar.update(run.gestures)
    screens.report(visits)
    every_screen = screens.all_screens()
    reached = {screen for screen in every_screen if any(place.is_on(screen) for place in visits)}
    print(f"{visits.total()} gestures reached {len(reached)} of the {len(every_screen)} screens", flush=True)
    missed = [] if only else unreached(visits)
    return failures + [f"the monkey never got to {place}" for place in missed]


def soak_with_kills(pool: Executor, count: int, only: str) -> list[str]:
    done, failures = dict[str, list[kills.Kill]](), []
    shares = {each: len(range(index, count, len(kills.TABLES))) for index, each in enumerate(kills.TABLES)}
    shares = {table: share for table, share in shares.items() if share and only in table}
    with tqdm(total=sum(shares.values()), desc="kills", unit="kill") as bar:
        started = {pool.submit(kills.outcome_of, table, share): table for table, share in shares.items()}
        for future in as_completed(started):
            table, (survived, error) = started[future], future.result()
            done[table] = survived
            if error:
                command = f"python build/run.py benchmark soak kills --kills {count} --only {table}"
                failures.append(_announce(error, command))
            bar.update(shares[table])
    kills.report(done)
    hit = {kill.phase for survived in done.values() for kill in survived}
    missed = [] if only else [phase for phase in kills.PHASES if phase not in hit]
    return failures + [f"no kill fell in {phase}" for phase in missed]


def main() -> int:
    parser = ArgumentParser(prog="benchmark soak", description=__doc__)
    parser.add_argument("half", nargs="?", choices=("monkey", "kills"), help="run only this (default: both)")
    parser.add_argument("--processes", type=int, default=os.cpu_count(), help="default: one for each core")
    parser.add_argument("--gestures", type=int, default=GESTURES, help="with 0, each route still gets one")
    parser.add_argument("--kills", type=int, default=KILLS)
    parser.add_argument("--only", default="", help="just the screens or tables whose names contain this")
    parser.add_argument("--seed", type=int, default=0, help="another number gives the monkey other runs")
    arguments = parser.parse_args()
    failures = []
    with ProcessPoolExecutor(arguments.processes, get_context("spawn"), _prepare_process) as pool:
        if arguments.half != "kills":
            runs = plan(arguments.gestures, arguments.only, arguments.seed)
            failures += soak_with_monkeys(pool, runs, arguments.only)
        if arguments.half != "monkey":
            failures += soak_with_kills(pool, arguments.kills, arguments.only)
    print(*failures or ["Nothing went wrong."], sep="\n")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
