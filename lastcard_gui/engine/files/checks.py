"""Finds the rules of a game that contradict each other. Each check raises a `Fault`."""

from ..cards import JOKER, PACKS, Card
from ..definition import Effect, GameDefinition, cards_of, entry_for
from ..words import N_
from .faults import Fault

_CLASH = N_("it cannot go with {other}")
_NEEDS = N_("it needs {other}")
_CANNOT_ANSWER = N_("{card} is not a pick-up card, so it cannot answer")

# For the pick-up cards and for the rest, each name that a list could give, with a card that it means.
_NamesByKind = dict[bool, dict[str, Card]]

_CHANGES_OF_TURN = ("skip", "reverse", "again", "rivals_draw")
_ABOUT_A_PICK_UP = (
    *("answered_by", "answered_in_suit_by", "cancelled_by"),
    *("answering", "ignores_wild_blocks", "challenge"),
)
_ALLOWED_IN_AN_ANSWER = {"title", "pick_up", "reverse", "singly", *_ABOUT_A_PICK_UP} - {"challenge"}


def check(definition: GameDefinition) -> None:
    _check_table(definition)
    names = _names_by_kind(definition)
    for name, effect in definition.effects.items():
        _check_effect(f"cards.{name}", effect)
        _check_lists(f"cards.{name}", effect, names)
        if answer := effect.as_answer:
            _check_answer(f"cards.{name}.as_answer", name, effect, answer)
            _check_lists(f"cards.{name}.as_answer", answer, names)


def _check_table(definition: GameDefinition) -> None:
    if definition.jokers and PACKS[definition.pack].wilds:
        raise Fault("jokers", N_("this pack has wild cards of its own, and takes no jokers"))
    if definition.jokers_stand_in and definition.pack != "french":
        raise Fault("jokers_stand_in", _NEEDS, other='pack = "french"')
    if (
        definition.jokers_stand_in
        and JOKER.rank in definition.effects
        and _parts(definition.effects["joker"]) - {"points"}
    ):
        raise Fault("cards.joker", _CLASH, other="jokers_stand_in")
    if definition.caught_joker_loses and not definition.target:
        raise Fault("caught_joker_loses", _NEEDS, other="target")
    if definition.call_fine and not definition.has_call:
        raise Fault("call_fine", _CLASH, other="has_call = false")
    if definition.after_draw != "end" and definition.draw_limit:
        raise Fault("after_draw", _CLASH, other="draw_limit")
    if definition.ending != "first_out" and definition.target:
        raise Fault("ending", _CLASH, other="target")


def _parts(effect: Effect) -> set[str]:
    """The names of the fields that are not at their defaults."""
    defaults = zip(Effect.__struct_fields__, Effect.__struct_defaults__, strict=True)
    return {name for name, default in defaults if getattr(effect, name) != default}


def _check_effect(key: str, effect: Effect) -> None:
    parts = _parts(effect)
    for part, others in (("pick_up", (*_CHANGES_OF_TURN, "hands")), ("hands", _CHANGES_OF_TURN)):
        if part in parts and (other := next((each for each in others if each in parts), None)):
            raise Fault(f"{key}.{part}", _CLASH, other=other)
    if not effect.pick_up and (stray := [each for each in _ABOUT_A_PICK_UP if each in parts]):
        raise Fault(f"{key}.{stray[0]}", _NEEDS, other="pick_up")


def _check_answer(key: str, name: str, effect: Effect, answer: Effect) -> None:
    if not answer.pick_up:
        raise Fault(key, _NEEDS, other="pick_up")
    if others := _parts(answer) - _ALLOWED_IN_AN_ANSWER:
        raise Fault(key, _CLASH, other=min(others))
    if effect.changes_matching or effect.acts_on_others or name in ("joker", "wild", "wild4"):
        raise Fault(key, N_("the card must be plain at other times"))


def _names_by_kind(definition: GameDefinition) -> _NamesByKind:
    names: _NamesByKind = {False: {}, True: {}}
    for card in cards_of(definition):
        entry = entry_for(card, definition.effects)
        for name in (card.rank, str(card)):
            names[bool((entry.as_answer or entry).pick_up)].setdefault(name, card)
    return names


def _check_lists(key: str, effect: Effect, names: _NamesByKind) -> None:
    for part, wrong, words in (
        ("answered_by", names[False], _CANNOT_ANSWER),
        ("answered_in_suit_by", names[False], _CANNOT_ANSWER),
        ("cancelled_by", names[True], N_("{card} is a pick-up card, so it cannot cancel")),
    ):
        if name := next(filter(wrong.__contains__, getattr(effect, part)), None):
            raise Fault(f"{key}.{part}", words, card=wrong[name])
