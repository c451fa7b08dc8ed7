import json

import pytest

from lastcard_gui.storage import window_file
from lastcard_gui.storage.window_file import Place

PLACE = {"position": [-1500, 60], "size": [1000, 700], "frame": [8, 31], "maximised": True}


def contents(version=1, **changes):
    return json.dumps({"version": version, "place": PLACE | changes}).encode()


def test_version_1_is_written_and_read(home):
    place = Place((-1500, 60), (1000, 700), (8, 31), maximised=True)
    window_file.write(place)
    assert json.loads((home / "window.json").read_text("utf-8")) == json.loads(contents())
    assert window_file.read() == place


DAMAGED = {
    "empty": b"",
    "cut short": contents()[:-9],
    "not UTF-8": b'{"version": 1, "\xff\xfe": "\xff"}',
    "not an object": b"[1, 2]",
    "newer": contents(version=2),
    "huge": contents() + b" " * 2_000_000,
    "nested": b'{"other": ' + b"[" * 1000,
    "deeply nested": b'{"other": ' + b"[" * 200_000,
    "no size": contents(size=[0, 700]),
    "overflowing": contents(position=[2**40, 0]),
    "not a number": contents(size=[float("nan"), 700]),
    "wrong type": contents(maximised="yes"),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_no_place(home, damage):
    home.mkdir()
    (home / "window.json").write_bytes(DAMAGED[damage])
    assert window_file.read() is None


def test_a_missing_file_or_one_that_cannot_be_written_is_no_place(home):
    assert window_file.read() is None
    (home / "window.json").mkdir(parents=True)
    window_file.write(Place((0, 0), (900, 600), (0, 0)))
    assert window_file.read() is None
    assert [path.name for path in home.iterdir()] == ["window.json"]
