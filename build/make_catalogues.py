"""Brings each catalogue in assets/translations up to date with the source, and compiles it."""

import io
import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from lastcard_gui import __version__

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "assets" / "translations"


def template() -> Catalog:
    catalogue = Catalog(project="Last Card")
    keywords = {**extract.DEFAULT_KEYWORDS, "N_": None}
    for file, _line, message, _comments, context in extract.extract_from_dir(
        ROOT / "lastcard_gui", keywords=keywords
    ):
        catalogue.add(message, locations=[(Path(file).as_posix(), 0)], context=context)
    return catalogue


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
