"""The log of unexpected errors."""

import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from .. import __version__
from .folders import data_folder

MAX_LOG_BYTES = 256 * 1024  # a longer log is renamed to errors.old.log, and a new one begun


def log_error(error: BaseException) -> Path | None:
    """Append to the log, or else to a temporary file. Returns the file used, or None if both failed."""
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Last Card {__version__}, {platform.platform()}\n"
    report = "".join([heading, *traceback.format_exception(error), "\n"])
    with suppress(OSError):
        path = data_folder() / "errors.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MAX_LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(report)
        return path
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile("wb", prefix="lastcard-", suffix=".log", delete=False) as fallback,
    ):
        fallback.write(report.encode(errors="replace"))
        return Path(fallback.name)
    return None
