"""Files that players may already have. Never regenerate them: every later version must still open these."""

import json
import shutil
from pathlib import Path

import pytest

from lastcard_gui.net.protocol import JoinTable
from lastcard_gui.storage.games import record_file
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.games.tournaments import Tournaments
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.storage.settings.values import Preset
from lastcard_gui.tournaments.standings import standings
from tests.helpers import played
from tests.net.fake_server import FakeServer

FOLDER = Path(__file__).parent / "version-1"
SAVES = sorted(path.name for path in (FOLDER / "saves").iterdir())


@pytest.fixture(autouse=True)
def files(home):
    shutil.copytree(FOLDER, home)


@pytest.mark.parametrize("name", SAVES)
@pytest.mark.parametrize("moves_replay", [True, False])
def test_a_save_opens_whole_and_is_played_to_its_end(home, name, moves_replay):
    path = home / "saves" / name
    plain = json.loads(path.read_bytes())
    if not moves_replay:
        path.write_text(json.dumps(plain | {"moves": ["?", *plain["moves"][1:]]}))
    library = Library()
    _save, record, trace = library.resume(path)
    library.release_locks()
    assert trace.is_whole == moves_replay
    assert [[*map(str, hand)] for hand in trace.game.hands] == plain["snapshot"]["hands"]
    assert (record.clocks.game, trace.game.state.phase) == (
        plain["clocks"]["game"],
        plain["snapshot"]["phase"],
    )
    assert played(record).result


def test_the_history_opens_whole():
    library = Library()
    entries = library.query_history(lambda history: history.entries(None, 0, 99))
    assert [entry.game for entry in entries] == [
        "eights",
        "ultima",
        "points",
        "checkup",
        "colours",
        "lastcard",
    ]
    for entry in entries:
        record = library.finished(entry.key).record
        trace = record_file.replay_record(record)
        assert (trace.is_whole, tuple(trace.game.winners)) == (True, entry.summary.result.winners)
    assert library.query_history(History.profiles) == ["Ọláyínká", ""]
    finishes = library.query_history(lambda history: history.finishes("", None, aided=False))
    assert [finish.outcome for finish in finishes] == ["won", "lost", "won"]
    assert not library.problems.messages


def test_the_settings_open_whole():
    file = SettingsFile()
    assert (file.problems, file.settings.language, file.settings.names) == ([], "es", ["Ọláyínká"])
    assert file.settings.presets == [Preset("Grandma’s", "checkup", {"plain_ranks": (5, 8)})]


def test_a_league_opens_whole_and_names_its_next_match_as_before():
    library = Library()
    (saved,) = Tournaments(library).all()
    assert [(row.entrant, row.won) for row in standings(saved.tournament)] == [(1, 1), (2, 0), (0, 0)]
    assert saved.key(saved.next_for_people) == "063618dcae272cb00436f7f84c744389"


def test_a_servers_database_opens_whole(home):
    fake_server = FakeServer(home / "server.sqlite")
    ana, (room,) = fake_server.visitor("Ana"), fake_server.server.rooms.values()
    assert (ana.sign_in(is_new=False), ana.tournaments[0].rounds) == (None, 9)
    ana.say(JoinTable("", room.data.code, room.data.members[0].token))
    assert ana.update.number == 5
    fake_server.play(lambda: ana.update.result)
    fake_server.close()
