"""Where unexpected errors are written down."""

import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from .. import __version__
from .folders import data_folder

LARGEST_LOG = 256 * 1024  # past this, it becomes the old log


def log_error(error: BaseException) -> Path | None:
    """Returns the log, or None if nowhere would take it."""
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Last Card {__version__}, {platform.platform()}\n"
    report = "".join([heading, *traceback.format_exception(error), "\n"])
    with suppress(OSError):
        path = data_folder() / "errors.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(report)
        return path
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile("wb", prefix="lastcard-", suffix=".log", delete=False) as spare,
    ):
        spare.write(report.encode(errors="replace"))
        return Path(spare.name)
    return None
