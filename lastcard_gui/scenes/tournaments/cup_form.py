"""The controls that enter people and computers for a new cup.

They change in place, since building the whole screen again would hold up someone who types a list of names.
"""

from collections.abc import Callable
from functools import partial

from pygame import Rect
from pygame_gui.core import UIContainer

from ...storage.games.history import History
from ...text.local import _, local_language, ngettext
from ...text.names import clean_name, unnamed
from ...tournaments.tournament import CUP_SIZES
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.controls import Button, Label, NameEntry, clipboard_text
from ...ui.widgets.layout import FILL, Area
from ...ui.widgets.page import Page
from ..framed import FramedScene
from .cup_entrants import CupEntrants, names_in

_CROSS_WIDTH = 32


class _ListEntry(NameEntry):
    """A box for one name, which hands on any text of several lines that is pasted into it."""

    def __init__(
        self,
        rect: Rect,
        name: str,
        on_change: Callable[[str], None],
        container: UIContainer,
        on_list: Callable[[str], None],
    ) -> None:
        super().__init__(rect, name, _("Type a name and press Enter"), on_change, container)
        self._on_list = on_list

    def insert(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1:
            self._on_list(text)
        else:
            super().insert(text)

    def clear(self) -> None:
        self._replace(0, len(self.text), "")


class CupForm:
    """Make one each time the screen is built. Call `add_computers_row`, and then `add_names`."""

    def __init__(self, scene: FramedScene, entrants: CupEntrants) -> None:
        self._scene, self._form, self._entrants = scene, scene.form, entrants
        self._crosses: list[Button] = []  # one beside each name
        self.draw_items: list[DrawItem] = []

    def add_computers_row(self, page: Page) -> None:
        entrants, sizes = self._entrants, _("A cup has 3 to 32 entrants.")

        def why_not_step(step: int) -> str:
            return "" if entrants.computers + step >= 0 and entrants.total + step in CUP_SIZES else sizes

        fewer, self._count_area, more = page.row(_("Computers"), sizes, width=150).columns(44, FILL, 44)
        self._put_count = page.changing_picture(self._count_area)
        for area, label, step in (
            (fewer, Label(_("Fewer computers"), "minus", icon_only=True), -1),
            (more, Label(_("More computers"), "plus", icon_only=True), 1),
        ):
            add = partial(self._add_computers, step)
            page.button(area, label, add, "choice", why_not=partial(why_not_step, step))
        self._fill_button = page.button(
            page.take(40, gap=12),
            self._fill_label(),
            lambda: self._add_computers(entrants.next_full_size - entrants.total),
            "choice",
            why_not=partial(why_not_step, 1),
        )

    def add_names(self, area: Area) -> None:
        form = self._form
        typing, self._message_area, grid, tools = area.rows(44, 44, FILL, 40, gap=6)
        self._cells = grid.pad(bottom=6).grid(CUP_SIZES[-1], columns=4, gap=5)
        box, add = typing.columns(FILL, 150, gap=8)
        self._entry = form.add(
            _ListEntry(box.rect, self._entrants.typed, self._set_typed, form.root, self._add_list)
        )
        self._entry.on_enter = self._add_typed
        self._add_button = form.button(add, Label(_("Add"), "plus"), self._add_typed)
        paste, everyone = tools.columns(260, FILL, gap=8)
        label = Label(_("Paste a list"), "clipboard", kind=Type.LABEL)
        form.button(paste, label, lambda: self._add_list(clipboard_text()), "choice")
        label = Label(_("Add everyone who plays here"), "person", kind=Type.LABEL)
        form.button(everyone, label, self._add_profiles, "choice")
        self._show()

    def finish_typing(self) -> bool:
        """Enter a name that was left in the box. Returns False if it is refused."""
        if self._entrants.typed:
            self._add_typed()
        return not self._entrants.typed

    def _set_typed(self, name: str) -> None:
        self._entrants.typed = name

    def _add_typed(self) -> None:
        if not (problem := self._entrants.enter([clean_name(self._entrants.typed)])):
            self._entry.clear()
        self._show(problem)

    def _add_list(self, text: str) -> None:
        if names := names_in(text):
            self._show(self._entrants.enter(names))
        else:
            self._show(_("Copy a list first, with a name on each line."))

    def _add_profiles(self) -> None:
        profiles = self._scene.shell.data.library.query_history(History.profiles) or []
        entered = {name.casefold() for name in self._entrants.names}
        if names := [name for name in profiles if name and name.casefold() not in entered]:
            self._show(self._entrants.enter(names))
        else:
            self._show(_("Nobody else has finished a game here under their own name."))

    def _add_computers(self, count: int) -> None:
        self._entrants.chosen_computers = self._entrants.computers + count
        self._show()

    def _take_off(self, index: int) -> None:
        del self._entrants.names[index]
        self._show()

    def _show(self, problem: str = "") -> None:
        entrants, theme = self._entrants, self._scene.style.theme
        advice = (
            _("Add another name, or begin.")
            if entrants.names
            else _("Enter the people at this screen. With no names, you play the computers yourself.")
        )
        ink = theme.accent if problem else theme.quiet_text
        total = ngettext("{count} entrant, drawn by lot", "{count} entrants, drawn by lot", entrants.total)
        self.draw_items = [
            self._message_area.paragraph(problem or advice, Type.SMALL, ink, "midleft"),
            self._scene.footer_middle.text(total.format(count=entrants.total), Type.STRONG, align="midright"),
            *(draw_item for index, cell in enumerate(self._cells) for draw_item in self._place(index, cell)),
        ]
        self._put_count(self._count_area.text(str(entrants.computers), Type.HEADING))
        self._fill_button.relabel(self._fill_label())
        self._match_crosses_to_names()

    def _place(self, index: int, cell: Area) -> list[DrawItem]:
        """The people come first, then the computers, and then the places that are free."""
        entrants, style, theme = self._entrants, cell.style, cell.style.theme
        if index < entrants.people:
            name = entrants.names[index] if entrants.names else unnamed(local_language(), 0, 1)
            room = cell.pad(left=8, right=_CROSS_WIDTH + 2)
            picture = style.short_text(name, Type.LABEL, None, room.pixel_width)
            return [cell.rounded(8, theme.control), room.place(picture, "midleft")]
        outline = cell.rounded(8, "none", theme.control, 1)
        if index < entrants.total:
            return [outline, cell.place(style.icon("computer", 24, theme.quiet_text))]
        return [outline]

    def _match_crosses_to_names(self) -> None:
        form, crosses, names = self._form, self._crosses, self._entrants.names
        while len(crosses) > len(names):
            if form.focus is (last := crosses.pop()):
                form.focus_on(crosses[-1] if crosses else self._add_button)
            form.remove(last)
        for index in range(len(crosses), len(names)):
            area = self._cells[index].box(_CROSS_WIDTH, align="midright")
            label = Label(_("Take off the list"), "close", icon_only=True)
            cross = form.button(area, label, partial(self._take_off, index), "choice", focusable=False)
            form.focusable.insert(form.focusable.index(self._add_button) + 1 + index, cross)
            crosses.append(cross)
        for cross, name in zip(crosses, names, strict=True):
            cross.row = name

    def _fill_label(self) -> Label:
        words = _("Fill up to {count} with computers").format(count=self._entrants.next_full_size)
        return Label(words, "computer", kind=Type.LABEL)
