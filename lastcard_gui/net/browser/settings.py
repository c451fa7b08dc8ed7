"""What a table's owner can change from the page, and the request that each choice makes."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from ...engine.games import GAMES
from ...engine.options import Value, spelled
from ...engine.rules import Rules
from ...engine.variant import Variant
from ...text import rule_choices
from ...text.i18n import Language
from ...text.names import game_title
from ...text.summary import LEVEL_NAMES
from ...tournaments.tournament import Terms
from ..protocol import Arrange, ChangeTerms, Level, Lobby
from .messages import Button, Setting

_LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")


class _Choice(NamedTuple):
    value: object
    label: str
    is_on: bool
    request: Arrange | ChangeTerms
    why_not: str = ""


class Offer(NamedTuple):
    setting: Setting
    requests: dict[str, Arrange | ChangeTerms]  # by the actions of the choices that are open


def offers(language: Language, lobby: Lobby, rules: Rules) -> list[Offer]:
    """There are none unless the lobby is the owner's."""
    found = []
    if lobby.may_change:
        found.append(_game(language, lobby, rules.variant))
    if lobby.you == lobby.owner and lobby.kind == "friends":
        found += [_seats(language, lobby, rules.variant), _level(language, lobby)]
    if lobby.may_change:
        found += _clocks(language, lobby.terms)
        found += _house_rules(language, rules, lobby.terms.turn_seconds, lobby.terms.game_seconds)
    return found


def _offer(key: str, group: str, title: str, explanation: str, choices: Iterable[_Choice]) -> Offer:
    by_action = {f"{key}={choice.value}": choice for choice in choices}
    buttons = (
        Button("choice", each.label, action, each.why_not, each.is_on) for action, each in by_action.items()
    )
    requests = {action: each.request for action, each in by_action.items() if not each.why_not}
    return Offer(Setting(key, group, title, explanation, tuple(buttons)), requests)


def _game(language: Language, lobby: Lobby, current: Variant) -> Offer:
    _ = language.gettext

    def choice(game: Variant) -> _Choice:
        is_current = game.id == current.id
        fresh = Terms(game.id, {}, game.turn_seconds, game.game_minutes * 60)
        is_too_small = game.seats[-1] < len(lobby.sitters)
        why_not = _("More people than that are already here.") if is_too_small else ""
        request = ChangeTerms(lobby.terms if is_current else fresh)
        return _Choice(game.id, game_title(language, game), is_current, request, why_not)

    return _offer("game", _("Table"), _("Game"), "", map(choice, (GAMES | {current.id: current}).values()))


def _seats(language: Language, lobby: Lobby, game: Variant) -> Offer:
    _ = language.gettext

    def why_not(count: int) -> str:
        if count < len(lobby.sitters):
            return _("More people than that are already here.")
        return (
            _("These house rules don’t suit that many seats.")
            if game.fault_in(count, lobby.terms.rules)
            else ""
        )

    choices = (
        _Choice(count, str(count), count == lobby.seats, Arrange(count, lobby.level), why_not(count))
        for count in game.seats
    )
    return _offer("seats", _("Table"), _("Seats"), "", choices)


def _level(language: Language, lobby: Lobby) -> Offer:
    _ = language.gettext
    choices = (
        _Choice(level, _(LEVEL_NAMES[level]), level == lobby.level, Arrange(lobby.seats, level))
        for level in _LEVELS
    )
    return _offer("level", _("Table"), _("Computers"), "", choices)


def _clocks(language: Language, terms: Terms) -> Iterator[Offer]:
    _ = language.gettext
    turns = (
        _Choice(count, label, count == terms.turn_seconds, ChangeTerms(replace(terms, turn_seconds=count)))
        for count, label in rule_choices.turn_clock_choices(language, terms.turn_seconds).items()
    )
    yield _offer("turn_seconds", _("Clocks"), _("Turn clock"), "", turns)
    minutes = math.ceil(terms.game_seconds / 60)
    limits = (
        _Choice(count, label, count == minutes, ChangeTerms(replace(terms, game_seconds=60 * count)))
        for count, label in rule_choices.time_limit_choices(language, minutes).items()
    )
    yield _offer("game_seconds", _("Clocks"), _("Time limit"), "", limits)


@lru_cache(maxsize=32)  # trying every value of every rule takes milliseconds
def _house_rules(language: Language, rules: Rules, turn_seconds: int, game_seconds: int) -> list[Offer]:
    _, game, found = language.gettext, rules.variant, []
    in_force = {
        each.key: value for each in game.options if (value := rules.options[each.key]) != each.default
    }

    def choice(key: str, value: Value, label: str) -> _Choice:
        current = rules.options[key]
        is_on = value in current if isinstance(current, tuple) else value == current
        chosen = rule_choices.after_choosing(rules, in_force, key, value)
        request = ChangeTerms(Terms(game.id, chosen, turn_seconds, game_seconds))
        return _Choice(
            spelled(value), _(label), is_on, request, rule_choices.why_closed(language, rules, key, value)
        )

    keys = [option.key for option in game.options if rule_choices.applies(option, rules)]
    for group, members in rule_choices.grouped(keys).items():
        for key in members:
            option = rule_choices.worded(language, game.option(key), rules)
            choices = (choice(key, value, label) for value, label in option.choices.items())
            found.append(_offer(f"rule.{key}", _(group), _(option.title), _(option.explanation), choices))
    return found
