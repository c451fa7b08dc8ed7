"""A folder to run, the same in a portable archive, and a .deb."""

import platform
import re
import shutil
import sys
import sysconfig
from pathlib import Path

from . import icons, licences
from .freezing import DIST, NOTICES, ROOT, VERSION, freeze, need, run

HERE = Path(__file__).parent
# SDL loads these by name as it runs, so no file says that it needs them.
DISPLAY_LIBRARIES = ("libx11-6", "libxext6", "libxcursor1", "libxfixes3", "libxi6", "libxrandr2")
RECOMMENDED = ("libpulse0 | libasound2", "ca-certificates")


def build(work: Path) -> list[Path]:
    need("objdump", "strip", "dpkg-deb", "apt-get", "xz")
    sources, folder = freeze(work, [sys.executable]), DIST / "lastcard"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.move(work / "frozen" / "lastcard", folder)
    # Only Python's own: stripping a library that a wheel has patched can break it.
    run(
        "strip",
        "--strip-debug",
        *folder.glob("_internal/libpython*"),
        *folder.glob("_internal/*/lib-dynload/*.so"),
    )
    natives = licences.inside_pygame(sources)
    (folder / NOTICES).write_text(
        licences.written(licences.gather(sources, Path(sysconfig.get_path("purelib"))) | natives)
    )
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    run("chmod", "-R", "u=rwX,go=rX", folder)
    archive = DIST / f"lastcard-{VERSION}-linux-{platform.machine()}.tar.xz"
    run(
        "tar",
        "--create",
        "--owner=0",
        "--group=0",
        "--use-compress-program=xz -T0",
        "--file",
        archive,
        "lastcard",
        cwd=DIST,
    )
    return [_deb(work, folder), archive]


def _deb(work: Path, folder: Path) -> Path:
    tree, architecture = work / "deb", run("dpkg", "--print-architecture").strip()
    shutil.copytree(folder, tree / "usr/lib/lastcard", symlinks=True)
    files = {
        "usr/share/applications/lastcard.desktop": HERE / "lastcard.desktop",
        "usr/share/icons/hicolor/scalable/apps/lastcard.svg": icons.SVG,
        "usr/share/icons/hicolor/256x256/apps/lastcard.png": work / "lastcard.png",
        "usr/share/doc/lastcard/copyright": ROOT / "LICENSE",
    }
    links = {
        "usr/bin/lastcard": "../lib/lastcard/lastcard",
        f"usr/share/doc/lastcard/{NOTICES}": f"../../../lib/lastcard/{NOTICES}",
    }
    for name in (*files, *links, "DEBIAN/control"):
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
    for name, source in files.items():
        shutil.copy(source, tree / name)
    for name, target in links.items():
        (tree / name).symlink_to(target)
    control = {
        "Package": "lastcard",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": "The Last Card contributors <root@localhost>",
        "Installed-Size": run("du", "-sk", tree).split()[0],
        "Depends": ", ".join([*_linked_packages(folder), *DISPLAY_LIBRARIES]),
        "Recommends": ", ".join(RECOMMENDED),
        "Suggests": "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji",  # for names in other scripts
        "Section": "games",
        "Priority": "optional",
        "Description": "ten card games of one family, and your own\n Offline, or online with friends.",
    }
    (tree / "DEBIAN/control").write_text("".join(f"{key}: {value}\n" for key, value in control.items()))
    run("chmod", "-R", "u=rwX,go=rX", tree)
    deb = DIST / f"lastcard_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    return deb


def _linked_packages(folder: Path) -> list[str]:
    """Those with the libraries that the program is linked to and does not carry."""
    binaries = [folder / "lastcard", *(path for path in folder.rglob("*.so*") if not path.is_symlink())]
    headers = run("objdump", "--private-headers", *binaries)
    needed = {*re.findall(r"NEEDED\s+(\S+)", headers)} - {path.name for path in folder.rglob("*")}
    glibc = max(tuple(map(int, found.split("."))) for found in re.findall(r"GLIBC_([\d.]+)", headers))
    others = sorted({licences.system_package(library) for library in needed} - {"libc6"})
    return [f"libc6 (>= {'.'.join(map(str, glibc))})", *others]
