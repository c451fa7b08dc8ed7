"""Whole games that the release played. Today's engine must play them the same, move for move."""

import gzip
import json
from pathlib import Path

import pytest

from lastcard_gui.engine import new_game
from lastcard_gui.storage.games import record_file
from tests.released.transcript import as_released, step

RECORDS = sorted((Path(__file__).parent / "games").glob("*.json"))


def transcript_of(record):
    return [*map(json.loads, gzip.decompress(record.with_suffix(".jsonl.gz").read_bytes()).splitlines())]


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_every_move_has_the_same_choices_refusals_views_and_events(path):
    record = json.loads(path.read_bytes())
    game = new_game(record["game"], len(record["seats"]), int(record["seed"], 16), record["rules"])
    for number, (move, released) in enumerate(zip(record["moves"], transcript_of(path), strict=True), 1):
        assert as_released(step(game, move), released) == released, f"move {number}"
    assert game.winners == record["result"]["winners"]


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_replays_to_its_snapshot_and_is_written_back_whole(path):
    stored, released = record_file.read(path), json.loads(path.read_bytes())
    assert stored.record.snapshot
    assert record_file.replay_record(stored.record).is_whole
    assert as_released(json.loads(record_file.encode(stored)), released) == released


@pytest.mark.parametrize("game", ["lastcard", "colours", "checkup", "points", "ultima", "eights"])
def test_the_records_reach_reshuffles_and_in_matches_those_of_later_deals(game):
    hands_reshuffled = set()
    for path in (path for path in RECORDS if path.stem.startswith(game)):
        kinds = [event["type"] for each in transcript_of(path) for event in each["events"]]
        hands_reshuffled |= {
            kinds[:at].count("Dealt") for at, kind in enumerate(kinds) if kind == "Reshuffled"
        }
    assert hands_reshuffled - ({0} if game in ("points", "ultima") else set())
