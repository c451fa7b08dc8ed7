"""Checks that a packaged program plays every game, and sits down at a table, with no display.

python build/smoke.py PROGRAM
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAMES = (
    "lastcard",
    "colours",
    "checkup",
    "points",
    "ultima",
    "eights",
    "wildfour",
    "maumau",
    "switch",
    "pesten",
)
WAIT_SECONDS = 90


def main(program: list[str]) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        env = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", **os.environ, "LASTCARD_HOME": home}
        for game in GAMES:
            words = ["simulate", "--game", game, "--bots", "normal,easy", "--games", "2", "--json"]
            if json.loads(subprocess.check_output([*program, *words], env=env))["games"] != 2:
                sys.exit(f"{game} was not played")
        # With this seed the expert leads, so a saved move shows that the table works.
        words = ["play", "--game", "checkup", "--opponents", "1", "--level", "expert", "--seed", "0"]
        with subprocess.Popen([*program, *words], env=env) as window:
            deadline = time.monotonic() + WAIT_SECONDS
            while (
                not (moved := _has_moved(Path(home)))
                and window.poll() is None
                and time.monotonic() < deadline
            ):
                time.sleep(0.5)
            window.kill()
        if not moved or (log := Path(home, "errors.log")).exists():
            sys.exit(log.read_text() if moved else "no move was made at the table")
    print("It works.")


def _has_moved(home: Path) -> bool:
    try:
        return any(json.loads(save.read_bytes())["moves"] for save in home.glob("saves/*.json"))
    except OSError:  # it was being replaced
        return False


if __name__ == "__main__":
    main(sys.argv[1:])
