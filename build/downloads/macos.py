"""An .app, in a disk image."""

import platform
import shutil
import sys
import sysconfig
from pathlib import Path

from . import licences
from .freezing import DIST, NOTICES, ROOT, VERSION, freeze, run


def build(work: Path) -> list[Path]:
    # The notices of the libraries inside pygame-ce are found through apt, which only the Linux build has.
    linux_notices = DIST / "lastcard" / NOTICES
    if not linux_notices.exists():
        sys.exit(f"Copy {NOTICES} from the Linux build to {linux_notices} first.")
    sources, volume = freeze(work, [sys.executable]), work / "volume"
    own = licences.gather(sources, Path(sysconfig.get_path("purelib")))
    volume.mkdir()
    shutil.move(work / "frozen" / "Last Card.app", volume)
    (volume / "Applications").symlink_to("/Applications")
    (volume / NOTICES).write_text(licences.written(own) + "\n" + linux_notices.read_text("utf-8"), "utf-8")
    shutil.copy(ROOT / "LICENSE", volume / "LICENSE.txt")
    image = DIST / f"lastcard-{VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", "Last Card", "-srcfolder", volume, image)
    return [image]
