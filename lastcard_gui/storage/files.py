"""Reading files that people may have edited, and writing them so that a crash loses nothing."""

import errno
import json
import os
import tempfile
from itertools import count
from pathlib import Path

from ..text.i18n import _
from ..text.names import printable


def editor_text(data: bytes) -> str:
    """JSON text, in whichever encoding an editor saved it."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        is_utf8 = json.detect_encoding(data) == "utf-8"
        return data.decode("cp1252" if is_utf8 else json.detect_encoding(data), errors="replace")


def spare_name(path: Path, word: str = "original-") -> Path:
    """A name beside `path` that nothing has yet."""
    names = (path.with_name(f"{path.stem}-{word}{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def reason(error: Exception) -> str:
    """Why a file could not be used. The system gives its reasons in English, so the usual ones are ours."""
    number, sqlite = getattr(error, "errno", None), getattr(error, "sqlite_errorname", "")
    if number in (errno.ENOSPC, errno.EDQUOT) or sqlite == "SQLITE_FULL":
        return _("the disk is full")
    if number in (errno.EACCES, errno.EPERM, errno.EROFS) or sqlite.startswith("SQLITE_READONLY"):
        return _("permission was refused")
    if number == errno.ENOENT:
        return _("there is no such file")
    return printable(getattr(error, "strerror", None) or str(error))


def set_aside(path: Path, folder: Path) -> Path:
    """Move a file that cannot be used to where nothing will write to it. Returns its new place."""
    folder.mkdir(parents=True, exist_ok=True)
    return path.rename(spare_name(folder / path.name, ""))


def write_atomically(path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=path.name, suffix=".tmp")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_old_as and os.path.lexists(path):
            path.rename(keep_old_as)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
