"""Reading files within a limit, and writing them so that a crash loses nothing."""

import errno
import os
import re
import secrets
import shutil
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..text.local import _
from ..typed_text import printable

# On Windows, a file cannot be replaced while a virus scanner or an indexer has it open.
_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.2)


class UnreadableFile(Exception):
    """A file's contents cannot be used. The message is for the player."""


def read_limited(path: Path, max_bytes: int) -> bytes:
    """Read a file of at most `max_bytes`. Raises OSError or UnreadableFile."""
    if path.exists() and not path.is_file():  # reading a pipe would never end
        raise UnreadableFile(_("It is not a file."))
    with path.open("rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        limit = f"{max_bytes // 2**20} MiB" if max_bytes >= 2**20 else f"{max_bytes // 2**10} KiB"
        raise UnreadableFile(_("It is larger than {limit}, which is the limit.").format(limit=limit))
    return data


def json_files(folder: Path) -> list[Path]:
    """The JSON files in a folder, whatever the case of their names. A missing folder has none."""
    return sorted(folder.glob("*.[jJ][sS][oO][nN]"))


def unused_name(path: Path, infix: str = "original-", first: int = 1) -> Path:
    """A numbered name beside `path` that no file has yet."""
    names = (path.with_name(f"{path.stem}-{infix}{number}{path.suffix}") for number in count(first))
    return next(name for name in names if not os.path.lexists(name))


def name_or_next(path: Path) -> Path:
    """`path` itself if it is free, and otherwise with a number. Windows keeps a few names for devices."""
    is_device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\w", path.stem)
    return unused_name(path, "", first=2) if is_device or os.path.lexists(path) else path


def file_stem(name: str) -> str:
    """A game's name, in a form that any system allows as the start of a file's name."""
    return "-".join(re.findall(r"[^\W_]+", name.lower())) or "game"


def reason(error: Exception) -> str:
    """Why a file could not be used, for the player.

    The usual errors are translated, which the system's are not.
    """
    number, sqlite = getattr(error, "errno", None), getattr(error, "sqlite_errorname", "")
    if number in (errno.ENOSPC, errno.EDQUOT) or sqlite == "SQLITE_FULL":
        return _("the disk is full")
    if number in (errno.EACCES, errno.EPERM, errno.EROFS) or sqlite.startswith("SQLITE_READONLY"):
        return _("permission was refused")
    if number == errno.ENOENT:
        return _("there is no such file")
    if sqlite.startswith("SQLITE_IOERR"):
        return _("the disk is full or faulty")
    if sqlite.startswith("SQLITE_BUSY"):
        return _("another program is using it")
    return printable(getattr(error, "strerror", None) or str(error))


def printable_path(path: Path) -> str:
    return printable(str(path))


def move_into(path: Path, folder: Path) -> Path:
    """Move a file into a folder, under a name that is not in use. Returns its new path."""
    folder.mkdir(parents=True, exist_ok=True)
    _move(path, place := unused_name(folder / path.name, ""))
    # SQLite would apply a journal that was left behind into the next database of the same name.
    for suffix in ("-journal", "-wal"):
        with suppress(OSError):
            Path(f"{path}{suffix}").rename(f"{place}{suffix}")
    return place


def real_path(path: Path) -> Path:
    """Where a symbolic link leads. Unlike `Path.resolve`, it does not raise for a loop of links."""
    return Path(os.path.realpath(path))


def write_atomically(path: Path, data: bytes, backup: Path | None = None) -> None:
    """Replace a file so that a crash leaves it either old or new. A link stays a link, and permissions stay.

    If there is a `backup` path, the old file is moved there.
    """
    path = real_path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    # On Windows, tempfile retries for hours in a folder that denies writing (cpython#66305).
    temporary = path.with_name(f"{path.name}.{secrets.token_bytes(6).hex()}.tmp")
    file = open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))  # noqa: SIM115
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.name == "posix" and path.is_file():
            with suppress(OSError):  # some file systems have no permissions to set
                shutil.copymode(path, temporary)
        if backup and os.path.lexists(path):
            _move(path, backup)
        _move(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _move(source: Path, target: Path) -> None:
    for pause in _RETRY_SECONDS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
