"""The project's own virtual environment, made on first use. It needs nothing but Python."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(*extras: str) -> Path:
    """Install the game and these extras at their pinned versions, unless that is done. Returns its Python."""
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"Last Card needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    constraints = ROOT / "constraints.txt"
    recipe = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + constraints.read_bytes())
    stamps = [FOLDER / f"installed-{part}-{recipe.hexdigest()[:12]}" for part in ("game", *extras)]
    if PYTHON.exists() and all(stamp.exists() for stamp in stamps):
        return PYTHON
    if not (PYTHON.exists() and any(FOLDER.glob("installed-*"))):
        _create()
    print(f"Setting up {FOLDER} ...", file=sys.stderr)
    target = f".[{','.join(extras)}]" if extras else "."
    install = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--quiet",
        "--constraint",
        constraints.name,
        "--editable",
        target,
    ]
    if subprocess.call(install, cwd=ROOT):
        sys.exit("The libraries could not be installed; pip's reason is above.")
    for stamp in stamps:
        stamp.touch()
    return PYTHON


def _create() -> None:
    """Makes an empty environment with pip in it, or else leaves no folder."""
    if not (find_spec("venv") and find_spec("ensurepip")):
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        sys.exit(f"This Python's venv support is missing. On Debian or Ubuntu: sudo apt install {package}")
    import venv  # not at the top, since it may be missing

    try:
        venv.create(FOLDER, clear=True, with_pip=True, symlinks=os.name != "nt")
    except BaseException as error:
        shutil.rmtree(FOLDER, ignore_errors=True)
        if isinstance(error, (OSError, subprocess.CalledProcessError)):
            sys.exit(f"{FOLDER} could not be made: {error}")
        raise
