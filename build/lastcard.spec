# A folder and not a single file, which would unpack itself at every start.
import re
from pathlib import Path

from lastcard_gui.ui.fonts import Face

ROOT = Path(SPECPATH).parent
FONTS = [(face.path, str(Path(*face.value).parent)) for face in Face]
UNUSED_FONTS = re.compile(r"NotoSans(Arabic|Georgian|Hebrew|JP|KR|SC)")

analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "lastcard_gui/assets"), *FONTS],
    hiddenimports=sorted({face.value[0] for face in Face}),
    excludes=["numpy", "scipy", "yaml", "tkinter", "setuptools", "pkg_resources", "rich", "pygments", "unittest", "pydoc", "readline"],
)
datas = [entry for entry in analysis.datas if not UNUSED_FONTS.search(entry[0])]
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="lastcard", console=False)
COLLECT(program, analysis.binaries, datas, name="lastcard")
