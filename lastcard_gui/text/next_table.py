"""Describes the table that Play would deal. A list holds other ways to say one thing, the fullest first."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..engine.options import Option, Value
from ..engine.variant import Variant
from ..host.record import Seat
from .i18n import Language
from .summary import LEVEL_NAMES, players_words, time_limit_words, turn_clock_words


def seats_words(language: Language, seats: Sequence[Seat]) -> list[str]:
    levels = [seat.level for seat in seats if seat.level]
    names = language.both([seat.name for seat in seats])
    counts = players_words(language, len(seats) - len(levels), len(levels))
    if len(set(levels)) != 1:
        return [names, counts]
    level = language.gettext(LEVEL_NAMES[levels[0]])
    return [f"{names} · {level}", names, f"{counts} · {level}", counts]


def house_rules_words(
    language: Language, game: Variant, chosen: Mapping[str, Value], presets: Mapping[str, Mapping[str, Value]]
) -> list[str]:
    """`presets` are by their titles, as those are shown."""
    _ = language.gettext
    changes = _changes(game, chosen)
    if not changes:
        return [_("Standard rules")]
    for title, options in presets.items():
        if _changes(game, options) == changes:
            return [_("House rules: {preset}").format(preset=title)]
    each = [_change_words(language, game.option(key), value) for key, value in changes.items()]
    with_the_rest = _("{rules} and {count} more")
    some = [
        with_the_rest.format(rules=" · ".join(each[:shown]), count=len(each) - shown)
        for shown in range(len(each) - 1, 0, -1)
    ]
    count = language.ngettext("{count} house rule", "{count} house rules", len(each)).format(count=len(each))
    return [" · ".join(each), *some, count]


def clocks_words(language: Language, turn_seconds: int, game_seconds: int) -> str:
    clocks = [
        turn_clock_words(language, turn_seconds) if turn_seconds else "",
        time_limit_words(language, game_seconds) if game_seconds else "",
    ]
    return " · ".join(filter(None, clocks)) or language.gettext("No clocks")


def _changes(game: Variant, chosen: Mapping[str, Value]) -> dict[str, Value]:
    values = ((each, chosen.get(each.key, each.default)) for each in game.options)
    return {option.key: value for option, value in values if value != option.default}


def _change_words(language: Language, option: Option[Any], value: Value) -> str:
    _ = language.gettext
    if value is True:
        return _(option.title)
    labels = [
        _(option.choices.get(each, str(each))) for each in (value if isinstance(value, tuple) else [value])
    ]
    return f"{_(option.title)}: {', '.join(labels) or _('None')}"
