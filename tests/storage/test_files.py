import os
from pathlib import Path

import pytest

from lastcard_gui.storage.files import write_atomically
from lastcard_gui.storage.tickets import Ticket, Tickets


@pytest.mark.parametrize(("refusals", "left"), [(2, b"new"), (99, b"old")])
def test_a_file_that_a_scanner_holds_is_retried_briefly(tmp_path, monkeypatch, refusals, left):
    replace, tries, failed = Path.replace, [], False

    def held(source, target):
        tries.append(target)
        if len(tries) <= refusals:
            raise PermissionError(13, "The process cannot access the file")
        return replace(source, target)

    (path := tmp_path / "save.json").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", held)
    try:
        write_atomically(path, b"new")
    except PermissionError:
        failed = True
    assert ([each.read_bytes() for each in tmp_path.iterdir()], failed) == ([left], left == b"old")
    assert len(tries) < 10


def test_a_folder_that_denies_writing_is_tried_once_even_on_windows(tmp_path, monkeypatch):
    tries = []

    def denied(*arguments):
        tries.append(arguments)
        assert len(tries) == 1
        raise PermissionError(13, "Access is denied")

    class WindowsOs:
        name, open = "nt", staticmethod(denied)

        def __getattr__(self, name):
            return getattr(os, name)

    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        patch.setattr("tempfile._os", WindowsOs())
        patch.setattr("os.open", denied)
        write_atomically(tmp_path / "save.json", b"new")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_a_new_file_is_private_and_an_old_one_keeps_its_permissions(tmp_path):
    write_atomically(path := tmp_path / "settings.json", b"1")
    assert path.stat().st_mode & 0o777 == 0o600
    path.chmod(0o664)
    write_atomically(path, b"2")
    assert path.stat().st_mode & 0o777 == 0o664


@pytest.mark.parametrize(
    "junk", [b'{"x":' + b"[" * 3000, b'{"x":' + b"[" * 10**6, b'{"code": "\xff"}'], ids=range(3)
)
def test_junk_among_the_seats_is_passed_over(tmp_path, junk):
    tickets, ticket = (
        Tickets(tmp_path),
        Ticket("lastcard://localhost:5278", "ABCDEF", "token", "points", False),
    )
    tickets.save(ticket)
    tickets.release()
    (tmp_path / "junk.json").write_bytes(junk)
    (tmp_path / "folder.json").mkdir()
    assert tickets.find() == ticket
