"""Checks the web page with Biome and tsc, which it installs in node_modules. It needs Node.js."""

import argparse
import shutil
import subprocess
import sys

from environment import ROOT

_INSTALLED = ROOT / "node_modules" / "installed.json"  # a copy of the package.json that was installed


def check(*, write: bool = False) -> bool:
    """Returns whether the page passes."""
    npm, wanted = shutil.which("npm"), (ROOT / "package.json").read_bytes()
    if not npm:
        print("The web page cannot be checked without Node.js and npm.", file=sys.stderr)
        return False
    if not (_INSTALLED.exists() and _INSTALLED.read_bytes() == wanted):
        options = ("--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund")
        if subprocess.call([npm, "install", *options], cwd=ROOT):
            return False
        _INSTALLED.write_bytes(wanted)
    biome = ["biome", *(["check", "--write"] if write else ["ci"]), "--error-on-warnings", "--colors=off"]
    statuses = [subprocess.call([npm, "exec", "--no", "--", *tool], cwd=ROOT) for tool in (biome, ["tsc"])]
    return not any(statuses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="format the files, and make Biome's safe fixes")
    sys.exit(0 if check(write=parser.parse_args().write) else 1)
