import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from lastcard_gui.storage.edited_json import EditedJson
from lastcard_gui.storage.files import UnreadableFile

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@given(st.text(st.characters(exclude_categories=["C"]), max_size=20), st.sampled_from(UNICODE))
@example("éééééééééééé", "utf-8")
@example("ÃÂ", "utf-8")
@example("À¡Àć", "utf-16-le")
@example("Sofía’s €", "cp1252")
@example("# coding: cp1252 é", "utf-8")
def test_any_name_is_read_exactly_in_any_promised_encoding(name, encoding):
    text = json.dumps({"names": [name]}, ensure_ascii=False, separators=",:")
    assert EditedJson(text.encode(encoding)).value == {"names": [name]}


@pytest.mark.parametrize(
    "text",
    [
        '{/* "volume": 90, */ "volume": 20}',
        '{// "volume": 90,\r\n"volume": 20,}',
        '{"Volume" /* : { */ : 20}',
        "{VOLUME: 20}",
    ],
)
def test_comments_trailing_commas_and_the_case_of_keys_change_nothing(text):
    assert EditedJson(text.encode()).value == {"volume": 20}


def test_what_looks_like_syntax_inside_a_string_is_text():
    value = {"a": 'x", "a": {//', "b": [{"a": "\\"}, {"a": "/* '"}]}
    assert EditedJson(json.dumps(value).encode()).value == value


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('{\n"volume": 050\n}', 2, "'050' is not expected"),
        ('{\r\n"muted": true\r\n"volume": 5}', 3, "commas"),
        ('{\r"muted": True}', 2, "'True}' is not expected"),
        ('{"names": ["Ọláyínká😀"],\n\n"server": "x\n}', 3, "unfinished"),
        ('{"volume": 5,\n"volume": 9}', 2, "'volume' is given twice"),
        ('{"rules": {"points": {},\n\n"POINTS": {}}}', 3, "'points' is given twice"),
        ('{"a":' + "\n" * 40_000 + "x", 40_001, "'x' is not expected"),
        ("[" * 100_000, 1, "too many brackets"),
        ("", 1, "cut short"),
    ],
    ids=range(9),
)
def test_what_cannot_be_read_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(UnreadableFile) as refused:
        EditedJson(text.encode())
    assert (f"at line {line}:" in str(refused.value), cause in str(refused.value)) == (True, True), (
        refused.value
    )


@given(st.binary(max_size=30) | st.text('{}[]:,"\\/*u0aeI-.x\n', max_size=20).map(str.encode))
def test_anything_is_either_read_or_refused_in_words_that_can_be_shown(data):
    try:
        EditedJson(data)
    except UnreadableFile as error:
        assert str(error).isprintable()
