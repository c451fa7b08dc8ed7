"""House rules as rows of a page, in groups. The settings and the editor both show them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ..engine.house_rules import ENDING
from ..engine.options import Option, Value
from ..engine.rules import Rules
from ..storage.settings.values import Settings
from ..text.house_rules import ending_words, what_it_needs
from ..text.i18n import N_
from ..text.local import _, local_language
from ..ui.render.style import Type
from ..ui.widgets.controls import Label
from ..ui.widgets.layout import Area
from ..ui.widgets.page import Page

_OTHERS = N_("Special cards")  # the group for a rule that no other lists, such as a file's switch
_GROUPS = {
    _OTHERS: "",
    N_("The deal"): "hand_size hand_size_for_two packs two_packs_from start_suit_only",
    N_("Taking a turn"): "draw_limit after_draw must_play play_after_paying multiples jump_in",
    N_("The last card"): "has_call call_fine missed_call no_action_finish no_pickup_finish out_wins_at_once",
    N_("Winning"): "target joker_caught ending wins_to points_to empty_market tender hands chips ante",
}
_ONLY_FOR_ENDING = {"wins_to": "wins", "points_to": "points"}
_FEWEST_ROWS_TO_GROUP = 7


class RuleRow(NamedTuple):
    option: Option[Any]
    value: Value
    choose: Callable[[Any], object]
    why_closed: Callable[[Any], str]  # "" for a value that may be chosen
    remark: str = ""


def applies(option: Option[Any], rules: Rules) -> bool:
    ending = rules.definition.ending
    return _ONLY_FOR_ENDING.get(option.key, ending) == ending


def worded(option: Option[Any], rules: Rules) -> Option[Any]:
    """The endings are too many to explain at once, so their row explains the one that is chosen."""
    if option.key != ENDING.key:
        return option
    labels, line = ending_words(local_language(), rules)
    return replace(option, explanation=line, choices={ending: labels[ending] for ending in option.choices})


def remark_on(settings: Settings, rules: Rules, key: str) -> str:
    has_curtain = settings.curtain and len(settings.seated_people) > 1
    return what_it_needs(local_language(), rules, key, has_curtain)


def add_rule_rows(page: Page, rows: Sequence[RuleRow]) -> dict[str, int]:
    """Returns where each group begins on the page, by its title. A few rows are not grouped."""
    stops: dict[str, int] = {}
    for title, members in _grouped(rows).items():
        if len(rows) >= _FEWEST_ROWS_TO_GROUP:
            page.last_stop = page.position if stops else 0
            stops[_(title)] = page.last_stop
            page.heading(_(title))
        for row in members:
            _add_row(page, row)
    return stops


def add_index(page: Page, stops: Mapping[str, int], areas: Sequence[Area]) -> None:
    """Add a button for each group, outside the page, which scrolls to it and is lit while it is there."""

    def is_showing(stop: int) -> bool:
        return stop == max(each for each in stops.values() if each <= page.scrolled + page.style.px(60))

    for area, (title, stop) in zip(areas, stops.items(), strict=True):
        label, go = Label(title, kind=Type.LABEL), partial(page.scroll_to, stop)
        page.form.button(area, label, go, "choice", chosen=partial(is_showing, stop))


def _grouped(rows: Sequence[RuleRow]) -> dict[str, list[RuleRow]]:
    places = {
        key: (title, index) for title, keys in _GROUPS.items() for index, key in enumerate(keys.split())
    }
    groups: dict[str, list[RuleRow]] = {title: [] for title in _GROUPS}
    for row in sorted(rows, key=lambda row: places.get(row.option.key, (_OTHERS, 0))[1]):
        groups[places.get(row.option.key, (_OTHERS, 0))[0]].append(row)
    return {title: members for title, members in groups.items() if members}


def _add_row(page: Page, row: RuleRow) -> None:
    option, current = row.option, row.value
    reasons = {value: row.why_closed(value) for value in option.choices}
    page.choices(
        _(option.title),
        _(option.explanation),
        {value: _(label) for value, label in option.choices.items()},
        lambda value: value in current if isinstance(current, tuple) else value == current,
        row.choose,
        why_not=reasons.__getitem__,
    )
    for words in filter(None, (next(filter(None, reasons.values()), ""), row.remark)):
        page.remark(words)
