"""Find a game that earns each of the tour's stars: `python build/find_tour_stars.py [STOP/TABLE]...`.

The games are played by the `tour` benchmark's stand-in against each table's own computers, and written to
tests/tour/stars.json. Name the tables that have changed, and the others' games are kept.
"""

import json
import sys
from itertools import islice
from pathlib import Path

import msgspec

from lastcard_gui.host.record import Record
from lastcard_gui.storage.tour_file import shipped_tour
from lastcard_gui.tournaments.tour.progress import Stars
from lastcard_gui.tournaments.tour.stops import Table

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT))

from benchmarks.tour import tries  # noqa: E402

FILE = ROOT / "tests" / "tour" / "stars.json"
SEED = 1
MOST_TRIES = 2000


def games_for(table: Table) -> list[dict[str, object]]:
    """Games that between them earn all three stars, with none that the others make needless."""
    found: list[tuple[Record, Stars]] = []
    earned = Stars()
    for record, stars in islice(tries(table, SEED), MOST_TRIES):
        if stars.without(earned).total:
            found = [*(game for game in found if game[1].without(stars).total), (record, stars)]
            earned = earned.merged(stars)
        if all(earned):
            return [_described(table, *game) for game in found]
    sys.exit(f"{table.key}: {MOST_TRIES} tries earned only {earned}")


def _described(table: Table, record: Record, stars: Stars) -> dict[str, object]:
    return {
        "table": table.key,
        "stars": stars,
        "opponents": [[seat.level, seat.lapses] for seat in record.setup.seats[1:]],
        "rules": table.rules,
        "seed": f"{record.setup.seed:x}",
        "moves": ",".join(record.moves),
    }


def main(keys: list[str]) -> None:
    tables = {table.key: table for table in shipped_tour().tables()}
    if unknown := sorted({*keys} - tables.keys()):
        sys.exit(f"The tour has no table called {unknown[0]}. The first is {next(iter(tables))}.")
    kept = json.loads(FILE.read_bytes()) if keys else []
    games: list[dict[str, object]] = []
    for key, table in tables.items():
        is_wanted = key in keys or not keys
        games += games_for(table) if is_wanted else [game for game in kept if game["table"] == key]
    FILE.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, games)) + b"\n]\n")
    print(f"{FILE}: {len(games)} games")


if __name__ == "__main__":
    main(sys.argv[1:])
