"""House rules as rows of a page, in groups. The settings and the editor both show them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..engine.options import Option, Value
from ..engine.rules import Rules
from ..storage.settings.values import Settings
from ..text import rule_choices
from ..text.house_rules import what_it_needs
from ..text.local import _, local_language
from ..ui.render.style import Type
from ..ui.widgets.controls import Label
from ..ui.widgets.layout import Area
from ..ui.widgets.page import Page

_FEWEST_ROWS_TO_GROUP = 7


class RuleRow(NamedTuple):
    option: Option[Any]
    value: Value
    choose: Callable[[Any], object]
    why_closed: Callable[[Any], str]  # "" for a value that may be chosen
    remark: str = ""


def remark_on(settings: Settings, rules: Rules, key: str) -> str:
    has_curtain = settings.curtain and len(settings.seated_people) > 1
    return what_it_needs(local_language(), rules, key, has_curtain)


def add_rule_rows(page: Page, rows: Sequence[RuleRow]) -> dict[str, int]:
    """Returns where each group begins on the page, by its title. A few rows are not grouped."""
    stops: dict[str, int] = {}
    by_key = {row.option.key: row for row in rows}
    for title, keys in rule_choices.grouped(by_key).items():
        if len(rows) >= _FEWEST_ROWS_TO_GROUP:
            page.last_stop = page.position if stops else 0
            stops[_(title)] = page.last_stop
            page.heading(_(title))
        for key in keys:
            _add_row(page, by_key[key])
    return stops


def add_index(page: Page, stops: Mapping[str, int], areas: Sequence[Area]) -> None:
    """Add a button for each group, outside the page, which scrolls to it and is lit while it is there."""

    def is_showing(stop: int) -> bool:
        return stop == max(each for each in stops.values() if each <= page.scrolled + page.style.px(60))

    for area, (title, stop) in zip(areas, stops.items(), strict=True):
        label, go = Label(title, kind=Type.LABEL), partial(page.scroll_to, stop)
        page.form.button(area, label, go, "choice", chosen=partial(is_showing, stop))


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
