"""Builds the downloads for one platform, in dist/, with their checksums."""

import argparse
import subprocess
import sys

from environment import ROOT, prepare


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", choices=["linux", "windows", "macos"])
    platform = parser.parse_args().platform
    if sys.platform != ("darwin" if platform == "macos" else "linux"):
        parser.error("the macOS program is built on macOS, and the others on Debian or its like")
    return subprocess.call([prepare("package"), "-m", "downloads", platform], cwd=ROOT / "build")


if __name__ == "__main__":
    sys.exit(main())
