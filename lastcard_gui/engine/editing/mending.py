"""Repairs the parts of a game that depended on something which has been changed."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from ..cards import Card
from ..definition import PLAIN, Effect, entry_for
from ..files.faults import Fault
from ..files.game_file import GameFile, Switch
from .names import cards_called, narrowed
from .powers import ANSWER_LISTS, PICK_UP_LISTS


def mended(file: GameFile, before: GameFile) -> GameFile:
    """Lists lose the cards that no longer belong in them, and switches lose the cards that now clash."""
    never_start = narrowed(file, file.never_start, lambda card: True)
    file = replace(file, cards=mended_entries(file, file.cards), never_start=never_start)
    switches = {}
    for key, switch in file.switches.items():
        old = before.switches[key]
        entries = _entries_that_fit(file, switch)
        if _does_something(file, entries) or not _does_something(before, old.cards):
            # The description would no longer be true of a switch that has lost a card.
            about = switch.about if entries.keys() == old.cards.keys() else ""
            switches[key] = replace(switch, about=about, cards=entries)
    gone = file.switches.keys() - switches.keys()
    rules = {key: value for key, value in file.rules.items() if key not in gone}
    return _without_clashing_defaults(replace(file, switches=switches, rules=rules))


def mended_entries(file: GameFile, entries: Mapping[str, Effect]) -> dict[str, Effect]:
    """The entries for cards that are in the pack, each with only the cards that belong in its lists."""
    kept = {name: effect for name, effect in entries.items() if cards_called(file, name)}
    return {name: _mended_effect(file, effect, kept) for name, effect in kept.items()}


def belongs_in(field: str, card: Card, entries: Mapping[str, Effect]) -> bool:
    """Only a pick-up card can answer a pick-up, and only another kind can cancel one."""
    entry = entry_for(card, entries)
    return field == "not_on" or bool((entry.as_answer or entry).pick_up) == (field in ANSWER_LISTS)


def _mended_effect(file: GameFile, effect: Effect, entries: Mapping[str, Effect]) -> Effect:
    return replace(effect, **_mended_keys(file, _lists_of(effect), entries))


def _lists_of(effect: Effect) -> dict[str, Any]:
    return {part: getattr(effect, part) for part in (*PICK_UP_LISTS, "not_on", "as_answer")}


def _mended_keys(file: GameFile, keys: Mapping[str, Any], entries: Mapping[str, Effect]) -> dict[str, Any]:
    result = dict(keys)
    for part, value in keys.items():
        if value and part == "as_answer":
            result[part] = _mended_effect(file, value, entries)
        elif value and part in (*PICK_UP_LISTS, "not_on"):
            result[part] = narrowed(file, value, partial(belongs_in, part, entries=entries))
    return result


def _entries_that_fit(file: GameFile, switch: Switch) -> dict[str, dict[str, Any]]:
    """As many of the switch's cards as can be played with it alone on."""
    wanted = {name: keys for name, keys in switch.cards.items() if cards_called(file, name)}
    if (whole := _playable(file, wanted)) is not None:
        return whole
    kept: dict[str, dict[str, Any]] = {}
    for name, keys in wanted.items():
        if _playable(file, kept | {name: keys}) is not None:
            kept[name] = keys
    return _playable(file, kept) or {}


def _playable(file: GameFile, entries: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]] | None:
    """A switch's entries with their lists mended, or None if they would still clash with the game."""
    effects = _laid_over(file, entries)
    entries = {name: _mended_keys(file, keys, effects) for name, keys in entries.items()}
    alone = replace(file, switches={"alone": Switch(cards=entries)})
    return None if _clashes(alone, {"alone": True}) else entries


def _laid_over(file: GameFile, entries: Mapping[str, Mapping[str, Any]]) -> dict[str, Effect]:
    return file.cards | {name: replace(file.cards.get(name, PLAIN), **keys) for name, keys in entries.items()}


def _does_something(file: GameFile, entries: Mapping[str, Mapping[str, Any]]) -> bool:
    effects = _laid_over(file, entries)
    cards = (card for name in entries for card in cards_called(file, name))
    return any(entry_for(card, effects) != entry_for(card, file.cards) for card in cards)


def _without_clashing_defaults(file: GameFile) -> GameFile:
    """Of two switches that are on and cannot be on together, the later is turned off."""
    if not _clashes(file, {}):
        return file
    chosen = dict.fromkeys(file.switches, False)
    for key in file.switches:
        chosen[key] = bool(file.rules.get(key)) and not _clashes(file, chosen | {key: True})
    return replace(file, rules={key: value for key, value in file.rules.items() if chosen.get(key, True)})


def _clashes(file: GameFile, chosen: Mapping[str, bool]) -> bool:
    try:
        file.define(2, chosen)
    except Fault:
        return True
    return False
