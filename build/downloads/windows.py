"""An installer and a portable program, made on Linux by a Windows Python under wine."""

import os
import shutil
import sys
import tomllib
from pathlib import Path

from . import licences
from .freezing import DIST, NOTICES, ROOT, VERSION, freeze, need, run

HERE = Path(__file__).parent
# From conda-forge: Python, and the libraries of its that end up in the program.
RUNTIME = (
    *("python=3.11.16", "bzip2=1.0.8", "libexpat=2.8.1", "libffi=3.7.0", "liblzma=5.8.3"),
    *("libsqlite=3.53.4", "libzlib=1.3.2", "openssl=3.6.4", "vc14_runtime=14.51.36247"),
)
# pip judges what a package needs by the system that it runs on, so these must be asked for by name.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")


def build(work: Path) -> list[Path]:
    need("wine", "xvfb-run", "makensis", "micromamba", "apt-get")
    python = work / "python"
    site = _install_python(python)
    env = os.environ | {
        "WINEPREFIX": str(work / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=",
        "WINEPATH": f"Z:{python};Z:{python}/Library/bin",
    }
    wine = ["xvfb-run", "--auto-servernum", "wine"]
    try:
        run(*wine, "winecfg", "-v", "win10", env=env)
        sources = freeze(work, [*wine, python / "python.exe"], env=env)
        notices = licences.written(licences.gather(sources, site, python) | licences.inside_pygame(sources))
        for folder in (work, work / "frozen" / "lastcard"):
            (folder / NOTICES).write_text(notices, "utf-8")
            shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
        freeze(work, [*wine, python / "python.exe"], "one-file", env=env)
    finally:
        run("wineserver", "--wait", env=env)
    setup, portable = (DIST / f"lastcard-{VERSION}-{kind}.exe" for kind in ("setup", "portable"))
    shutil.move(work / "frozen" / "portable.exe", portable)
    run("makensis", f"-DVERSION={VERSION}", f"-DWORK={work}", f"-DOUTPUT={setup}", HERE / "installer.nsi")
    return [setup, portable]


def _install_python(prefix: Path) -> Path:
    """Returns its site-packages."""
    channel = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--prefix", prefix, "--platform", "win-64", *channel, *RUNTIME)
    for unix_folder in ("lib", "bin"):  # to wine, lib would hide Lib
        shutil.rmtree(prefix / unix_folder, ignore_errors=True)
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    for_windows = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:")
    site = prefix / "Lib" / "site-packages"
    pinned = ("--constraint", str(ROOT / "constraints.txt"), *wanted, "pyinstaller", *WINDOWS_ONLY)
    run(sys.executable, "-m", "pip", "install", "--no-compile", "--target", site, *for_windows, *pinned)
    return site
