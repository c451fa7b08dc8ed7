"""Changes to a game as a whole: its words, its pack, and the defaults of its house rules."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from ...typed_text import letters
from ..cards import PACKS
from ..definition import Effect
from ..files.faults import Fault
from ..files.game_file import GameFile
from ..files.write import text_of
from ..games import as_file
from ..house_rules import CALL_FINE, FOR_FILES, SPARE_CARDS
from ..options import Value
from ..variant import Variant
from ..words import N_
from .mending import mended
from .names import ranks_of
from .titles import fitting_title, is_typed

LONGEST = {"name": 60, "about": 400, "call": 24, "title": 60}  # in characters, as a file allows
MOST_JOKERS = 4

_USUAL = {option.key: option.default for option in FOR_FILES}
# What the colour packs have printed on their cards.
_PRINTED = {
    "skip": Effect(N_("Skip"), skip=1),
    "reverse": Effect(N_("Reverse"), reverse=True),
    "draw2": Effect(N_("Draw 2"), pick_up=2, answered_by=("draw2",)),
    "draw3": Effect(N_("Draw 3"), pick_up=3, answered_by=("draw3",)),
    "wild4": Effect(N_("Wild Four"), wild=True, names_suit=True, pick_up=4),
}


def starting_file(game: Variant, rules: Mapping[str, Value]) -> GameFile:
    """A shedding game as a file, with as many of these house rules for its defaults as it can have."""
    file = as_file(game, fitted := game.fitted(2, rules))
    for key in rules.keys() - fitted.keys():
        with suppress(Fault):
            file = with_rules(file, {key: rules[key]})
    return file


def text_as_played(game: Variant, rules: Mapping[str, Value]) -> str:
    """An own game's file with these house rules in it. If none differs, it keeps its comments and layout."""
    return game.text if game.values(rules) == game.values({}) else text_of(starting_file(game, rules))


def cleaned(field: str, typed: str) -> str:
    """Typed text as a file would give it back."""
    return "".join(letters(typed))[: LONGEST[field]].strip()


def with_words(file: GameFile, field: str, typed: str) -> GameFile:
    """Change the game's `name`, `about` or `call`."""
    words = cleaned(field, typed)
    if field == "name" and not words:
        raise Fault(field, N_("Type a name first."))
    return replace(file, **{field: words})


def with_rules(file: GameFile, changes: Mapping[str, Value]) -> GameFile:
    """Change the defaults of house rules and switches."""
    rules = {**file.rules, **changes}
    return _checked(
        replace(file, rules={key: each for key, each in rules.items() if each != _USUAL.get(key, False)})
    )


def with_choices(file: GameFile, changes: Mapping[str, Value]) -> GameFile:
    """Like `with_rules`, but catching brings the call and a fine to a game that has no call."""
    if changes.get("missed_call") == "catch" and not file.has_call:
        return with_rules(replace(file, has_call=True), {**changes, "call_fine": CALL_FINE.default})
    return with_rules(file, changes)


def with_key(file: GameFile, key: str, value: Any) -> GameFile:
    """Change one of the rules that a file gives outright, such as `draw_limit`."""
    file = replace(file, **{key: value})
    if key == "target" and not value:
        file = replace(file, caught_joker_loses=False)
    if key == "has_call" and not value:
        return with_rules(file, {"call_fine": 0, "missed_call": "fine"})
    return _with_a_deal_that_fits(file) if key in ("two_packs_from", "hand_size_for_two") else _checked(file)


def with_pack(file: GameFile, pack: str) -> GameFile:
    """Ranks that both packs have keep their powers, and a card with a power printed on it gets that."""
    jokers = 0 if PACKS[pack].wilds else file.jokers
    changed = _with_cards(file, pack, jokers)
    new_ranks = [rank for rank in ranks_of(changed) if rank not in ranks_of(file)]
    cards = {name: _in_words_of(changed, file, effect) for name, effect in changed.cards.items()}
    printed = {rank: _PRINTED[rank] for rank in new_ranks if rank in _PRINTED}
    return mended(replace(changed, cards=cards | printed), changed)


def why_no_jokers(file: GameFile) -> str:
    """The reason, untranslated, or "" if the pack can take jokers."""
    return N_("This pack has wild cards of its own, and takes no jokers.") if PACKS[file.pack].wilds else ""


def with_jokers(file: GameFile, jokers: int) -> GameFile:
    if jokers and (reason := why_no_jokers(file)):
        raise Fault("jokers", reason)
    return _with_cards(file, file.pack, jokers)


def _with_cards(file: GameFile, pack: str, jokers: int) -> GameFile:
    stand_in = file.jokers_stand_in and pack == "french" and jokers > 0
    changed = replace(file, pack=pack, jokers=jokers, jokers_stand_in=stand_in)
    if file.jokers_stand_in and not stand_in and "joker" in file.cards:
        joker = replace(file.cards["joker"], wild=True, names_suit=True)
        changed = replace(changed, cards=file.cards | {"joker": joker})
    return _with_a_deal_that_fits(mended(changed, file))


def _in_words_of(file: GameFile, before: GameFile, effect: Effect) -> Effect:
    """A title such as "Change of suit" follows the pack, unless a player typed it."""
    if is_typed(effect.title) or effect.title != fitting_title(before, effect, False):
        return effect
    return replace(effect, title=fitting_title(file, effect, False))


def _most_for_two(file: GameFile) -> int:
    return (len(file.define(2, {}).cards) - SPARE_CARDS) // 2


def _with_a_deal_that_fits(file: GameFile) -> GameFile:
    most = _most_for_two(file)
    if file.hand_size_for_two:
        return replace(file, hand_size_for_two=min(file.hand_size_for_two, most))
    return with_rules(file, {"hand_size": min(file.define(2, {}).hand_size, most)})


def _checked(file: GameFile) -> GameFile:
    if file.define(2, {}).hand_size > _most_for_two(file):
        raise Fault("hand_size", N_("two hands must leave {count} cards of the pack"), count=SPARE_CARDS)
    return file
