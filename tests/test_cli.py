import json
import os
import subprocess
import sys

import pytest

from lastcard_gui import __version__, cli
from lastcard_gui.app import App
from lastcard_gui.engine import write_game
from lastcard_gui.storage.settings.file import SettingsFile
from tests.helpers import BACH_RULES


@pytest.fixture
def table_for(monkeypatch):
    """The table that a command line would open."""
    monkeypatch.setattr(cli, "_open_window", lambda file, setup, known_deal: setup)
    return lambda line: cli.main(line.split())


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("dance", "dance"),
        ("play --game snap", "snap"),
        ("play --game nowhere.toml", "nowhere.toml"),
        ("play --game own-0123456789abcdef0123456789abcdef", "there is no"),
        ("play --game .", "not a file"),
        ("play --game README.md", "line"),
        ("play --opponents 8", "--opponents"),
        ("play --opponents 0", "players"),
        ("play --humans 4 --opponents 5", "players"),
        ("play --humans two", "--humans"),
        ("play --level grandmaster", "grandmaster"),
        ("play --seed x", "--seed"),
        ("replay", "FILE"),
        ("replay nowhere.json", "no such file"),
        ("replay .", "not a file"),
        ("replay README.md", "at line 1"),
        ("play --rule jokers", "KEY=VALUE"),
        ("play --rule jokers=maybe", "false, true"),
        ("play --game checkup --rule packs=2", "packs"),
        ("play --opponents 7 --rule hand_size=7", "up to 6"),
        ("simulate --game checkup", "--bots"),
        ("simulate --game checkup --bots normal", "players"),
        ("simulate --game checkup --bots normal,genius", "genius"),
        ("simulate --game checkup --bots easy,easy --games 0", "--games"),
        ("simulate --game checkup --bots easy,easy --jobs -1", "--jobs"),
        ("simulate --game checkup --bots easy,easy --rule plain_ranks=1,3", "plain_ranks"),
    ],
)
def test_a_bad_argument_gets_one_line(line, named, capsys, table_for):
    with pytest.raises(SystemExit) as stop:
        table_for(line)
    out, error = capsys.readouterr()
    assert (stop.value.code, out, error.count("\n")) == (2, "", 1)
    assert named in error


def test_play_changes_the_saved_settings_for_one_table_only(table_for):
    file = SettingsFile()
    file.settings.names, file.settings.rules = ["Femi"], {"checkup": {"hand_size": 3}}
    file.save()
    setup = table_for(
        "play --game checkup --humans 2 --opponents 1 --level easy --seed 7 --rule plain_ranks=8,1"
    )
    assert [(seat.name, seat.level) for seat in setup.seats] == [
        ("Femi", None),
        ("Player 2", None),
        ("Tama", "easy"),
    ]
    assert (setup.seed, setup.rules) == (7, {"hand_size": 3, "plain_ranks": (1, 8)})
    assert (setup.turn_seconds, setup.game_seconds) == (20, 25 * 60)
    assert SettingsFile().settings == file.settings


@pytest.fixture
def game_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "bach.toml").write_text(BACH_RULES)
    return path


def test_people_without_names_are_named_in_the_windows_language(table_for, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    assert [seat.name for seat in table_for("play --humans 2").seats[:2]] == ["Jugador 1", "Jugador 2"]


def test_play_brings_a_file_in_once_and_then_takes_its_id(game_file, home, monkeypatch):
    def open_and_close(file, setup, known_deal):
        app = App(file, setup)
        app.shell.close()
        app.window.destroy()
        return setup

    monkeypatch.setattr(cli, "_open_window", open_and_close)
    first = cli.main(["play", "--game", "bach.toml", "--rule", "mean_queen=true"])
    assert (first.game_file, first.rules) == (BACH_RULES, {"mean_queen": True})
    assert (SettingsFile().settings.game, SettingsFile().settings.rules) == (first.game, {})
    assert [cli.main(["play", "--game", game]).game for game in ("bach.toml", first.game)] == [first.game] * 2
    assert [path.stem for path in (home / "own-games").iterdir()] == [first.game]


@pytest.mark.parametrize("command", ["play", "simulate --bots easy,easy"])
@pytest.mark.parametrize(
    ("contents", "more", "named"),
    [
        (
            BACH_RULES.replace("skip", "skips").encode(),
            "",
            "cards.8: 'skips' is not known here; did you mean skip?",
        ),
        (BACH_RULES.encode("utf-16"), "", "UTF-16"),
        (BACH_RULES.encode() + b"#" * 2**16, "", "64 KiB"),
        (BACH_RULES.encode(), "--rule mean_king=true", "Bach rules has no rule 'mean_king'"),
    ],
    ids=["key", "encoding", "size", "rule"],
)
def test_a_bad_file_gets_one_line_and_changes_nothing(
    game_file, home, table_for, capsys, command, contents, more, named
):
    game_file.write_bytes(contents)
    with pytest.raises(SystemExit) as stop:
        table_for(f"{command} --game bach.toml {more}")
    out, error = capsys.readouterr()
    assert (stop.value.code, out, error.count("\n"), home.exists()) == (2, "", 1, False)
    assert named in error


def test_play_says_when_the_table_differs_from_the_rules(game_file, table_for, capsys):
    game_file.write_text(f"{BACH_RULES}[rules]\nhand_size = 15\njump_in = true\n")
    setup = table_for("play --game bach.toml --humans 2 --opponents 2")
    error = capsys.readouterr().err
    assert setup.rules == {"hand_size": 10, "jump_in": False}
    assert ("only 10 cards each" in error, "jump_in is off" in error) == (True, True)


@pytest.mark.slow
def test_simulate_plays_a_file_like_the_game_it_was_written_from_and_stores_nothing(game_file, home, capsys):
    game_file.write_text(write_game("maumau"), "utf-8")
    reports = []
    for game in ("maumau", "bach.toml", "bach.toml --jobs 2"):
        line = f"simulate --game {game} --rule nine_reverses=true --bots random,easy,easy --games 30"
        assert cli.main([*line.split(), "--seed", "3", "--json"]) == 0
        reports.append(capsys.readouterr().out)
    assert (len({*reports}), home.exists()) == (1, False)


def test_simulate_gives_the_same_report_with_any_number_of_jobs(capsys):
    reports = []
    for jobs in "12":
        line = f"simulate --game colours --bots random,normal,easy --games 31 --seed 3 --json --jobs {jobs}"
        assert cli.main(line.split()) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert reports[0] == reports[1]
    bots = reports[0]["bots"]
    assert (reports[0]["games"], [bot["name"] for bot in bots]) == (31, ["random", "normal", "easy"])
    assert sum(bot["win_rate"] for bot in bots) == pytest.approx(1)
    assert all(bot["ci95"][0] < bot["win_rate"] < bot["ci95"][1] for bot in bots)


@pytest.mark.parametrize(
    ("line", "said"), [("--version", __version__), ("play --help", "star_eight_skips_two")]
)
def test_it_describes_itself(line, said, capsys):
    with pytest.raises(SystemExit) as stop:
        cli.main(line.split())
    assert stop.value.code == 0
    assert said in capsys.readouterr().out


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_clear_line():
    bare = {"LASTCARD_HOME": os.environ["LASTCARD_HOME"]}
    done = subprocess.run([sys.executable, "main.py"], env=bare, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "cannot open a window" in done.stderr


def test_a_game_alone_means_play(table_for):
    assert table_for("--game maumau").game == "maumau"
