import codecs
import tracemalloc

import pytest
from msgspec.structs import replace

from lastcard_gui.engine import read_game
from lastcard_gui.engine.games import GAMES, as_file
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.own_games import folder
from lastcard_gui.storage.player_data import PlayerData
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.storage.settings.values import Preset, Settings
from tests.helpers import BACH_RULES, disk_full, played, stored

BACH = read_game(BACH_RULES)


@pytest.fixture
def open_data():
    """Opens the player's data as a new window would, once every earlier one has written what it had."""
    opened = []

    def open_another():
        for data in opened:
            data.library.flush()
        opened.append(PlayerData(SettingsFile()))
        return opened[-1]

    yield open_another
    for data in opened:
        data.close()


@pytest.fixture
def by_hand(home):
    def put(name, data):
        path = home / "own-games" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return put


def settings_of(data):
    return data.settings_file.settings


def own(data):
    data.refresh_games()
    return {game.title: game for game in settings_of(data).games.values() if game.id not in GAMES}


def messages(data):
    data.library.flush()
    data.poll()
    found = [*data.library.problems.messages]
    data.library.problems.messages.clear()
    return found


def test_a_game_is_kept_as_it_was_written_in_a_file_named_by_its_id(open_data, home):
    game = open_data().own_games.bring_in("\ufeff" + BACH_RULES.replace("\n", "\r\n"))
    assert own(open_data())["Bach rules"].id == game.id
    assert {path.name: path.read_bytes() for path in (home / "own-games").iterdir()} == {
        f"{game.id}.toml": BACH_RULES.encode()
    }


def test_bringing_in_never_overwrites_and_never_repeats(open_data):
    data, other_text = open_data(), BACH_RULES.replace("skip = 1", "skip = 2")
    first, other = data.own_games.bring_in(BACH_RULES), data.own_games.bring_in(other_text)
    assert (first.title, other.title) == ("Bach rules", "Bach rules (2)")
    assert other.text == other_text.replace("Bach rules", "Bach rules (2)")
    again = open_data().own_games
    assert again.bring_in(BACH_RULES.replace("pack", "PACK") + "# Ours\n").id == first.id
    assert again.bring_in(other_text).id == other.id
    assert len(own(open_data())) == 2


def test_a_name_that_is_taken_gets_a_number_that_fits(open_data):
    games, longest = open_data().own_games, replace(BACH, name="é" * 60)
    assert games.add(as_file("switch")).title == "Switch (2)"
    assert [games.add(longest).title for _ in range(3)] == ["é" * 60, "é" * 56 + " (2)", "é" * 56 + " (3)"]


def test_games_are_in_the_order_of_their_names(open_data):
    data, names = open_data(), ["apple", "Élan", "Friday 2", "Friday 10"]
    for name in reversed(names):
        data.own_games.add(replace(BACH, name=name))
    assert [*own(data)] == names


@pytest.mark.parametrize("name_line", ['name = "Bach rules"', 'NAME = """\nBach rules"""'])
def test_renaming_changes_nothing_else(open_data, name_line):
    games = open_data().own_games
    game = games.bring_in(BACH_RULES.replace('name = "Bach rules"', name_line))
    renamed = games.rename(game, r'The "Crib" \1')
    assert (renamed.id, read_game(renamed.text)) == (game.id, replace(BACH, name=r'The "Crib" \1'))


def test_choices_follow_the_id_and_come_back_with_their_switch(open_data):
    data = open_data()
    game, settings = data.own_games.bring_in(BACH_RULES), settings_of(data)
    settings.rules[game.id] = chosen = {"mean_queen": True, "packs": 2}
    settings.presets.append(Preset("Mean", game.id, {"mean_queen": True}))
    settings.turn_seconds[game.id] = 30
    data.choose_game(game.id)
    data.own_games.save(game.id, replace(BACH, name="Crib rules", switches={}))

    later = open_data()
    table = settings_of(later).setup()
    assert (later.settings_file.problems, settings_of(later)) == ([], settings)
    assert (table.variant.title, table.rules, table.turn_seconds) == ("Crib rules", {"packs": 2}, 30)
    later.own_games.save(game.id, BACH)
    assert settings_of(later).terms(game.id, 2).rules == chosen
    assert settings_of(later).terms(game.id, 2).variant.title == "Bach rules"
    assert settings_of(later).terms(later.own_games.copy(game, {}).id, 2).rules == {}


def test_deleting_takes_the_choices_too_but_not_the_history(open_data, home):
    data = open_data()
    game, settings = data.own_games.bring_in(BACH_RULES), settings_of(data)
    settings.game, settings.rules[game.id] = game.id, {"ending": "places"}
    History(home / "history.sqlite").add(finished := stored(played(settings.setup(seed=1))))
    data.delete_game(game.id)

    later = open_data()
    assert (own(later), settings_of(later)) == ({}, Settings())
    assert [(each.id, each.title) for each in later.deleted_games()] == [(game.id, "Bach rules")]
    assert later.library.query_history(lambda history: history.count(game.id)) == 1
    assert later.library.finished(finished.id).record.setup.game_file == BACH_RULES
    assert messages(later) == []


def test_two_windows_keep_each_others_games_and_edits(open_data, home):
    first, second = open_data(), open_data()
    game = first.own_games.add(BACH)
    second.own_games.add(replace(BACH, name="Other"))
    second.library.flush()
    assert [*own(first)] == [*own(second)] == ["Bach rules", "Other"]

    theirs = first.own_games.save(game.id, replace(BACH, jokers=1))
    assert messages(first) == []
    ours = second.own_games.save(game.id, replace(BACH, jokers=2))
    (message,), (kept,) = messages(second), (home / "set-aside").iterdir()
    assert (str(kept) in message, kept.read_text(), own(first)["Bach rules"].text) == (
        True,
        theirs.text,
        ours.text,
    )


def test_comments_that_an_edit_would_lose_are_kept_aside(open_data, home):
    data = open_data()
    game = data.own_games.rename(data.own_games.bring_in(BACH_RULES), "Crib rules")
    assert (messages(data), (home / "set-aside").exists()) == ([], False)
    data.own_games.save(game.id, BACH)
    assert (messages(data), [path.read_text() for path in (home / "set-aside").iterdir()]) == (
        [],
        [game.text],
    )


@pytest.mark.parametrize("name", ["bach.toml", "Bach.TOML", "bach.toml.txt", "own.toml"])
def test_a_file_put_in_the_folder_by_hand_is_a_game_with_a_lasting_id(open_data, by_hand, name):
    path, data = by_hand(name, BACH_RULES), open_data()
    game = own(data)["Bach rules"]
    data.own_games.rename(game, "Crib rules")
    assert (own(open_data())["Crib rules"].id, [*path.parent.iterdir()]) == (game.id, [path])


@pytest.mark.parametrize(
    ("contents", "named"),
    [
        (BACH_RULES.replace("skip", "skipp"), "cards.8: 'skipp' is not known here; did you mean skip?"),
        (BACH_RULES.replace('"french"', "french"), "line 3"),
        ("", "name: it is missing"),
        (BACH_RULES.encode("utf-16"), "saved as UTF-16"),
        (codecs.BOM_UTF16_BE + BACH_RULES.encode("utf-16-be"), "saved as UTF-16"),
        (BACH_RULES.encode("utf-32"), "saved as UTF-32"),
        (BACH_RULES.encode("utf-16-le"), "not UTF-8"),
        (BACH_RULES.replace("Bach", "Café").encode("cp1252"), "not UTF-8 text, from line 2"),
    ],
)
def test_a_broken_file_is_reported_once_and_its_game_returns_when_mended(open_data, by_hand, contents, named):
    data = open_data()
    game = data.own_games.bring_in(BACH_RULES)
    settings_of(data).rules[game.id] = {"mean_queen": True}
    data.choose_game(game.id)
    data.library.flush()
    path = by_hand(f"{game.id}.toml", contents)
    before, later = path.read_bytes(), open_data()
    assert (settings_of(later).game, own(later), own(later)) == ("lastcard", {}, {})
    (message,) = messages(later)
    assert named in message
    assert (str(path) in message, path.read_bytes()) == (True, before)

    later.save_settings()
    by_hand(path.name, BACH_RULES)
    assert own(later)["Bach rules"].id == game.id
    assert settings_of(open_data()).rules == {game.id: {"mean_queen": True}}


def test_a_huge_file_is_refused_without_being_read(open_data, by_hand):
    data = open_data()
    with by_hand("huge.toml", BACH_RULES).open("ab") as file:
        file.truncate(2**26)
    tracemalloc.start()
    games, most_memory = own(data), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (games, most_memory < 2**20, "larger than 64 KiB" in messages(data)[0]) == ({}, True, True)


def test_only_the_chosen_games_file_is_read_at_the_start(open_data, monkeypatch):
    data = open_data()
    games = [data.own_games.add(BACH) for _ in range(3)]
    data.choose_game(games[1].id)
    read, read_text = [], folder.read_text
    monkeypatch.setattr(folder, "read_text", lambda path: (read.append(path.stem), read_text(path))[1])
    later = open_data()
    later.refresh_games()
    assert (settings_of(later).setup().game, read) == (games[1].id, [games[1].id])


def test_a_game_that_cannot_be_written_can_be_played_and_is_written_later(open_data):
    data = open_data()
    with disk_full():
        data.own_games.add(BACH)
        assert "the disk is full" in messages(data)[0]
        assert [*own(data)] == ["Bach rules"]
    assert [*own(open_data())] == ["Bach rules"]


def test_exports_are_named_after_the_game_and_never_replace_each_other(open_data, home):
    games = open_data().own_games
    game = games.add(replace(BACH, name="../Nana’s: rules?"))
    paths = [games.export(game, {}) for _ in range(2)]
    assert paths == [home / "exports" / name for name in ("nana-s-rules.toml", "nana-s-rules-2.toml")]
    assert paths[0].read_text("utf-8") == game.text


@pytest.mark.parametrize(
    ("people", "curtain", "is_on"), [(1, True, True), (2, False, True), (2, True, False)]
)
def test_nobody_jumps_in_behind_a_curtain(open_data, people, curtain, is_on):
    settings = settings_of(data := open_data())
    settings.people, settings.curtain = people, curtain
    settings.rules["colours"] = {"jump_in": True}
    for settings.game in ("colours", data.own_games.add(replace(BACH, rules={"jump_in": True})).id):
        assert settings.setup().deal().rules.definition.jump_in is is_on
        assert settings.curtain_stops_jumping_in is not is_on
        assert (
            settings.terms(settings.game, 2)
            .setup(settings.setup().seats, 1, "")
            .deal()
            .rules.definition.jump_in
        )
