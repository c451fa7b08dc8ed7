"""The choices of house rules and clocks that the settings, a lobby and the web page offer."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from ..engine.editing.choosing import changes_for
from ..engine.house_rules import ENDING
from ..engine.options import Option, Value
from ..engine.rules import Rules
from .house_rules import ending_words, why_it_would_do_nothing, why_rule_is_closed
from .i18n import N_, Language

_OTHERS = N_("Special cards")  # the group for a rule that no other lists, such as a file's switch
_GROUPS = {
    _OTHERS: "",
    N_("The deal"): "hand_size hand_size_for_two packs two_packs_from start_suit_only",
    N_("Taking a turn"): "draw_limit after_draw must_play play_after_paying multiples jump_in",
    N_("The last card"): "has_call call_fine missed_call no_action_finish no_pickup_finish out_wins_at_once",
    N_("Winning"): "target joker_caught ending wins_to points_to empty_market tender hands chips ante",
}
_ONLY_FOR_ENDING = {"wins_to": "wins", "points_to": "points"}
_TURN_SECONDS = (10, 20, 30, 60)
_GAME_MINUTES = (25, 40)


def applies(option: Option[Any], rules: Rules) -> bool:
    ending = rules.definition.ending
    return _ONLY_FOR_ENDING.get(option.key, ending) == ending


def worded(language: Language, option: Option[Any], rules: Rules) -> Option[Any]:
    """The endings are too many to explain at once, so their row explains the one that is chosen."""
    if option.key != ENDING.key:
        return option
    labels, line = ending_words(language, rules)
    return replace(option, explanation=line, choices={ending: labels[ending] for ending in option.choices})


def grouped(keys: Iterable[str]) -> dict[str, list[str]]:
    """Options' keys in the order in which they are shown, by the untranslated titles of their groups."""
    places = {
        key: (title, index) for title, listed in _GROUPS.items() for index, key in enumerate(listed.split())
    }
    groups: dict[str, list[str]] = {title: [] for title in _GROUPS}
    for key in sorted(keys, key=lambda key: places.get(key, (_OTHERS, 0))[1]):
        groups[places.get(key, (_OTHERS, 0))[0]].append(key)
    return {title: members for title, members in groups.items() if members}


def after_choosing(rules: Rules, chosen: Mapping[str, Value], key: str, value: Value) -> dict[str, Value]:
    """The house rules that are not standard, once a value has been pressed. `chosen` are those before."""
    after = {**chosen, **changes_for(rules, key, _after_pressing(rules, key, value))}
    return {name: each for name, each in after.items() if each != rules.variant.option(name).default}


def why_closed(language: Language, rules: Rules, key: str, value: Value) -> str:
    """Why a value cannot be chosen, or "" if it can."""
    game = rules.variant
    if fault := game.fault_in(rules.seats, {**rules.options, key: _after_pressing(rules, key, value)}):
        return why_rule_is_closed(language, game, key, fault, is_in_editor=False)
    return why_it_would_do_nothing(language, rules, key, value)


def turn_clock_choices(language: Language, current: int) -> dict[int, str]:
    """Labels by seconds. An unusual `current` value is offered beside the usual ones."""
    _ = language.gettext
    counts = sorted({*_TURN_SECONDS, current} - {0})
    return {count: _("{count} s").format(count=count) for count in counts} | {0: _("Off")}


def time_limit_choices(language: Language, current: int) -> dict[int, str]:
    """Labels by minutes. An unusual `current` value is offered beside the usual ones."""
    _ = language.gettext
    return {
        count: language.ngettext("{count} minute", "{count} minutes", count).format(count=count)
        for count in sorted({*_GAME_MINUTES, current} - {0})
    } | {0: _("None")}


def _after_pressing(rules: Rules, key: str, value: Any) -> Value:
    """Pressing one of a list's values adds it to the list, or takes it out."""
    current = rules.options[key]
    pressed: Value = tuple(sorted({*current} ^ {value})) if isinstance(current, tuple) else value
    return pressed
