"""Changes to what a rank, or one card, does."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import replace

from ..cards import Card
from ..definition import PLAIN, Effect, is_named
from ..files.faults import Fault
from ..files.game_file import GameFile
from ..words import N_
from .mending import belongs_in, mended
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
    CHANGES_OF_TURN,
    Power,
    cleared,
    powers_in,
    with_only,
)
from .switches import with_entries
from .titles import fitting_title, is_typed

_ALWAYS_WILD = N_("A card with no suit always goes on anything.")
_NOTHING_TO_CANCEL = N_("No other card is a pick-up, so there is nothing to cancel.")
_PICK_UP_ALONE = N_("A pick-up card cannot also skip, reverse, play again, make everyone draw or move hands.")
_HANDS_ALONE = N_("A card that moves hands cannot also skip, reverse, play again or make anyone draw.")
_STANDS_IN = N_("This joker does what the card that it stands for does. Give it a power of its own first.")
_ONLY_ANSWERS = N_("This card is plain until it answers a pick-up. Give it a power of its own first.")
_NEEDS_FRENCH = N_("Only the jokers of the full French pack can stand for other cards.")


class CardsInForce:
    """What each card of a game does while its switches are as the file sets them."""

    def __init__(self, file: GameFile) -> None:
        self.file, self.entries = file, file.define(2, {}).effects

    def effect(self, name: str) -> Effect:
        if self.stands_in(name):
            return self.entries.get(name, PLAIN)
        effect = entry_called(name, self.entries)
        return replace(effect, wild=True) if is_suitless(name) else effect

    def stands_in(self, name: str) -> bool:
        return name == "joker" and self.file.jokers_stand_in

    def cards(self, name: str) -> list[Card]:
        """The cards that a change to this name would affect."""
        return cards_following(self.file, name, self.entries) or cards_called(self.file, name)

    def exceptions(self, rank: str) -> list[str]:
        """The cards of a rank that have entries of their own."""
        names = map(str, cards_called(self.file, rank))
        return [name for name in names if is_one_card(name) and name in self.entries]

    def is_all_exceptions(self, name: str) -> bool:
        """True for a rank whose own entry applies to none of its cards."""
        return not cards_following(self.file, name, self.entries)

    def replaced_by(self, name: str) -> list[str]:
        """The entries that must go if a change to this name is to affect any card."""
        return self.exceptions(name) if self.is_all_exceptions(name) else []

    def shares_a_power(self, name: str) -> bool:
        """True if this rank, or this card with others of its rank, has a power in more than one suit."""
        rank = rank_of(name)
        is_shared = (
            name not in self.exceptions(rank) and len(cards_following(self.file, rank, self.entries)) > 1
        )
        return is_shared and self.powers(rank) != ["plain"]

    def cancels(self, name: str) -> bool:
        entries = (each for entry in self.entries.values() for each in (entry, entry.as_answer) if each)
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
        others = self.entries.keys() - {name, *self.replaced_by(name)}
        if power == "cancel" and not any(self.entries[other].pick_up for other in others):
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
            fitting = [card for card in cards if belongs_in(field, card, self.entries)]
            if fitting == cards and not any(is_one_card(each) and rank_of(each) == rank for each in listed):
                found.append(rank)
            else:
                found += map(str, fitting)
        return found


def with_power(file: GameFile, name: str, power: Power) -> GameFile:
    """Give a card this power in place of any that it has."""
    now = CardsInForce(file)
    if reason := now.why_power_is_closed(name, power):
        raise Fault(name, reason)
    if now.powers(name) == [power] and not now.is_all_exceptions(name) and power != "plain":
        return file
    old = now.effect(name)
    if power == "stand_in":
        changed = _with_effect(file, name, Effect(points=old.points), cancels=False)
        return mended(replace(changed, jokers_stand_in=True), changed)
    if now.stands_in(name):
        old = replace(old, wild=True, names_suit=True)
    effect = with_only(old, power, is_suitless(name))
    if (
        file.hands_are_counted
        and effect.points is None
        and rank_of(name).isdigit()
        and effect.has_power
        and not old.has_power
    ):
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
    """Put one of the `candidates` in one of a card's lists, or take it out if it is there."""
    now = CardsInForce(file)
    names, cards = getattr(now.effect(name), field), cards_called(file, other)
    change = without_cards if all(is_named(card, names) for card in cards) else with_cards
    return with_field(file, name, field, change(file, names, cards))


def like_its_rank(file: GameFile, name: str) -> GameFile:
    """Make one card do what the rest of its rank does."""
    now, rank = CardsInForce(file), rank_of(name)
    entries = {each: entry for each, entry in now.entries.items() if each != name}
    cancels = not now.is_all_exceptions(rank) and now.cancels(rank)
    return with_entries(file, _with_cancelling(file, entries, now.cards(name), cancels))


def only_for(file: GameFile, name: str) -> GameFile:
    """Leave a power to this one card, and make plain the cards that it `shares_a_power` with."""
    now = CardsInForce(file)
    set_apart = with_entries(file, {**now.entries, name: now.effect(name)})
    return with_power(set_apart, rank_of(name), "plain")


def _with_effect(file: GameFile, name: str, effect: Effect, cancels: bool | None = None) -> GameFile:
    """`cancels` makes the card cancel every pick-up, or none. None leaves that as it is."""
    now = CardsInForce(file)
    cards = now.cards(name)
    if now.stands_in(name) and effect.has_power:
        file = replace(file, jokers_stand_in=False)
    if not effect.pick_up:
        effect = cleared(effect, *ABOUT_A_PICK_UP)
    elif not now.effect(name).pick_up:  # most houses let a pick-up be passed on with another like it
        effect = replace(effect, answered_by=with_cards(file, (), cards))
    entries = {each: entry for each, entry in now.entries.items() if each not in now.replaced_by(name)}
    entries[name] = effect
    if effect == (entries.get(rank_of(name), PLAIN) if is_one_card(name) else PLAIN):
        del entries[name]
    return with_entries(file, entries if cancels is None else _with_cancelling(file, entries, cards, cancels))


def _with_cancelling(
    file: GameFile, entries: Mapping[str, Effect], cards: Collection[Card], cancels: bool
) -> dict[str, Effect]:
    def changed(entry: Effect) -> Effect:
        if entry.as_answer:
            return replace(entry, as_answer=changed(entry.as_answer))
        change = with_cards if cancels and entry.pick_up else without_cards
        return replace(entry, cancelled_by=change(file, entry.cancelled_by, cards))

    return {name: changed(entry) for name, entry in entries.items()}


def _retitled(file: GameFile, name: str) -> GameFile:
    now = CardsInForce(file)
    effect = now.effect(name)
    title = fitting_title(file, effect, now.cancels(name))
    if is_typed(effect.title) or title == effect.title or now.stands_in(name):
        return file
    return _with_effect(file, name, replace(effect, title=title))
