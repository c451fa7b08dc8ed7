import json
import os
import subprocess
import sys

import pytest

from lastcard_gui import __version__, cli
from lastcard_gui.storage.settings.file import SettingsFile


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
