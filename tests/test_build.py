"""The parts of build/ that can be checked without building a download."""

import re
import runpy
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from unittest.mock import MagicMock

import pytest

import environment
from lastcard_gui.net.addresses import Address
from lastcard_gui.net.server.page_files import sources

BUILD = Path(__file__).parents[1] / "build"


def mac_options(tool, work, monkeypatch):
    """Runs the spec file as on macOS, and returns the options that it gives one of PyInstaller's tools."""
    tools = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    import_module("lastcard_gui.ui.render.fonts")  # pygame must be imported before the platform is changed
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(sys, "argv", ["lastcard.spec", str(work)])
        patch.setattr(sys, "path", [*sys.path])
        runpy.run_path(str(BUILD / "lastcard.spec"), {"SPECPATH": str(BUILD), **tools})
    return tools[tool].call_args.kwargs


def test_every_system_registers_both_kinds_of_invitation(tmp_path, monkeypatch):
    schemes = [Address("example.org", 1, is_secure).url().partition(":")[0] for is_secure in (False, True)]
    (mac,) = mac_options("BUNDLE", tmp_path, monkeypatch)["info_plist"]["CFBundleURLTypes"]
    linux, windows = (
        (BUILD / "downloads" / name).read_text() for name in ("lastcard.desktop", "installer.nsi")
    )
    assert mac["CFBundleURLSchemes"] == schemes
    assert re.findall(r"x-scheme-handler/(\w+)", linux) == schemes
    assert re.findall(r"!insertmacro OpenInvitations (\w+)", windows) == schemes


def test_every_download_has_every_file_that_the_server_serves(tmp_path, monkeypatch):
    folders = {Path(source) for source, _target in mac_options("Analysis", tmp_path, monkeypatch)["datas"]}
    assert [path for path in sources().values() if folders.isdisjoint(path.parents)] == []


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(environment, "FOLDER", tmp_path / ".venv")
    monkeypatch.setattr(environment, "PYTHON", tmp_path / ".venv/bin/python")
    return tmp_path / ".venv"


@pytest.mark.parametrize("module", ["ensurepip", "venv"])
def test_a_python_without_venv_is_told_what_to_install(folder, monkeypatch, capsys, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(SystemExit, match=r"^[^\n]*sudo apt install python3\.\d+-venv\Z"):
        environment.prepare()
    assert (folder.exists(), *capsys.readouterr()) == (False, "", "")


@pytest.mark.parametrize(
    ("error", "raised"),
    [
        (subprocess.CalledProcessError(1, "ensurepip"), SystemExit),
        (OSError("No space left on device"), SystemExit),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_an_environment_that_could_not_be_made_is_removed(folder, monkeypatch, error, raised):
    monkeypatch.setattr("venv.EnvBuilder._setup_pip", MagicMock(side_effect=error))
    with pytest.raises(raised):
        environment.prepare()
    assert not folder.exists()
