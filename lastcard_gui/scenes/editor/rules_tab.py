"""The editor's House rules tab: a game's default house rules, and the rules that it gives outright."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ...engine.editing.choosing import changes_for
from ...engine.editing.table import with_choices, with_key
from ...engine.files.faults import Fault
from ...engine.files.game_file import GameFile
from ...engine.options import Option, Value, counts, switch
from ...engine.rules import Rules
from ...text.house_rules import why_rule_is_closed
from ...text.i18n import N_
from ...text.local import _, local_language
from ...text.rule_choices import applies, worded
from ...ui.widgets.layout import FILL, Area
from ...ui.widgets.page import Page
from ..framed import FramedScene
from ..rule_rows import RuleRow, add_index, add_rule_rows, remark_on
from .draft import Draft

_OFF = N_("Off")
# Each is a key of the file, in the form of a house rule.
_ALWAYS_SHOWN: tuple[Option[Any], ...] = (
    Option(
        "two_packs_from",
        N_("Two packs from"),
        N_("With this many players or more, two packs are always used."),
        0,
        {None: _OFF} | counts(*range(3, 9)),
    ),
    switch(
        "start_suit_only",
        N_("First card sets a suit"),
        N_("Only the suit of the card that starts the pile counts, not its rank."),
    ),
    switch(
        "out_wins_at_once",
        N_("Out is out"),
        N_("Going out on a pick-up card wins at once, even if the pick-up could come back to you."),
    ),
    switch("tender", N_("An empty stock ends it"), N_("The hands are compared, and nothing is reshuffled.")),
)
# Each of these closes a house rule, so it is shown only for a game that came with it.
_CLOSING: tuple[Option[Any], ...] = (
    Option(
        "draw_limit",
        N_("Draw limit"),
        N_("How many cards you draw in a turn before you may pass."),
        0,
        {0: _OFF} | counts(1, 2, 3, 4, 5),
    ),
    switch("has_call", N_("The call"), N_("Players announce that they have one card left."), default=True),
    Option(
        "hand_size_for_two",
        N_("Cards dealt for two"),
        N_("Two players get this many, whatever larger tables get."),
        0,
        {None: _OFF} | counts(5, 6, 7, 8),
    ),
    Option(
        "target",
        N_("Losing score"),
        N_("A match for two, which is lost by whoever reaches this many points."),
        0,
        {0: _OFF} | counts(100, 200),
    ),
)


def fill(scene: FramedScene, draft: Draft, area: Area) -> None:
    index, body = area.pad(top=6).rows(40, FILL, gap=6)
    rules, page = draft.rules, Page(scene.form, body)
    closing = [option for option in _CLOSING if (getattr(draft.first, option.key) or 0) != option.default]
    rows = [
        *(_rule_row(scene, draft, rules, each) for each in rules.variant.options if applies(each, rules)),
        *(_key_row(draft, rules, option) for option in (*_ALWAYS_SHOWN, *closing)),
    ]
    stops = add_rule_rows(page, rows)
    page.close()
    add_index(page, stops, index.pad(x=8).columns(*[FILL] * len(stops), gap=6))


def _rule_row(scene: FramedScene, draft: Draft, rules: Rules, option: Option[Any]) -> RuleRow:
    def edit(file: GameFile, value: Value) -> GameFile:
        return with_choices(file, changes_for(rules, option.key, value))

    remark = remark_on(scene.settings, rules, option.key)
    if (dealt := rules.options[option.key]) != option.default:
        words = _("With {seats} players there are cards enough for only {size} each.")
        remark = words.format(seats=rules.seats, size=dealt)
    why_closed = partial(_why_closed, draft, rules, option.key, edit)
    return RuleRow(
        worded(local_language(), option, rules),
        option.default,
        partial(draft.change, edit),
        why_closed,
        remark,
    )


def _key_row(draft: Draft, rules: Rules, option: Option[Any]) -> RuleRow:
    def edit(file: GameFile, value: Value) -> GameFile:
        return with_key(file, option.key, value)

    # A value from a file that was written by hand is offered beside the usual ones.
    if (first := getattr(draft.first, option.key)) not in option.choices:
        choices = {**option.choices, first: str(first)}
        option = replace(
            option, choices={key: choices[key] for key in sorted(choices, key=lambda key: key or 0)}
        )
    why_closed = partial(_why_closed, draft, rules, option.key, edit)
    return RuleRow(option, getattr(draft.file, option.key), partial(draft.change, edit), why_closed)


def _why_closed(
    draft: Draft, rules: Rules, key: str, edit: Callable[[GameFile, Value], GameFile], value: Value
) -> str:
    try:
        edit(draft.file, value)
    except Fault as fault:
        return why_rule_is_closed(local_language(), rules.variant, key, fault, is_in_editor=True)
    return ""
