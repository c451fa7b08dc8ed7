"""The rarer things about one rank or card: its title, its worth, its limits, and powers in combination."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...engine.definition import is_named
from ...engine.editing.cards import CardsInForce, with_field, with_listed
from ...engine.editing.names import cards_called
from ...engine.editing.powers import MOST
from ...engine.editing.table import LONGEST, cleaned
from ...engine.editing.titles import is_typed
from ...engine.options import Option, counts, switch
from ...text.editor import AMOUNTS, name_words
from ...text.i18n import N_
from ...text.local import _, local_language
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL
from ...ui.widgets.page import Page
from . import stepper
from .draft import Draft

_WORTHS = (*range(16), *range(20, 51, 5), *range(60, 101, 10))


def _amounts(field: str) -> Mapping[int, str]:
    return {0: N_("Off")} | counts(*range(1, MOST[field] + 1))


# Each is a field of `Effect`, in the form of a house rule.
_ABOUT_ITS_PICK_UP: tuple[Option[Any], ...] = (
    Option(
        "answering",
        N_("When it answers a pick-up"),
        N_("What it does to the count that is already waiting."),
        "add",
        {"add": N_("Adds to it"), "keep": N_("Passes it on"), "replace": N_("Replaces it")},
    ),
    switch(
        "challenge",
        N_("Can be challenged"),
        N_("The next player may claim that you could have followed suit. Whoever is wrong picks up."),
    ),
)
_LIMITS: tuple[Option[Any], ...] = (
    Option(
        "finish",
        N_("As a last card"),
        N_("Whether you may go out on it."),
        "any",
        {"any": N_("Allowed"), "in_suit": N_("Only in suit"), "never": N_("Never")},
    ),
    switch("singly", N_("Always played alone"), N_("Even where several cards may be played at once.")),
)
_COMBINED: tuple[Option[Any], ...] = (
    switch("wild", N_("Goes on anything"), ""),
    switch("names_suit", N_("Names a suit"), ""),
    switch("see_through", N_("See-through"), N_("The card under it still has to be matched.")),
    switch("reverse", N_("Reverse"), ""),
    switch("again", N_("Go again"), ""),
    Option("skip", AMOUNTS["skip"], "", 0, _amounts("skip")),
    Option("rivals_draw", N_("Everyone draws"), "", 0, _amounts("rivals_draw")),
    Option(
        "hands",
        N_("The hands"),
        "",
        "stay",
        {"stay": N_("Stay"), "swap": N_("Swap"), "rotate": N_("Pass round")},
    ),
)
_LISTS = {
    "answered_by": (N_("Answered by"), N_("These pick-up cards pass it on to the next player.")),
    "answered_in_suit_by": (N_("Answered in suit by"), N_("These pass it on only if they have its suit.")),
    "cancelled_by": (N_("Cancelled by"), N_("After one of these, nobody picks up.")),
    "not_on": (N_("Cannot go on"), N_("It may not be played on top of these.")),
}


def add_details(page: Page, draft: Draft, cards: CardsInForce, name: str) -> None:
    details = _Details(page, draft, cards, name)
    if cards.stands_in(name):
        details.add_worth()
        page.remark(_(cards.why_field_is_closed(name, "reverse", True)))
        return
    details.add_title()
    details.add_worth()
    if cards.effect(name).pick_up:
        page.heading(_("Its pick-up"))
        for field in ("answered_by", "answered_in_suit_by", "cancelled_by"):
            details.add_list(field)
        details.add_options(_ABOUT_ITS_PICK_UP)
    page.heading(_("Limits"))
    details.add_list("not_on")
    details.add_options(_LIMITS)
    page.heading(_("Several powers at once"))
    details.add_options(_COMBINED)
    details.add_pick_up()


class _Details:
    def __init__(self, page: Page, draft: Draft, cards: CardsInForce, name: str) -> None:
        self._page, self._draft, self._cards, self._name = page, draft, cards, name
        self._effect = cards.effect(name)
        self._latest_reason = ""

    def add_title(self) -> None:
        def retitle(typed: str) -> None:
            title = cleaned("title", typed)
            self._draft.type(self._name, lambda file: with_field(file, self._name, "title", title))

        title = self._effect.title
        typed, usual = (title, "") if is_typed(title) else ("", _(title))
        box = self._page.row(_("Title"), _("What the table announces when it is played."), 320, 44)
        self._page.entry(box, typed, usual, retitle, LONGEST["title"])

    def add_worth(self) -> None:
        page, title, choose = (
            self._page,
            _("Worth"),
            partial(self._draft.change, with_field, self._name, "points"),
        )
        row = page.row(title, _("What it counts when it is left in a hand."), 320)
        usual, buttons = row.columns(FILL, stepper.WIDTH, gap=16)
        points, card = self._effect.points, self._cards.cards(self._name)[0]
        label, is_usual = Label(_("The usual"), kind=Type.LABEL), partial(bool, points is None)
        page.button(usual, label, partial(choose, None), "choice", chosen=is_usual).row = title
        worth = self._draft.rules.worth[card] if points is None else points
        page.put(stepper.add_stepper(page.button, buttons, title, worth, _WORTHS, choose))

    def add_list(self, field: str) -> None:
        names, listed = self._cards.candidates(self._name, field), getattr(self._effect, field)
        file, (title, explanation) = self._cards.file, _LISTS[field]
        chosen = {name for name in names if all(is_named(card, listed) for card in cards_called(file, name))}
        if names:
            self._page.choices(
                _(title),
                _(explanation),
                {name: name_words(local_language(), name) for name in names},
                chosen.__contains__,
                partial(self._draft.change, with_listed, self._name, field),
            )

    def add_options(self, options: tuple[Option[Any], ...]) -> None:
        for option in options:
            self._add_option(option)

    def add_pick_up(self) -> None:
        page, title, count = self._page, _(AMOUNTS["pick_up"]), self._effect.pick_up
        reason = self._cards.why_field_is_closed(self._name, "pick_up", count + 1)
        steps = range(MOST["pick_up"] + 1)
        choose = partial(self._draft.change, with_field, self._name, "pick_up")
        page.put(
            stepper.add_stepper(
                page.button, page.row(title, "", stepper.WIDTH), title, count, steps, choose, reason
            )
        )
        self._explain(reason)

    def _add_option(self, option: Option[Any]) -> None:
        why_closed = partial(self._cards.why_field_is_closed, self._name, option.key)
        reasons = {value: why_closed(value) for value in option.choices}
        self._page.choices(
            _(option.title),
            _(option.explanation),
            {value: _(label) for value, label in option.choices.items()},
            lambda value: value == getattr(self._effect, option.key),
            partial(self._draft.change, with_field, self._name, option.key),
            why_not=reasons.__getitem__,
        )
        self._explain(next(filter(None, reasons.values()), ""))

    def _explain(self, reason: str) -> None:
        """One reason often closes several rows in turn, and is given under the first."""
        if reason and reason != self._latest_reason:
            self._page.remark(_(reason))
        self._latest_reason = reason
