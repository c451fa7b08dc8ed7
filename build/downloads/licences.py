"""Finds whose each bundled file is, and gathers their licences. A file of no known owner stops the build."""

import json
import re
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from .freezing import ROOT, run

Notices = dict[str, str]  # the text for each owner

_LICENCE_FILE = re.compile(
    r"(^|/)([\w-]*LICEN[CS]E|COPYING|OFL|LGPL)[^/]*(?<!\.rtf)(?<!\.docx)$", re.IGNORECASE
)
_NATIVE = re.compile(r"\.(dll|dylib|so(\.[\d.]+)?)$")
# pygame-ce carries these libraries without their licences, so the notices are those of Debian's packages.
_DEBIAN_NAMES = {"libsharpyuv": "libwebp", "libbrotlicommon": "libbrotli", "libbrotlidec": "libbrotli"}
_INSIDE_SDL_TTF = ("libfreetype", "libharfbuzz")
_PREFACE = """Last Card bundles the work below. Libraries under the LGPL are unchanged, and are separate files
(in _internal, once installed) that you may replace. Their source is with the pygame-ce project.
"""


def gather(sources: Iterable[Path], site: Path, conda: Path | None = None) -> Notices:
    """Of the Python packages, Python itself, the system's libraries, and the model that made the voices."""
    owners = {
        Path(str(each.locate_file(file))).resolve(): each
        for each in distributions(path=[str(site)])
        for file in each.files or ()
    }
    bundled = {
        "pyinstaller": next(iter(distributions(name="pyinstaller", path=[str(site)])))
    }  # its bootloader
    conda_files = _conda_files(conda) if conda else {}
    notices = {"Kokoro-82M (the voices)": _text(ROOT / "assets" / "voices" / "NOTICE.txt")}
    for source in {source.resolve() for source in sources}:
        if source in owners:
            bundled[owners[source].name] = owners[source]
        elif source.is_relative_to(ROOT) and not source.is_relative_to(ROOT / ".venv"):
            continue
        elif str(source).lower() in conda_files:
            notices |= _of_conda(conda_files[str(source).lower()])
        elif source.name != "base_library.zip" and not _is_pythons(source):
            notices |= _of_system(source)
    if not conda:
        notices[f"Python {sys.version.split()[0]}"] = _text(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"))
    return notices | {f"{each.name} {each.version}": _of_distribution(each) for each in bundled.values()}


def inside_pygame(sources: Iterable[Path]) -> Notices:
    files = (
        source.name
        for source in sources
        if source.parent.name.startswith("pygame") and _NATIVE.search(source.name)
    )
    stems = {_stem(name) for name in files if ".cpython-" not in name} | {*_INSIDE_SDL_TTF}
    known = run("apt-cache", "pkgnames", "lib").split()
    notices = {}
    for stem in stems:
        pattern = re.compile(
            re.escape(_DEBIAN_NAMES.get(stem, stem)) + r"(-turbo|-)?\d[\d.-]*([ab]|t64|-turbo)?"
        )
        if not (package := min(filter(pattern.fullmatch, known), key=len, default=None)):
            sys.exit(f"No licence is known for {stem}. If apt's lists are old, run apt-get update.")
        notices[stem.removeprefix("lib")] = _of_debian(package)
    return notices


def written(notices: Notices) -> str:
    """Debian's notices point to common texts instead of quoting them, so those are added."""
    cited = {
        name.rstrip(".")
        for text in notices.values()
        for name in re.findall(r"/usr/share/common-licenses/([\w.-]+)", text)
    }
    common = {
        f"The text of {name}": _text(path)
        for name in cited
        if (path := Path("/usr/share/common-licenses", name)).is_file()
    }
    sections = (
        f"{'=' * 78}\n{owner}\n{'=' * 78}\n\n{text.strip()}\n"
        for part in (notices, common)
        for owner, text in sorted(part.items())
    )
    return "\n".join([_PREFACE, *sections])


def _text(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _stem(name: str) -> str:
    stem = re.split(r"[-.]", name)[0].lower().replace("_", "-")
    return stem if stem.startswith("lib") else f"lib{stem}"


def _is_pythons(source: Path) -> bool:
    if sys.platform == "darwin":
        return source.is_relative_to(Path(sys.base_prefix).resolve())
    return source.is_relative_to(Path(sysconfig.get_path("stdlib")).resolve()) or source.name.startswith(
        "libpython"
    )


def _of_distribution(distribution: Distribution) -> str:
    files = [
        file
        for file in distribution.files or ()
        if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc")
    ]
    if not files:
        sys.exit(f"{distribution.name} has no licence file.")
    return "\n\n".join(_text(Path(str(file.locate()))) for file in files)


def _conda_files(prefix: Path) -> dict[str, Path]:
    """Each with the record of its package. Windows ignores case."""
    records = (prefix / "conda-meta").glob("*.json")
    return {
        str(prefix.resolve() / file).lower(): record
        for record in records
        for file in json.loads(_text(record))["files"]
    }


def _of_conda(record: Path) -> Notices:
    package = json.loads(_text(record))
    files = sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
    texts = [_text(file) for file in files if _LICENCE_FILE.search(file.name)]
    return {f"{package['name']} {package['version']}": "\n\n".join(texts) or f"Licence: {package['license']}"}


def _of_system(source: Path) -> Notices:
    package = system_package(source.name)
    return {package: _text(Path("/usr/share/doc", package, "copyright"))}


def system_package(library: str) -> str:
    try:
        owners = run("dpkg-query", "--search", f"*/lib/{sysconfig.get_config_var('MULTIARCH')}/{library}")
        return owners.partition(":")[0]
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"No package owns {library}, so its licence is not known.")


def _of_debian(package: str) -> str:
    kept = ROOT / ".venv" / "licences" / package
    if not kept.exists():
        with tempfile.TemporaryDirectory() as folder:
            run("apt-get", "download", package, cwd=Path(folder))
            run("dpkg-deb", "--extract", next(Path(folder).glob("*.deb")), folder)
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(Path(folder, "usr/share/doc", package, "copyright").read_bytes())
    return _text(kept)
