"""The folders for assets, settings, data and exports. LASTCARD_HOME overrides all but the first."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]

# Wheels and frozen builds carry the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("lastcard", appauthor=False)


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("lastcard", appauthor=False)


def export_folder() -> Path:
    home = _home()
    return home / "exports" if home else platformdirs.user_documents_path() / "Last Card"


def _home() -> Path | None:
    home = os.environ.get("LASTCARD_HOME")
    return Path(home).expanduser() if home else None
