# build/downloads runs this, with its work folder (which has the icons) and perhaps "one-file".
import json
import plistlib
import re
import sys
from pathlib import Path

ROOT, WORK = Path(SPECPATH).parent, Path(sys.argv[1])
sys.path.insert(0, str(ROOT))

from lastcard_gui import __version__
from lastcard_gui.ui.render.fonts import Face

FONTS = [(face.path, str(Path(*face.value).parent)) for face in Face]
UNUSED_DATA = re.compile(r"NotoSans(Arabic|Georgian|Hebrew|JP|KR|SC)|freesansbold|\.po$|\.dist-info")
# The system's own C and C++ libraries must be used, or its graphics and sound drivers will not load.
# On Windows, SDL looks for the codecs only when it needs them.
UNUSED_LIBRARIES = re.compile(
    r"libstdc\+\+|libgcc_s|ucrtbase|api-ms-win|lib(tiff|jpeg|ogg|opus|wavpack|xmp)[\w-]*\.dll", re.IGNORECASE
)
UNUSED_MODULES = """numpy scipy yaml tkinter setuptools pkg_resources rich pygments unittest pydoc readline PIL
    psutil attr attrs cryptography pycparser distutils""".split()
# Without it hashlib uses Python's own hashes, which give the same results, and OpenSSL is loaded only for online
# play. That saves 4 MiB in the window's process and as much in the search's.
UNUSED_MODULES.append("_hashlib")

GAME_FILES = "lastcard_gui/engine/games/files"
WEB_PAGE = "lastcard_gui/web"

analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "lastcard_gui/assets"),
        *((str(ROOT / folder), folder) for folder in (GAME_FILES, WEB_PAGE)),
        *FONTS,
    ],
    hiddenimports=["_cffi_backend", "tomli_w", *sorted({face.value[0] for face in Face})],
    excludes=UNUSED_MODULES,
)
datas = [entry for entry in analysis.datas if not UNUSED_DATA.search(entry[0])]
binaries = [entry for entry in analysis.binaries if not UNUSED_LIBRARIES.search(entry[0])]
sources = [source for _name, source, kind in (*datas, *binaries, *analysis.pure) if kind != "SYMLINK" and source != "-"]
(WORK / "sources.json").write_text(json.dumps(sources))

details = {"name": "lastcard", "console": False}
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    strings = {
        "ProductName": "Last Card",
        "FileDescription": "Last Card",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": "The Last Card contributors; MIT licence",
    }
    table = info.StringTable("080904B0", [info.StringStruct(*pair) for pair in strings.items()])
    kids = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x0809, 1200])])]
    details |= {
        "icon": str(WORK / "lastcard.ico"),
        "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), kids),
        "manifest": str(ROOT / "build" / "downloads" / "windows.manifest"),
    }

start = PYZ(analysis.pure), analysis.scripts
if "one-file" in sys.argv:
    notices = [(path.name, str(path), "DATA") for path in WORK.glob("*.txt")]
    EXE(*start, binaries, datas, notices, **details | {"name": "portable"})
else:
    # A folder, since a single file unpacks itself at every start.
    folder = COLLECT(EXE(*start, exclude_binaries=True, **details), binaries, datas, name="lastcard")
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name="Last Card.app",
            icon=str(WORK / "lastcard.icns"),
            bundle_identifier="lastcard.game",
            version=__version__,
            info_plist=plistlib.loads((ROOT / "build" / "downloads" / "Info.plist").read_bytes()),
        )
