"""The people in a new cup, whose names are typed in turn, pasted as a list, or taken from the profiles."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from pygame import Rect
from pygame_gui.core import UIContainer

from ...storage.games.history import History
from ...text import tournaments as words
from ...text.local import _, local_language
from ...text.names import clean_name
from ...tournaments.tournament import CUP_SIZES
from ...ui.render.style import Type
from ...ui.widgets.controls import Label, NameEntry, clipboard_text
from ...ui.widgets.layout import FILL, Area
from ..framed import FramedScene

_MOST = CUP_SIZES[-1]


def names_in(text: str) -> list[str]:
    """A list has a name on each line. If it has only one line, commas, semicolons or tabs part the names."""
    lines = text.strip().splitlines()
    parts = lines if len(lines) > 1 else re.split("[,;\t]", text)
    return [name for part in parts if (name := clean_name(part))]


class _ListEntry(NameEntry):
    """A box for one name, which hands on any text of several lines that is pasted into it."""

    def __init__(
        self,
        rect: Rect,
        name: str,
        on_change: Callable[[str], None],
        container: UIContainer,
        lists: list[str],
    ) -> None:
        super().__init__(rect, name, _("Type a name and press Enter"), on_change, container)
        self._lists = lists

    def insert(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1:
            self._lists.append(text)
        else:
            super().insert(text)


class CupEntrants:
    def __init__(self, scene: FramedScene, names: Iterable[str]) -> None:
        self._scene = scene
        self.names: list[str] = []
        self._typed = ""
        self._pasted: list[str] = []  # kept for `update`, since a widget must not rebuild its own screen
        self._enter(names)
        self._problem = ""

    def add(self, area: Area) -> None:
        scene, form, theme = self._scene, self._scene.form, area.style.theme
        typing, message, grid, tools = area.rows(44, 44, FILL, 40, gap=6)
        box, button = typing.columns(FILL, 150, gap=8)
        entry = form.add(_ListEntry(box.rect, self._typed, self._set_typed, form.root, self._pasted))
        entry.on_enter = self._add_typed
        form.button(button, Label(_("Add"), "plus"), self._add_typed)
        advice = (
            _("Choose a name to take it off the list.")
            if self.names
            else _("Enter the people at this screen. With no names, you play the computers yourself.")
        )
        ink = theme.accent if self._problem else theme.quiet_text
        scene.add(message.paragraph(self._problem or advice, Type.SMALL, ink, "midleft"))
        cells = grid.pad(bottom=6).grid(_MOST, columns=4, gap=5)
        scene.add(*(cell.rounded(8, "none", theme.control, 1) for cell in cells[len(self.names) :]))
        for cell, name in zip(cells, self.names, strict=False):
            text, cross = cell.pad(x=8).columns(FILL, 14, gap=2)
            drawn = [
                text.place(area.style.short_text(name, Type.LABEL, None, text.pixel_width), "midleft"),
                cross.place(area.style.icon("close", 14, theme.quiet_text)),
            ]
            form.button(
                cell, Label(name, picture=cell.collage(drawn)), partial(self._take_off, name), "choice"
            )
        paste, everyone = tools.columns(260, FILL, gap=8)
        form.button(paste, Label(_("Paste a list"), "clipboard", kind=Type.LABEL), self._paste, "choice")
        label = Label(_("Add everyone who plays here"), "person", kind=Type.LABEL)
        form.button(everyone, label, self._add_profiles, "choice")

    def update(self) -> None:
        if self._pasted:
            self._add_all(names_in(self._pasted.pop()))

    def finish_typing(self) -> bool:
        """Enter a name that was left in the box. Returns False if it is refused."""
        if self._typed:
            self._add_typed()
        return not self._typed

    def _enter(self, names: Iterable[str]) -> list[str]:
        """Returns the reason for each name that is refused."""
        problems = []
        for name in names:
            problem = words.why_not_entered(local_language(), name, self.names)
            if not problem and len(self.names) == _MOST:
                problem = _("A cup has 3 to 32 entrants, so there is no room for {name}.").format(name=name)
            if problem:
                problems.append(problem)
            else:
                self.names.append(name)
        return problems

    def _set_typed(self, name: str) -> None:
        self._typed = name

    def _add_typed(self) -> None:
        problems = self._enter([clean_name(self._typed)])
        self._typed = self._typed if problems else ""
        self._show(*problems)

    def _add_all(self, names: list[str]) -> None:
        problems = self._enter(names)
        if len(problems) > 1:
            count = len(problems)
            summary = local_language().ngettext(
                "{count} name was left out.", "{count} names were left out.", count
            )
            problems = [summary.format(count=count), problems[-1]]
        self._show(*problems)

    def _paste(self) -> None:
        if names := names_in(clipboard_text()):
            self._add_all(names)
        else:
            self._show(_("Copy a list first, with a name on each line."))

    def _add_profiles(self) -> None:
        profiles = self._scene.shell.data.library.query_history(History.profiles) or []
        entered = {name.casefold() for name in self.names}
        if names := [name for name in profiles if name and name.casefold() not in entered]:
            self._add_all(names)
        else:
            self._show(_("Nobody else has finished a game here under their own name."))

    def _take_off(self, name: str) -> None:
        self.names.remove(name)
        self._show()

    def _show(self, *problems: str) -> None:
        self._problem = " ".join(problems)
        self._scene.shell.rebuild()
