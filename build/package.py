"""Builds the program that players double-click, in dist/lastcard."""

import argparse
import subprocess
import sys
import tempfile

from environment import ROOT, prepare


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", choices=["linux"])
    if parser.parse_args().platform != sys.platform:
        parser.error("the Linux program must be built on Linux")
    # Left to itself, PyInstaller would work in build/, which is source here.
    with tempfile.TemporaryDirectory() as work:
        places = ["--workpath", work, "--distpath", str(ROOT / "dist")]
        options = ["--noconfirm", "--log-level", "WARN", *places, str(ROOT / "build" / "lastcard.spec")]
        status = subprocess.call([prepare("package"), "-m", "PyInstaller", *options], cwd=ROOT)
    if status == 0:
        print(f"Built {ROOT / 'dist' / 'lastcard' / 'lastcard'}")
    return status


if __name__ == "__main__":
    sys.exit(main())
