import json
from random import Random

import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.storage.files import UnreadableFile
from lastcard_gui.storage.games import record_file
from lastcard_gui.storage.games.record_file import (
    MAX_FILE_BYTES,
    decode,
    encode,
    replay_record,
    replay_warning,
)
from tests.helpers import play_on, played, setup, stored


@pytest.fixture(scope="module")
def game():
    start = setup("checkup", seats=3, seed=2**127 + 1, rules={"plain_ranks": (1, 8)}, turn_seconds=20)
    return stored(played(start, lambda update: update.number == 9))


def changed(game, /, **fields):
    return json.dumps(json.loads(encode(game)) | fields).encode()


@pytest.mark.parametrize("name", GAMES)
def test_a_record_comes_back_as_it_was(name):
    game = stored(played(setup(name, seed=-7)))
    assert decode(record_file.encode_indented(game)) == game


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_record_saved_again_by_an_editor_opens(game, encoding):
    # As JavaScript would, this editor keeps numbers as floats.
    plain = json.loads(encode(game), parse_int=lambda digits: int(float(digits)))
    plain["seats"][1]["name"] = "Sofía"
    text = json.dumps(plain, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    record = decode(text.encode(encoding)).record
    assert (record.setup.seats[1].name, record.moves) == ("Sofía", game.record.moves)
    assert replay_record(record).is_whole


def test_a_record_cut_short_anywhere_is_refused(game):
    data = encode(game)
    for length in range(0, len(data), 7):
        with pytest.raises(UnreadableFile, match="can’t be read at line 1"):
            decode(data[:length])


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"version": 2, "novelty": 1}, "newer version"),
        ({"format": "chess"}, "not a Last Card game record"),
        ({"game": "snap"}, "snap"),
        ({"id": "../../x"}, "id"),
        ({"rules": {"hand_size": 99}}, "hand_size"),
        ({"seats": [{"name": "Ada", "level": "normal"}] * 3}, "seats"),
        ({"handed_over": [0]}, "seats"),
        ({"clocks": {"turn": -1}}, "clocks"),
        ({"result": {"ending": "out", "winners": [7], "totals": [0, 1, 2], "measure": "cards"}}, "result"),
        *(
            (
                {
                    "result": {
                        "ending": "out",
                        "winners": [0],
                        "totals": [0, 1, 2],
                        "measure": "cards",
                        "places": places,
                    }
                },
                "result",
            )
            for places in ([1, 2], [1, 2, 4], [1, 0, 2], [2, 1, 3])
        ),
    ],
)
def test_a_refusal_says_what_is_wrong(game, fields, named):
    with pytest.raises(UnreadableFile, match=named):
        decode(changed(game, **fields))


def test_a_file_past_the_limit_is_refused_without_being_read(tmp_path):
    with (path := tmp_path / "huge.json").open("wb") as file:
        file.truncate(4096 * MAX_FILE_BYTES)
    with pytest.raises(UnreadableFile, match="larger than 1 MiB"):
        record_file.read(path)


def test_a_move_that_does_not_replay_is_named(game):
    moves = [*game.record.moves[:3], "play star-14", *game.record.moves[4:]]
    record = decode(changed(game, moves=moves)).record
    assert replay_warning(record, replay_record(record)).startswith(
        "Move 4, 'play star-14', can’t be replayed"
    )
    with pytest.raises(UnreadableFile, match="move 4"):
        replay_record(decode(changed(game, moves=moves, snapshot=None)).record)


def test_moves_that_lead_elsewhere_give_way_to_the_snapshot(game):
    record = decode(changed(game, moves=game.record.moves[:5])).record
    assert replay_record(record).game.hands == replay_record(game.record).game.hands
    assert "move 5" in replay_warning(record, replay_record(record))


@pytest.mark.parametrize("snapshot", [None, {"hands": 3}])
def test_sound_moves_need_no_snapshot(game, snapshot):
    assert replay_record(decode(changed(game, snapshot=snapshot)).record).is_whole


def damage(plain, rng):
    """Change one value, anywhere in it."""
    key = rng.choice(list(plain) if isinstance(plain, dict) else range(len(plain)))
    if isinstance(plain[key], dict | list) and plain[key] and rng.random() < 0.8:
        damage(plain[key], rng)
    else:
        plain[key] = rng.choice(
            [None, 0, 1, 2, 9, -1, True, "", "joker", "betting", "over", [], [0], [1, 1], {}]
        )


@pytest.mark.parametrize(
    "name", [name if name == "checkup" else pytest.param(name, marks=pytest.mark.slow) for name in GAMES]
)
def test_a_damaged_record_is_refused_or_can_be_played_on(name):
    rng, opened = Random(name), 0
    stops = (lambda update: update.number == 8, lambda update: update.view.phase != "play")
    for data in [encode(stored(played(setup(name), stop))) for stop in stops]:
        for _ in range(150):
            plain = json.loads(data)
            damage(rng.choice([plain, plain["snapshot"]]), rng)
            try:
                record = decode(json.dumps(plain).encode()).record
                replay_record(record)
            except UnreadableFile:
                continue
            opened += 1
            play_on(LocalConnection(record), lambda update: update.number > len(record.moves) + 12)  # noqa: B023
    assert 0 < opened < 300
