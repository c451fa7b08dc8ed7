import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path
from platform import machine

from . import icons, linux, macos, windows
from .freezing import DIST, VERSION

LARGEST_DOWNLOAD = 30_000_000


def main(platform: str) -> None:
    build = {"linux": linux.build, "windows": windows.build, "macos": macos.build}[platform]
    # Left to itself, PyInstaller would work in build/, which is source here.
    with tempfile.TemporaryDirectory() as work:
        DIST.mkdir(exist_ok=True)
        icons.draw(Path(work))
        try:
            downloads = build(Path(work))
        except subprocess.CalledProcessError as error:
            sys.exit(f"{Path(error.cmd[0]).name} failed; its reason is above.")
    sums = (f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in downloads)
    # The two Mac builds are published side by side, so their checksums need different names.
    label = f"macos-{machine()}" if platform == "macos" else platform
    (DIST / f"lastcard-{VERSION}-{label}.sha256").write_text("".join(sums))
    for path in downloads:
        print(f"{path.stat().st_size / 1e6:5.1f} MB  {path}")
    if any(path.stat().st_size > LARGEST_DOWNLOAD for path in downloads):
        sys.exit(f"A download is over {LARGEST_DOWNLOAD // 10**6} MB.")


main(sys.argv[1])
