"""What the three builds share."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from lastcard_gui import __version__

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
VERSION = __version__
NOTICES = "THIRD-PARTY-LICENCES.txt"


def need(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"This build needs {', '.join(missing)}. docs/developing.md says where they come from.")


def run(*words: str | Path, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> str:
    """Returns what it printed. Under wine, Python fails unless its output goes to pipes."""
    done = subprocess.run(words, env=env, cwd=cwd, input="", capture_output=True, text=True, errors="replace")
    if done.returncode:
        print(done.stdout, done.stderr, file=sys.stderr)
    done.check_returncode()
    return done.stdout


def freeze(
    work: Path, python: Sequence[str | Path], *options: str, env: Mapping[str, str] | None = None
) -> list[Path]:
    """Run PyInstaller, into work/frozen. Returns the source of every file that went into the program."""
    places = ["--workpath", str(work / "pyinstaller"), "--distpath", str(work / "frozen")]
    spec = ROOT / "build" / "lastcard.spec"
    run(*python, "-m", "PyInstaller", "--noconfirm", *places, spec, "--", work, *options, env=env, cwd=ROOT)
    sources = json.loads((work / "sources.json").read_text())
    return [Path(source.removeprefix("Z:").removeprefix("z:").replace("\\", "/")) for source in sources]
