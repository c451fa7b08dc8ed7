"""Reading files within a limit, and writing them so that a crash loses nothing."""

import errno
import os
import secrets
import shutil
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..text.local import _
from ..text.names import printable

# On Windows, a file cannot be replaced while a virus scanner or an indexer has it open.
_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.2)


class UnreadableFile(Exception):
    """A file's contents cannot be used. The message is for the player."""


def read_limited(path: Path, largest: int) -> bytes:
    """Raises OSError or UnreadableFile, without reading more than `largest` bytes."""
    if path.exists() and not path.is_file():  # reading a pipe would never end
        raise UnreadableFile(_("It is not a file."))
    with path.open("rb") as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        limit = f"{largest // 2**20} MiB" if largest >= 2**20 else f"{largest // 2**10} KiB"
        raise UnreadableFile(_("It is larger than {limit}, which is the limit.").format(limit=limit))
    return data


def json_files(folder: Path) -> list[Path]:
    """Whatever the case of their names. A folder that is missing has none."""
    return sorted(folder.glob("*.[jJ][sS][oO][nN]"))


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
    if sqlite.startswith("SQLITE_BUSY"):
        return _("another program is using it")
    return printable(getattr(error, "strerror", None) or str(error))


def set_aside(path: Path, folder: Path) -> Path:
    """Move a file that cannot be used to where nothing will write to it. Returns its new place."""
    folder.mkdir(parents=True, exist_ok=True)
    _move(path, place := spare_name(folder / path.name, ""))
    # SQLite would play a journal that was left behind into the next database of the same name.
    for suffix in ("-journal", "-wal"):
        with suppress(OSError):
            Path(f"{path}{suffix}").rename(f"{place}{suffix}")
    return place


def real_path(path: Path) -> Path:
    """Where a symbolic link leads. Unlike `Path.resolve`, it does not raise for a loop of links."""
    return Path(os.path.realpath(path))


def write_atomically(path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
    """A symbolic link stays a link, and a file keeps its permissions."""
    path = real_path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    # On Windows, tempfile retries for hours in a folder that denies writing (cpython#66305).
    draft = path.with_name(f"{path.name}.{secrets.token_bytes(6).hex()}.tmp")
    file = open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))  # noqa: SIM115
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.name == "posix" and path.is_file():
            with suppress(OSError):  # some file systems have no permissions to set
                shutil.copymode(path, draft)
        if keep_old_as and os.path.lexists(path):
            _move(path, keep_old_as)
        _move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _move(source: Path, target: Path) -> None:
    for pause in _RETRY_SECONDS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
