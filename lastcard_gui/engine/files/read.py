"""Turns the text of a game file into a `GameFile`, or into one `Fault` that names the key."""

import re
import tomllib
from collections.abc import Collection
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.inspect import BoolType, IntType, LiteralType, StrType, UnionType, type_info
from msgspec.structs import fields, replace

from ...typed_text import letters
from ..cards import JOKER, PACKS
from ..definition import Effect, Names, TableRules, cards_of
from ..house_rules import FOR_FILES, SPARE_CARDS
from ..options import Value
from ..words import N_
from .faults import Fault, misspelt, quoted, unknown
from .game_file import GameFile, Switch

VERSION = 1
MAX_BYTES = 64 * 1024
MAX_SWITCHES = 40  # so that a table's house rules always fit in one message

_SWITCH_KEY = re.compile(r"[a-z0-9_-]{1,40}")
_STRINGS_AND_COMMENTS = re.compile(
    r'''"""(?:\\.|.)*?(?:"""|\Z)|'{3}.*?(?:'{3}|\Z)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|\#[^\n]*''', re.DOTALL
)
_LONG_DOTTED_KEY = re.compile(r"(?:\.[^.=,\n]*){9}")
_LETTERS_OF_RANKS = {"ace": "A", "jack": "J", "queen": "Q", "king": "K"}
_FROM_ONE = ("skip", "rivals_draw", "pick_up")  # only a switch may set these to 0, to take a power away


def _types(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


_type_info = cache(type_info)
_FILE_TYPES, _SWITCH_TYPES, _EFFECT_TYPES = _types(GameFile), _types(Switch), _types(Effect)


def read_game(text: str) -> GameFile:
    """Raises a ValueError that names the key at fault."""
    file = parse_game(text)
    check_game(file)
    return file


def check_game(file: GameFile) -> None:
    """A game must be playable with no switch, with each alone, and with its defaults. Raises a Fault."""
    all_off = dict.fromkeys(file.switches, False)
    for chosen in (all_off, *(all_off | {key: True} for key in file.switches), {}):
        file.define(2, chosen)
    for_two = file.define(2, {})
    if len(for_two.cards) - 2 * for_two.hand_size < SPARE_CARDS:
        key = "hand_size_for_two" if file.hand_size_for_two else "rules.hand_size"
        raise Fault(key, N_("two hands must leave {count} cards of the pack"), count=SPARE_CARDS)


def parse_game(text: str) -> GameFile:
    """Checks each key on its own, but not that they agree with each other."""
    document = _toml(text)
    version = next((value for key, value in document.items() if key.lower() == "version"), VERSION)
    if type(version) is not int or version != VERSION:
        raise Fault("version", N_("it must be 1; this game may be from a newer version of Last Card"))
    table = _table(document, "", ["version", *_FILE_TYPES])
    table.pop("version", None)
    for key in ("name", "pack"):
        if key not in table:
            raise Fault(key, N_("it is missing"))
    pack = _one_of(table.pop("pack"), "pack", PACKS)
    jokers = _checked(table.pop("jokers", 0), "jokers", _FILE_TYPES["jokers"])
    cards = cards_of(TableRules(pack=pack, jokers=jokers))
    names = dict.fromkeys([*(card.rank for card in cards), *map(str, cards)])

    entries = _entries(table.pop("cards", {}), "cards", names, is_in_switch=False)
    switches = _switches(table.pop("switches", {}), names)
    rules = table.pop("rules", {})
    file = GameFile(
        pack=pack,
        jokers=jokers,
        cards={name: Effect(**keys) for name, keys in entries.items()},
        switches=switches,
        **{key: _value(value, key, _FILE_TYPES[key], names) for key, value in table.items()},
    )
    if not file.name:
        raise Fault("name", N_("it is missing"))
    return replace(file, rules=_rules(rules, file))


def _toml(text: str) -> dict[str, Any]:
    if not isinstance(text, str):
        raise Fault("", N_("a game file must be text"))
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise Fault("", N_("the file is too large: the limit is 64 KiB"))
    too_deep = Fault("", N_("the file is nested too deeply"))
    # The parser's time grows with the square of the number of parts in a dotted key.
    if _LONG_DOTTED_KEY.search(_STRINGS_AND_COMMENTS.sub("", text)):
        raise too_deep
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Fault("", N_("it is not valid TOML: {cause}"), cause=str(error)[-160:]) from None


def _table(value: object, key: str, known: Collection[str] | None) -> dict[str, Any]:
    """The table with its keys spelled as in `known`. If that is None, any key is taken in lower case."""
    if not isinstance(value, dict):
        raise Fault(key, N_("it must be a table of keys and values"))
    found = {}
    for typed, each in value.items():
        name = typed.lower() if known is None else _one_of(typed, key, known)
        if name in found:
            raise Fault(key, N_("{typed} is given twice"), typed=quoted(typed))
        found[name] = each
    return found


def _one_of(typed: object, key: str, known: Collection[str]) -> str:
    """The known word that was typed, in any letter case. A rank may be typed as a number."""
    if not (isinstance(typed, str) or (type(typed) is int and 0 <= typed < 1000)):
        raise Fault(key, N_("it must be text in quotes"))
    if (word := str(typed).strip()) in known:
        return word
    for name in known:
        if name.lower() == word.lower():
            return name
    if (letter := _LETTERS_OF_RANKS.get(word.lower(), "")) in known:
        raise misspelt(key, word, letter)
    if key == "rules" and word.lower() in _FILE_TYPES:
        raise Fault(key, N_("{typed} belongs at the top of the file, before any table"), typed=quoted(word))
    if word.lower() == JOKER.rank and "7" in known:
        raise Fault(key, N_("the pack has no jokers unless the key jokers adds them"))
    raise unknown(key, word, known)


def _entries(
    value: object, key: str, names: Collection[str], is_in_switch: bool
) -> dict[str, dict[str, Any]]:
    table = _table(value, key, names)
    return {name: _entry(each, f"{key}.{name}", names, is_in_switch) for name, each in table.items()}


def _entry(value: object, key: str, names: Collection[str], is_in_switch: bool) -> dict[str, Any]:
    known = [
        part for part in _EFFECT_TYPES if part != "as_answer" or not key.endswith(part)
    ]  # an answer has no answer of its own
    entry: dict[str, Any] = {}
    for part, each in _table(value, key, known).items():
        if part == "as_answer":
            entry[part] = Effect(**_entry(each, f"{key}.{part}", names, is_in_switch=False))
        elif part in _FROM_ONE:
            entry[part] = _checked(each, f"{key}.{part}", _EFFECT_TYPES[part], least=int(not is_in_switch))
        else:
            entry[part] = _value(each, f"{key}.{part}", _EFFECT_TYPES[part], names)
    return entry


def _switches(value: object, names: Collection[str]) -> dict[str, Switch]:
    table, switches = _table(value, "switches", None), {}
    if len(table) > MAX_SWITCHES:
        raise Fault("switches", N_("there may be {count} at most"), count=MAX_SWITCHES)
    for name, each in table.items():
        if not _SWITCH_KEY.fullmatch(name):
            words = N_("{typed} must be up to 40 letters, digits, hyphens and underscores")
            raise Fault("switches", words, typed=quoted(name))
        key = f"switches.{name}"
        if any(option.key == name for option in FOR_FILES):
            raise Fault(key, N_("a house rule already has this name"))
        parts = _table(each, key, _SWITCH_TYPES)
        cards = _entries(parts.pop("cards", {}), f"{key}.cards", names, is_in_switch=True)
        words_of = {
            part: _checked(text, f"{key}.{part}", _SWITCH_TYPES[part]) for part, text in parts.items()
        }
        switches[name] = Switch(cards=cards, **words_of)
    return switches


def _rules(value: object, file: GameFile) -> dict[str, Value]:
    options, rules = {option.key: option for option in file.options}, {}
    for name, each in _table(value, "rules", options).items():
        option, key = options[name], f"rules.{name}"
        rules[name] = _one_of(each, key, option.choices) if isinstance(option.default, str) else each
        if not option.offers(rules[name]):
            raise Fault(key, N_("it must be one of {choices}"), choices=option.spelled_values)
    return rules


def _value(value: object, key: str, kind: Any, names: Collection[str]) -> Any:
    if kind != Names:
        return _checked(value, key, kind)
    if not isinstance(value, list):
        raise Fault(key, N_('it must be a list of ranks or cards, such as ["2"]'))
    return tuple(dict.fromkeys(_one_of(each, key, names) for each in value))


def _checked(value: object, key: str, kind: Any, least: int = 0) -> Any:
    """A truth value, a number, a choice or a text, if it is of the type that its field declares."""
    info = _type_info(kind)
    info = info.types[0] if isinstance(info, UnionType) else info
    if isinstance(info, LiteralType):
        return _one_of(value, key, [*map(str, info.values)])
    try:
        checked = msgspec.convert(value, kind)
    except msgspec.ValidationError:
        checked = None
    if isinstance(info, IntType) and (checked is None or checked < least):
        words = N_("it must be a whole number from {least} to {most}")
        raise Fault(key, words, least=info.ge or least, most=info.le)
    if isinstance(info, BoolType) and checked is None:
        raise Fault(key, N_("it must be true or false"))
    if isinstance(info, StrType):
        if checked is None:
            raise Fault(key, N_("it must be text in quotes, of up to {most} letters"), most=info.max_length)
        return "".join(letters(checked)).strip()
    return checked
