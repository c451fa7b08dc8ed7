"""Who is sent a game's record and when, and what a client makes of it."""

import json
import os
import sqlite3
import zlib
from contextlib import closing

import pytest

from lastcard_gui.engine.events import Dealt
from lastcard_gui.host.messages import Resign
from lastcard_gui.net.features import FEATURES, PAGE
from lastcard_gui.net.protocol import GameRecord, JoinTable, Leave, Rematch, Start
from lastcard_gui.net.records import pack, unpack
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.room import MAX_DESERTED_SECONDS
from lastcard_gui.storage.files import UnreadableFile
from tests.net.test_tables import host_of, lobby_of, table_of


def records(visitor):
    return [each for each in visitor.received if isinstance(each, GameRecord)]


def record_of(visitor):
    return unpack(records(visitor)[-1].packed, records(visitor)[-1].seat).record


@pytest.mark.slow
def test_the_seed_is_sent_only_once_every_hand_of_a_match_is_over(fake_server):
    ana, bo = table_of(fake_server, rules={"ending": "wins", "wins_to": 2})
    seed = host_of(ana).record.setup.seed

    def is_over():
        if ana.update.result:
            return True
        bo.rejoin()
        assert not records(ana) + records(bo)
        return False

    fake_server.play(is_over)
    assert sum(isinstance(event, Dealt) for each in ana.received for event in getattr(each, "events", ())) > 1
    for visitor in (ana, bo):
        assert not any(word.encode() in data for data in visitor.sent for word in (str(seed), f"{seed:x}"))
        assert (len(records(visitor)), record_of(visitor).setup.seed) == (1, seed)
    assert record_of(ana).moves == host_of(ana).record.moves


def test_a_rematch_has_a_seed_of_its_own_from_the_system(fake_server, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "secrets.randbits", lambda bits: drawn.append(int.from_bytes(os.urandom(16))) or drawn[-1]
    )
    ana, bo = table_of(fake_server)
    ana.say(Resign(0))
    first = ana.lobby.game_id
    ana.say(Rematch())
    bo.say(Rematch())
    assert [record_of(bo).setup.seed, host_of(bo).record.setup.seed] == drawn
    bo.drop()
    bo.rejoin()
    assert {each.game_id for each in records(bo)} == {first} != {bo.lobby.game_id}


def test_only_players_who_asked_are_sent_it(fake_server):
    [ana] = lobby_of(fake_server, 1, 4)
    old, page = (
        fake_server.visitor("Old", features=()),
        fake_server.visitor("Page", features={*FEATURES, PAGE}),
    )
    quitter, late = fake_server.visitor("Di"), fake_server.visitor("Ed")
    for each in (old, page, quitter):
        each.join(code := ana.lobby.code)
    ana.say(Start())
    quitter.say(Resign(3))
    fake_server.play(lambda: ana.update.result)
    late.say(JoinTable("Ed", code, "a guess"))
    for each in (ana, old, page, quitter):
        each.rejoin()
    assert [len(records(each)) for each in (ana, old, page, quitter, late)] == [1, 0, 0, 0, 0]


def test_it_waits_for_a_player_whose_table_has_closed(fake_server):
    ana, bo = table_of(fake_server)
    bo.drop()
    ana.say(Resign(0))
    ana.say(Leave())
    fake_server.wait(MAX_DESERTED_SECONDS["over"] + 100, step=100)
    fake_server.restart()
    assert not fake_server.server.rooms
    bo.rejoin()
    assert (records(bo)[0].seat, record_of(bo).result.winners) == (1, (1,))


def test_a_game_stored_by_the_first_release_goes_on_and_gives_a_record(fake_server, tmp_path):
    ana, bo = table_of(fake_server)
    fake_server.play(lambda: ana.update.number >= 2)
    fake_server.close()
    newer = ["game_id", "absences", "removals", "waits_for_owner"]
    newer += [f"members[{seat}].{field}" for seat in (0, 1) for field in ("address", "takes_records", "face")]
    with closing(sqlite3.connect(tmp_path / "server.sqlite")) as database, database:
        database.executescript("DROP TABLE records; DROP TABLE game_files")
        for field in newer:
            database.execute("UPDATE rooms SET data = json_remove(data, ?)", (f"$.{field}",))
    fake_server.restart()
    ana.rejoin()
    bo.rejoin()
    ana.say(Resign(0))
    assert (len(record_of(bo).moves) >= 2, records(bo)[0].game_id) == (True, bo.lobby.game_id)


def test_a_record_is_checked_like_a_file_and_kept_within_the_limits(fake_server):
    ana, _bo = table_of(fake_server)
    ana.say(Resign(0))
    good = records(ana)[0].packed
    plain = json.loads(zlib.decompress(good))
    changes = ({"moves": ["fold"]}, {"result": None}, {"game": "snap"}, {"id": "../x"}, {"seats": []})
    damaged = [zlib.compress(json.dumps(plain | change).encode()) for change in changes]
    for packed in (*damaged, b"", b"junk", good[:-5], zlib.compress(b" " * 10**7)):
        with pytest.raises(UnreadableFile):
            unpack(packed, 0)
    with pytest.raises(UnreadableFile):
        unpack(good, 2)
    stored = unpack(good, 0)
    stored.record.moves = [os.urandom(4).hex() for _ in range(20_000)]
    assert len(pack(stored)) * 4 / 3 < Limits.unsent_bytes
    stored.record.moves = [os.urandom(20).hex() for _ in range(20_000)]
    assert pack(stored) is None


def test_the_moves_made_in_an_absence_are_marked_even_after_a_restart(fake_server):
    ana, bo = table_of(fake_server, rules={"hand_size": 7}, game="lastcard")
    fake_server.play(lambda: ana.update.number >= 4)
    bo.rejoin()
    before = len(bo.update.events)
    assert not bo.update.by_computer
    bo.say(Leave())
    number = ana.update.number
    fake_server.play(lambda: ana.update.number >= number + 5)
    fake_server.restart()
    ana.rejoin()
    bo.rejoin()
    marked = bo.update.by_computer
    assert marked and min(marked) >= before and {bo.update.events[each].seat for each in marked} == {1}
    assert not ana.update.by_computer
    fake_server.play(lambda: ana.update.number >= number + 9)
    bo.rejoin()
    assert bo.update.by_computer == marked
