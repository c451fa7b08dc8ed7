import json
import os
from typing import get_args

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lastcard_gui.storage.folders import ASSETS
from lastcard_gui.storage.player_data import PlayerData
from lastcard_gui.storage.settings.file import MAX_FILE_BYTES, SettingsFile
from lastcard_gui.storage.settings.values import Preset, Settings
from lastcard_gui.storage.themes import THEMES
from lastcard_gui.ui.cards.cardart import BACKS

CHOSEN = {
    "game": "checkup",
    "rules": {"checkup": {"hand_size": 6, "plain_ranks": (1, 8)}},
    "turn_seconds": {"checkup": 45},
    "people": 2,
    "names": ["Sofía", "AT&T"],
    "volume": 30,
}
TEXT = json.dumps({"version": 1, **CHOSEN}, indent=2, ensure_ascii=False)


def opened(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return SettingsFile()


def test_with_no_file_the_standard_settings_are_used_and_can_be_saved(home):
    file = SettingsFile()
    assert (file.settings, file.problems) == (Settings(), [])
    file.settings = Settings(**CHOSEN)
    file.save()
    assert SettingsFile().settings == Settings(**CHOSEN)
    assert [path.name for path in home.iterdir()] == ["settings.json"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_saved_by_any_editor_opens_whole(home, encoding, newline):
    file = opened(home, TEXT.replace("\n", newline).encode(encoding))
    assert (file.settings, file.problems) == (Settings(**CHOSEN), [])


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        ({"opponents": 12}, "opponents"),
        ({"opponents": True}, "opponents"),
        ({"muted": "yes"}, "muted"),
        ({"theme": "../tartan"}, "theme"),
        ({"speed": None}, "speed"),
        ({"wibble": 1}, "wibble"),
        ({"version": 2}, "another version"),
        ({"rules": {"checkup": {"hand_size": 6, "plain_ranks": [8, 1], "packs": 2}}}, "packs"),
        ({"rules": {"checkup": {"hand_size": 6, "plain_ranks": [8, 1], "call_fine": 9}}}, "call_fine"),
        ({"rules": {**CHOSEN["rules"], "snap": {}}}, "snap"),
        ({"rules": {**CHOSEN["rules"], "colours": []}}, "rules.colours"),
        ({"turn_seconds": {"checkup": 45, "colours": -1}}, "turn_seconds.colours"),
        ({"names": ["Sofía\u200b", "AT&T"]}, "Sofía"),
    ],
)
def test_one_bad_value_is_named_and_costs_nothing_else(home, edit, named):
    file = opened(home, CHOSEN | {"host_on": "0.0.0.0"} | edit)
    assert file.settings == Settings(**CHOSEN)
    (problem,) = file.problems
    assert named in problem


def test_a_name_with_its_accents_stored_apart_is_no_fault(home):
    file = opened(home, {"names": ["Sofi\u0301a"]})
    assert (file.settings.names, file.problems) == (["Sofía"], [])


def test_comments_and_trailing_commas_cost_nothing(home):
    edited = TEXT.replace('"game"', '// "volume": 9\n"game"').replace("8\n", "8,\n").replace("45", "45,")
    file = opened(home, edited.encode())
    assert (file.settings, file.problems) == (Settings(**CHOSEN), [])


def test_a_file_cut_anywhere_is_refused_and_not_guessed_at(home):
    for length in range(len(TEXT)):
        file = opened(home, TEXT[:length].encode())
        assert "can’t be read at line" in file.problems[0]
        assert file.settings == Settings(host_on="127.0.0.1")


def test_a_wrong_value_is_named_with_its_line(home):
    assert opened(home, b'{\n\n"volume": 900}').problems == [
        "Line 3: volume can’t be 900, so that is left out."
    ]


def test_keys_and_choices_work_in_any_case_and_names_keep_theirs(home):
    preset = {"Title": "Nan’s", "OF": "CheckUp", "Options": {"Pick_Defence": "NONE"}}
    file = opened(
        home, {"THEME": "Slate", "Names": ["Ana"], "Rules": {"Points": {"Target": 200}}, "presets": [preset]}
    )
    presets = [Preset("Nan’s", "checkup", {"pick_defence": "none"})]
    assert file.settings == Settings(
        theme="slate", names=["Ana"], rules={"points": {"target": 200}}, presets=presets
    )


@pytest.mark.parametrize("address", ["localhost", "::1", "127.0.0.1", "192.0.2.7", "::"])
def test_host_on_takes_localhost_or_any_address(home, address):
    file = opened(home, {"host_on": address})
    assert (file.settings.host_on, file.problems) == (address, [])


@pytest.mark.parametrize("is_edited_while_running", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        '{"host_on": "127.0.0.1" "volume": 5}',
        '{"host_on": "127.0.0.1", "volume": 500}',
        '{"host_on": "127.0.0.1", "host_on": "0.0.0.0"}',
        '{"host-on": "127.0.0.1"}',
        '{"host_on": "127.0.0.999"}',
        '{"host_on": ""}',
        '{"host_on": 0}',
    ],
)
def test_no_fault_widens_host_on(home, text, is_edited_while_running):
    running, started_later = SettingsFile(), opened(home, text.encode())
    assert started_later.settings.host_on == "127.0.0.1"
    (running if is_edited_while_running else started_later).save()
    assert SettingsFile().settings.host_on == "127.0.0.1"


@pytest.mark.parametrize("text", ["{}", '{"volume": 900}'])
def test_a_symbolic_link_stays_one(home, tmp_path, text):
    home.mkdir()
    (target := tmp_path / "shared.json").write_text(text)
    (home / "settings.json").symlink_to(target)
    file = SettingsFile()
    file.settings.volume = 5
    file.save()
    assert ((home / "settings.json").is_symlink(), json.loads(target.read_bytes())["volume"]) == (True, 5)
    assert [path.read_text() for path in tmp_path.glob("*original*")] == [text] * bool(file.problems)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"[1]",
        b"\xff\xfe\x00",
        b"\x89PNG\x81\x00",
        b"[" * 100_000,
        b" " * (MAX_FILE_BYTES + 1),
        b'{"volume": 900}',
    ],
    ids=range(7),
)
def test_the_original_of_a_faulty_file_is_never_lost(home, data):
    for number in (1, 2):
        file = opened(home, data)
        assert file.problems
        assert (home / "settings.json").read_bytes() == data
        file.save()
        file.save()
        assert (home / f"settings-original-{number}.json").read_bytes() == data
        assert SettingsFile().problems == []
    assert len(list(home.iterdir())) == 3


def test_a_save_that_fails_leaves_the_old_file(home, monkeypatch):
    file = opened(home, TEXT.encode())

    def disk_full(handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        file.save()
    assert [path.read_text("utf-8") for path in home.iterdir()] == [TEXT]


WORDS = (
    st.sampled_from([*Settings.__struct_fields__, "checkup", "lastcard", "hand_size", "\ud800"]) | st.text()
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=9) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)


@pytest.mark.slow
@given(st.dictionaries(WORDS, VALUES))
def test_any_json_gives_a_table_that_can_be_dealt(home, values):
    file = opened(home, values)
    assert file.settings.setup().deal().legal_moves()
    assert all(problem.isprintable() for problem in file.problems)
    file.save()
    assert SettingsFile().settings == file.settings


def test_the_settings_offer_every_back_and_theme_there_is():
    (backs,) = [field.type for field in msgspec.structs.fields(Settings) if field.name == "card_back"]
    assert get_args(backs) == BACKS
    assert set(THEMES) == {path.stem for path in (ASSETS / "themes").iterdir()}


def test_two_copies_keep_each_others_changes():
    one, other = SettingsFile(), SettingsFile()
    one.settings.presets.append(Preset("Ours", "eights", {"specials": True}))
    one.save()
    other.settings.volume = 10
    other.save()
    assert SettingsFile().settings == Settings(presets=one.settings.presets, volume=10)


def test_two_copies_keep_each_others_presets_rules_names_and_deletions():
    first = SettingsFile()
    first.settings.presets = [Preset("Old", "eights", {"draw_limit": 1})]
    first.save()
    files = SettingsFile(), SettingsFile()
    for seat, (game, options) in enumerate([("eights", {"specials": True}), ("points", {"target": 200})]):
        settings = files[seat].settings
        settings.presets = [*settings.presets[:seat], Preset("Ours", game, options)]
        settings.rules[game], settings.turn_seconds[game] = options, 10
        settings.lessons_offered.append(game)
        settings.rename(seat, game)
    for file in files * 2:
        file.save()
    both = SettingsFile().settings
    assert (
        [preset.of for preset in both.presets] == both.names == both.lessons_offered == ["eights", "points"]
    )
    assert [*both.rules] == [*both.turn_seconds] == ["eights", "points"]


def test_a_fault_made_while_the_game_is_open_is_reported_once_and_the_file_is_kept(home):
    opened(home, {"volume": 30})
    data = PlayerData(SettingsFile())
    (home / "settings.json").write_text('{"volume": 40,, }')
    for _ in range(2):
        data.save_settings()
        data.library.flush()
    (message,) = data.library.problems.messages
    assert "line 1" in message
    assert "settings-original-1.json" in message
    assert (home / "settings-original-1.json").read_text() == '{"volume": 40,, }'


def test_a_fault_that_was_reported_at_the_start_is_not_reported_again_by_a_save(home):
    assert opened(home, {"volume": "loud"}).save() == ""


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
def test_a_link_to_a_missing_file_is_a_fault_and_does_not_widen_hosting(home):
    home.mkdir()
    (home / "settings.json").symlink_to(home / "unplugged" / "settings.json")
    file = SettingsFile()
    assert (file.settings.host_on, file.is_unreadable) == ("127.0.0.1", True)


def test_a_version_in_quotes_is_called_a_wrong_value(home):
    assert opened(home, {"version": "1"}).problems == ["Line 1: version can’t be '1', so that is left out."]
