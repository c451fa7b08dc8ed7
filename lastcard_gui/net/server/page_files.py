"""The files of the web page. A request only ever chooses among them: its path never reaches the disk."""

import gzip
import re
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...storage.folders import ASSETS
from ..languages import language_code
from .page_words import words_file

INDEX = ""
WEB = Path(__file__).resolve().parents[2] / "web"

_FOLDERS = {
    "static": WEB,
    "static/cards": ASSETS / "sheets",
    "static/faces": ASSETS / "faces",
    "static/icons": ASSETS / "icons",
    "static/sounds": ASSETS / "sounds",
}
# The `mimetypes` module is avoided, since on Windows it trusts a registry that is often wrong about .js.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
    ".webmanifest": "application/manifest+json",
}
_WORDS = re.compile(r"static/words/([\w-]{1,64})\.json", re.ASCII)
# The page names its scripts and styles under a version, which their own imports inherit. A browser can then
# keep them, and a reload need not ask about each one.
_CODE_IN_INDEX = re.compile(rb'"static/([\w/.-]+\.(?:js|css))"')
_VERSION = re.compile(r"^static/v-[0-9a-f]{8}/")


class PageFile(NamedTuple):
    media_type: str
    compressed: bytes
    tag: str  # changes when the content does

    @property
    def content(self) -> bytes:
        return gzip.decompress(self.compressed)


def page_file(url_path: str) -> PageFile | None:
    if url_path == INDEX:
        return _index()
    url_path = _VERSION.sub("static/", url_path)
    if words := _WORDS.fullmatch(url_path):
        return _words(language_code(words[1]))
    source = sources().get(url_path)
    return _read(source) if source else None


def never_changes(url_path: str) -> bool:
    return url_path.startswith(_versioned_folder()) and url_path.endswith((".js", ".css"))


@cache
def sources() -> dict[str, Path]:
    """Every file that is served from the disk, by the path in its URL."""
    return {INDEX: WEB / "index.html"} | {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path
        for prefix, folder in _FOLDERS.items()
        for path in folder.rglob("[!.]*")
        if path.suffix in _MEDIA_TYPES and path.suffix != ".html"
    }


@cache
def _versioned_folder() -> str:
    code = (
        f"{url}{_read(path).tag}" for url, path in sorted(sources().items()) if url.endswith((".js", ".css"))
    )
    return f"static/v-{zlib.crc32(''.join(code).encode()):08x}/"


@cache
def _index() -> PageFile:
    versioned = rf'"{_versioned_folder()}\1"'.encode()
    return _packed(_CODE_IN_INDEX.sub(versioned, sources()[INDEX].read_bytes()), ".html")


@cache
def _read(source: Path) -> PageFile:
    return _packed(source.read_bytes(), source.suffix)


@cache
def _words(code: str) -> PageFile:
    scripts = (path.read_text("utf-8") for path in sources().values() if path.suffix == ".js")
    return _packed(words_file(code, scripts), ".json")


def _packed(content: bytes, suffix: str) -> PageFile:
    tag = f'"{len(content):x}-{zlib.crc32(content):x}"'
    return PageFile(_MEDIA_TYPES[suffix], gzip.compress(content, mtime=0), tag)
