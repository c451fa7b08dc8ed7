"""The web page's card sheets and translations."""

import json
import re
from xml.etree import ElementTree

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

import make_sheets
from lastcard_gui.engine.cards import PACKS
from lastcard_gui.net.server.page_files import WEB, page_file
from lastcard_gui.net.server.page_words import words_file
from lastcard_gui.storage.languages import languages
from make_catalogues import JAVASCRIPT_OPTIONS


@pytest.mark.slow
def test_the_sheets_are_what_their_script_makes():
    committed = {path.name: path.read_text("utf-8") for path in make_sheets.FOLDER.iterdir()}
    stale = [name for name, text in make_sheets.files().items() if committed.pop(name, "") != text]
    assert not (stale or committed), "run build/make_sheets.py"


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_a_packs_sheet_has_a_different_picture_for_each_card_and_needs_no_font_or_style(pack):
    text = page_file(f"static/cards/{pack.art}.svg").content.decode()
    symbols = ElementTree.fromstring(text).findall("{*}symbol")
    pictures = {each.get("id"): b"".join(map(ElementTree.tostring, each)) for each in symbols}
    wanted = {*map(str, pack.cards + pack.wilds), "back", *(f"sign-{suit}" for suit in pack.suits)}
    assert wanted | ({"joker"} if not pack.wilds else set()) <= {*pictures}
    assert len({*pictures.values()}) == len(pictures)
    assert not re.search("<text|style|currentColor", text)


def test_the_server_finds_the_same_strings_in_the_page_as_the_catalogues_do():
    keywords, marked = {**DEFAULT_KEYWORDS, "N_": None}, set()
    for path in WEB.rglob("*.js"):
        for _line, message, _comments, context in extract_from_file(
            "javascript", path, keywords, options=JAVASCRIPT_OPTIONS
        ):
            english = message if isinstance(message, str) else message[0]
            marked.add(f"{context}|{english}" if context else english)
    assert marked
    assert {*json.loads(page_file("static/words/es.json").content)["words"]} == marked


def test_plurals_contexts_and_quotes_are_translated():
    script = r"""_("Quit"); ngettext(
        "{count} card", "{count} cards", 3); pgettext("the name of this language", "English");
        _('a "b" c\'s'); not_("Rules")"""
    assert json.loads(words_file("es", [script]))["words"] == {
        "Quit": "Salir",
        "{count} card": ["{count} carta", "{count} cartas"],
        "the name of this language|English": "Español",
        'a "b" c\'s': 'a "b" c\'s',
    }


def test_the_pages_two_plural_forms_are_enough_for_every_language():
    for language in languages().values():
        assert len({language.ngettext("{count} card", "{count} cards", n) for n in (0, *range(2, 200))}) == 1
