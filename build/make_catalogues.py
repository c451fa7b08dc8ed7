"""Brings each catalogue in assets/translations up to date with the source, and compiles it."""

import io
import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from lastcard_gui import __version__
from lastcard_gui.engine import read_game
from lastcard_gui.engine.files.game_file import GameFile
from lastcard_gui.engine.games.from_files import FOLDER as GAME_FILES
from lastcard_gui.storage.tour_file import TOUR_FILE, shipped_tour

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "assets" / "translations"
JAVASCRIPT_OPTIONS = {"jsx": False, "parse_template_string": True}


def template() -> Catalog:
    catalogue = Catalog(project="Last Card")
    keywords = {**extract.DEFAULT_KEYWORDS, "N_": None}
    methods = [("**.py", "python"), ("web/**.js", "javascript")]
    for file, _line, message, _comments, context in extract.extract_from_dir(
        ROOT / "lastcard_gui", methods, {"web/**.js": JAVASCRIPT_OPTIONS}, keywords
    ):
        catalogue.add(message, locations=[(Path(file).as_posix(), 0)], context=context)
    for path in sorted(GAME_FILES.glob("*.toml")):
        for message in filter(None, words_of(read_game(path.read_text("utf-8")))):
            catalogue.add(message, locations=[(path.relative_to(ROOT / "lastcard_gui").as_posix(), 0)])
    for message in filter(None, words_of_tour()):
        catalogue.add(message, locations=[(f"assets/{TOUR_FILE.name}", 0)])
    return catalogue


def words_of_tour() -> list[str]:
    tour = shipped_tour()
    stops = [words for stop in tour.stops for words in (stop.name, stop.about)]
    return stops + [table.rules_in_words for table in tour.tables()]


def words_of(game: GameFile) -> list[str]:
    """What players read of a shipped game's file. Its call stays in its own language."""
    words = [game.name, game.about, *(effect.title for effect in game.cards.values())]
    for switch in game.switches.values():
        words += [switch.title, switch.about, *(keys.get("title", "") for keys in switch.cards.values())]
    return words


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


def main(new: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in new)}):
        catalogue = (
            read(path)
            if path.exists()
            else Catalog(path.stem, project="Last Card", header_comment="", fuzzy=False)
        )
        catalogue.version = __version__
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(path)))
        missing = sum(
            not all([each.string] if isinstance(each.string, str) else each.string or [""])
            for each in catalogue
        )
        print(f"{path.name}: {len(catalogue)} messages, {missing} still to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
