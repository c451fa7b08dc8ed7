"""Changes to what a rank, or one card, does."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from ..cards import Card
from ..definition import PLAIN, Effect, is_named
from ..files.faults import Fault
from ..files.game_file import GameFile
from ..words import N_
from .mending import is_pick_up, mended
from .names import (
    cards_called,
    cards_following,
    entry_called,
    is_one_card,
    is_suitless,
    rank_of,
    ranks_of,
    with_cards,
    without_cards,
)
from .powers import (
    ABOUT_A_PICK_UP,
    ANSWER_LISTS,
    CHANGES_OF_TURN,
    Power,
    cleared,
    powers_in,
    with_only,
)
from .titles import fitting_title, is_typed

_ALWAYS_WILD = N_("A card with no suit always goes on anything.")
_NOTHING_TO_CANCEL = N_("No other card is a pick-up, so there is nothing to cancel.")
_PICK_UP_ALONE = N_("A pick-up card cannot also skip, reverse, play again, make everyone draw or move hands.")
_HANDS_ALONE = N_("A card that moves hands cannot also skip, reverse, play again or make anyone draw.")
_STANDS_IN = N_("This joker does what the card that it stands for does. Give it a power of its own first.")
_ONLY_ANSWERS = N_("This card is plain until it answers a pick-up. Give it a power of its own first.")
_BY_A_SWITCH = N_("A switch in the house rules decides whether that card is a pick-up.")
_NEEDS_FRENCH = N_("Only the jokers of the full French pack can stand for other cards.")


class CardsInForce:
    """What each card of a game does while its switches are as the file sets them."""

    def __init__(self, file: GameFile) -> None:
        self.file, self._entries = file, file.define(2, {}).effects

    def effect(self, name: str) -> Effect:
        if self.stands_in(name):
            return self._entries.get(name, PLAIN)
        effect = entry_called(name, self._entries)
        return replace(effect, wild=True) if is_suitless(name) else effect

    def stands_in(self, name: str) -> bool:
        return name == "joker" and self.file.jokers_stand_in

    def cards(self, name: str) -> list[Card]:
        """The cards that a change to this name would affect."""
        return cards_following(self.file, name, self._entries) or cards_called(self.file, name)

    def exceptions(self, rank: str) -> list[str]:
        """The cards of a rank that have entries of their own."""
        names = map(str, cards_called(self.file, rank))
        return [name for name in names if is_one_card(name) and name in self._entries]

    def is_all_exceptions(self, name: str) -> bool:
        """True for a rank whose own entry applies to none of its cards."""
        return not cards_following(self.file, name, self._entries)

    def cancels(self, name: str) -> bool:
        entries = (each for entry in self._entries.values() for each in (entry, entry.as_answer) if each)
        names = {each for entry in entries for each in entry.cancelled_by}
        return all(is_named(card, names) for card in self.cards(name))

    def powers(self, name: str) -> list[Power]:
        """Empty only for a card whose power is none of those on offer."""
        effect = self.effect(name)
        if self.stands_in(name):
            return ["stand_in"]
        powers = powers_in(effect)
        if self.cancels(name):
            powers.append("cancel")
        return powers or ([] if effect.has_power else ["plain"])

    def why_power_is_closed(self, name: str, power: Power) -> str:
        """The reason, untranslated, or "" if the card may be given this power."""
        if power == "stand_in":
            return "" if name == "joker" and self.file.pack == "french" else _NEEDS_FRENCH
        if power in ("plain", "names_suit") and is_suitless(name):
            return _ALWAYS_WILD
        others = (other for other in self.file.cards if other != name and self.effect(other).pick_up)
        is_dropped = self.exceptions(name) if self.is_all_exceptions(name) else []
        if power == "cancel" and not any(
            self.file.cards[each].pick_up for each in others if each not in is_dropped
        ):
            return _NOTHING_TO_CANCEL
        return ""

    def why_field_is_closed(self, name: str, field: str, value: object) -> str:
        """The reason, untranslated, or "" if one field of the card's effect may have this value."""
        effect = self.effect(name)
        if value == getattr(effect, field) or field == "points":
            return ""
        if self.stands_in(name):
            return _STANDS_IN
        if field == "wild" and is_suitless(name):
            return _ALWAYS_WILD
        changed = replace(effect, **{field: value})
        changes_turn = any(getattr(changed, each) for each in CHANGES_OF_TURN)
        if changed.as_answer and (changed.changes_matching or changed.acts_on_others):
            return _ONLY_ANSWERS
        if changed.pick_up and (changes_turn or changed.moves_hands):
            return _PICK_UP_ALONE
        return _HANDS_ALONE if changed.moves_hands and changes_turn else ""

    def candidates(self, name: str, field: str) -> list[str]:
        """The names that may be put in one of a card's lists, in the pack's order."""
        listed, found = getattr(self.effect(name), field), []
        for rank in ranks_of(self.file):
            cards = cards_called(self.file, rank)
            fitting = [card for card in cards if self._may_be_listed(card, field)]
            if fitting == cards and not any(is_one_card(each) and rank_of(each) == rank for each in listed):
                found.append(rank)
            else:
                found += map(str, fitting)
        return found

    def _may_be_listed(self, card: Card, field: str) -> bool:
        """A list must also be right with every switch off, so the file's own entries have a say too."""
        answers = {is_pick_up(card, self._entries), is_pick_up(card, self.file.cards)}
        return field == "not_on" or answers == {field in ANSWER_LISTS}


def with_power(file: GameFile, name: str, power: Power) -> GameFile:
    """Give a card this power in place of any that it has."""
    now = CardsInForce(file)
    if reason := now.why_power_is_closed(name, power):
        raise Fault(name, reason)
    if now.powers(name) == [power] and not now.is_all_exceptions(name):
        return file
    old = now.effect(name)
    if power == "stand_in":
        changed = _with_effect(file, name, Effect(points=old.points), cancels=False)
        return mended(replace(changed, jokers_stand_in=True), changed)
    if now.stands_in(name):
        old = replace(old, wild=True, names_suit=True)
    effect = with_only(old, power, is_suitless(name))
    if file.hands_are_counted and effect.points is None and rank_of(name).isdigit() and not old.has_power:
        effect = replace(effect, points=int(rank_of(name)))  # or a power would change how hands are counted
    return _retitled(_with_effect(file, name, effect, cancels=power == "cancel"), name)


def with_field(file: GameFile, name: str, field: str, value: Any) -> GameFile:
    """Change one field of a card's effect, and leave its other powers as they are."""
    now = CardsInForce(file)
    if reason := now.why_field_is_closed(name, field, value):
        raise Fault(name, reason)
    old = now.effect(name)
    if getattr(old, field) == value:
        return file
    effect = replace(old, **{field: value})
    changed = _with_effect(file, name, effect)
    is_renamed = fitting_title(file, old, False) != fitting_title(file, effect, False)
    return _retitled(changed, name) if is_renamed or (field == "title" and not value) else changed


def with_listed(file: GameFile, name: str, field: str, other: str) -> GameFile:
    """Put a rank or a card in one of a card's lists, or take it out if it is there."""
    now = CardsInForce(file)
    if other not in now.candidates(name, field):
        raise Fault(name, _BY_A_SWITCH)
    names, cards = getattr(now.effect(name), field), cards_called(file, other)
    change = without_cards if all(is_named(card, names) for card in cards) else with_cards
    return with_field(file, name, field, change(file, names, cards))


def like_its_rank(file: GameFile, name: str) -> GameFile:
    """Make one card do what the rest of its rank does."""
    now = CardsInForce(file)
    rank = rank_of(name)
    cancels = not now.is_all_exceptions(rank) and now.cancels(rank)
    changed = _with_effect(file, name, now.effect(rank), cancels)
    return mended(_without_entries(changed, [name]), changed)


def _with_effect(file: GameFile, name: str, effect: Effect, cancels: bool | None = None) -> GameFile:
    """`cancels` puts the card in, or takes it out of, the list of cards that cancel each pick-up."""
    now, before = CardsInForce(file), file
    old, cards = now.effect(name), now.cards(name)
    if now.is_all_exceptions(name):
        file = _without_entries(file, now.exceptions(name))
    if now.stands_in(name) and effect.has_power:
        file = replace(file, jokers_stand_in=False)
    if not effect.pick_up:
        effect = cleared(effect, *ABOUT_A_PICK_UP)
    elif not old.pick_up:  # most houses let a pick-up be passed on with another like it
        effect = replace(effect, answered_by=with_cards(file, (), cards))
    file = _with_entry(file, name, old, effect)
    if cancels is not None:
        change = with_cards if cancels else without_cards
        pick_ups = {
            each: replace(entry, cancelled_by=change(file, entry.cancelled_by, cards))
            for each, entry in file.cards.items()
            if entry.pick_up
        }
        file = replace(file, cards=file.cards | pick_ups)
    return mended(file, before)


def _with_entry(file: GameFile, name: str, old: Effect, effect: Effect) -> GameFile:
    """A switch that is on keeps its part of the card, unless the change would be lost or clash under it."""
    changes = {field: getattr(effect, field) for field in Effect.__struct_fields__}
    changes = {field: value for field, value in changes.items() if value != getattr(old, field)}
    switched_on = [
        key for key, switch in file.switches.items() if file.rules.get(key) and name in switch.cards
    ]
    switched = {field for key in switched_on for field in file.switches[key].cards[name]}
    own = file.cards.get(name)
    if own and not switched & changes.keys() and powers_in(own) == powers_in(old) == powers_in(effect):
        effect = replace(effect, **{field: getattr(own, field) for field in switched})
    else:
        file = _without_switched(file, switched_on, [name])
    cards = file.cards | {name: effect}
    if effect == PLAIN and not is_one_card(name):
        del cards[name]
    return replace(file, cards=cards)


def _without_entries(file: GameFile, names: Collection[str]) -> GameFile:
    file = _without_switched(file, [key for key in file.switches if file.rules.get(key)], names)
    return replace(file, cards={name: effect for name, effect in file.cards.items() if name not in names})


def _without_switched(file: GameFile, keys: Collection[str], names: Collection[str]) -> GameFile:
    switches = dict(file.switches)
    for key in keys:
        entries = {name: entry for name, entry in switches[key].cards.items() if name not in names}
        switches[key] = replace(switches[key], cards=entries)
    return replace(file, switches=switches)


def _retitled(file: GameFile, name: str) -> GameFile:
    now = CardsInForce(file)
    effect = now.effect(name)
    title = fitting_title(file, effect, now.cancels(name))
    if is_typed(effect.title) or title == effect.title or now.stands_in(name):
        return file
    return _with_effect(file, name, replace(effect, title=title))
