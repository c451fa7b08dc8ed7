"""Sets up what is needed, and then runs the game, the tests or one of the tools.

python build/run.py [ARGUMENTS OF lastcard]
python build/run.py tests [ARGUMENTS OF pytest]
python build/run.py lint
python build/run.py benchmark NAME
python build/run.py catalogues [CODE OF A NEW LANGUAGE]
python build/run.py tune [GAME]...
python build/run.py voices
"""

import os
import subprocess
import sys

import check_page
from environment import ROOT, prepare


def main(arguments: list[str]) -> int:
    command, rest = arguments[:1], arguments[1:]
    if command == ["tests"]:
        extras = ["test", "openspiel", "tune"] if os.environ.get("CI") else ["test"]
        if any("browser" in word for word in rest):
            extras.append("browser")
        return subprocess.call([prepare(*extras), "-m", "pytest", *(rest or ["-n", "auto"])], cwd=ROOT)
    if command == ["lint"]:
        tools = prepare("lint").parent
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        statuses = [subprocess.call([tools / tool, *words], cwd=ROOT) for tool, *words in checks]
        return not check_page.check() or any(statuses)
    if command == ["benchmark"] and rest:
        return subprocess.call([prepare("bench"), "-m", f"benchmarks.{rest[0]}", *rest[1:]], cwd=ROOT)
    if command == ["catalogues"]:
        return subprocess.call([prepare("lint"), ROOT / "build" / "make_catalogues.py", *rest], cwd=ROOT)
    if command == ["tune"]:
        return subprocess.call([prepare("tune"), ROOT / "build" / "tune.py", *rest], cwd=ROOT)
    if command == ["voices"]:
        return subprocess.call([prepare("voices"), ROOT / "build" / "make_voices.py"], cwd=ROOT)
    return subprocess.call([prepare(), ROOT / "main.py", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(int(main(sys.argv[1:])))
    except KeyboardInterrupt:
        sys.exit(130)
