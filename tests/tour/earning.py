"""The games in stars.json, which between them earn every star. build/find_tour_stars.py writes that file."""

import json
from pathlib import Path

from lastcard_gui.host.record import Record, Seat
from lastcard_gui.host.results import result_of
from lastcard_gui.host.trace import Trace
from lastcard_gui.storage.tour_file import shipped_tour

GAMES = json.loads(Path(__file__).with_name("stars.json").read_bytes())
TABLES = {table.key: table for table in shipped_tour().tables()}


def record_of(game, profile=""):
    """The finished game, played again from the table's own set-up."""
    person = Seat(profile or "You", profile=profile)
    setup = shipped_tour().setup(TABLES[game["table"]], person, int(game["seed"], 16))
    record = Record(setup, game["moves"].split(","))
    record.result = result_of(Trace(record).game, ())
    return record


def won_at(key, profile=""):
    return record_of(next(game for game in GAMES if game["table"] == key and game["stars"][0]), profile)
