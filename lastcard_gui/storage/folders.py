"""Where files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]

# Wheels and frozen builds carry the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def settings_folder() -> Path:
    if home := os.environ.get("LASTCARD_HOME"):
        return Path(home).expanduser()
    return platformdirs.user_config_path("lastcard", appauthor=False)
