import ast
from pathlib import Path
from string import Formatter

import pytest

from lastcard_gui.storage.languages import FOLDER, language_names, use_language
from lastcard_gui.text.local import _
from make_catalogues import compiled, read, template

ROOT = Path(__file__).parents[2]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for _words, name, _spec, _conversion in Formatter().parse(text) if name}


@pytest.fixture(scope="module")
def messages():
    return [message for message in template() if message.id]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_has_every_message_with_its_placeholders_and_is_compiled(path, messages):
    catalogue, faulty = read(path), []
    for message in messages:
        found = catalogue.get(message.id, message.context)
        wanted = [*map(fields, forms(message.id))]
        if (
            not found
            or found.fuzzy
            or not all(each and fields(each) in wanted for each in forms(found.string))
        ):
            faulty.append(message.id)
    assert faulty == []
    assert path.with_suffix(".mo").read_bytes() == compiled(catalogue)


@pytest.mark.slow
def test_extraction_misses_nothing(messages):
    """Before Python 3.12, Babel does not see into f-strings."""
    sources = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "lastcard_gui").rglob("*.py"))
    calls = [node for source in sources for node in ast.walk(source) if isinstance(node, ast.Call)]
    marked = [call.args[0] for call in calls if getattr(call.func, "id", "") in ("_", "N_")]
    assert {each.value for each in marked if isinstance(each, ast.Constant)} - {
        each.id for each in messages
    } == set()


@pytest.mark.parametrize(
    ("choice", "environment", "desktop", "word"),
    [
        ("system", {"LANG": "es_AR.UTF-8"}, [], "Salir"),
        ("system", {"LANGUAGE": "mi:es", "LANG": "en_NZ"}, [], "Salir"),
        ("system", {"LC_ALL": "en_NG", "LANG": "es_ES"}, ["es"], "Quit"),
        ("system", {}, ["yo", "es"], "Salir"),
        ("system", {"LANG": "C"}, [], "Quit"),
        ("en", {"LANG": "es_MX"}, [], "Quit"),
        ("es", {"LANG": "en_NZ"}, [], "Salir"),
    ],
)
def test_the_language_is_the_one_chosen_or_else_the_systems(monkeypatch, choice, environment, desktop, word):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    use_language(choice, desktop)
    assert _("Quit") == word
    assert language_names().items() >= {("en", "English"), ("es", "Español")}
