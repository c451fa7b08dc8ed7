"""Rows of masked text boxes, with one button that shows what is in them all."""

from collections.abc import Mapping
from functools import partial
from typing import Literal

from ...net.client.wording import error_words
from ...net.protocol import LONGEST_PASSWORD, SHORTEST_PASSWORD, DenialReason
from ...shell.shell import Shell
from ...text.local import _
from ...ui.widgets.controls import Callback, Label, NameEntry
from ...ui.widgets.layout import FILL
from ...ui.widgets.page import Page

Box = Literal["old", "password", "again"]


class PasswordBoxes:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.forget()

    def forget(self) -> None:
        self.typed: dict[Box, str] = {"old": "", "password": "", "again": ""}
        self._is_shown = False

    def add_to(
        self, page: Page, rows: Mapping[Box, tuple[str, str]], submit: Callback
    ) -> dict[Box, NameEntry]:
        """`rows` has the title and the explanation of each box. Enter in the last one submits them."""
        entries, eyes = {}, []
        for box, (title, explanation) in rows.items():
            eye, area = page.row(title, explanation, width=394, height=44).columns(44, FILL, gap=10)
            entry = page.entry(area, self.typed[box], "", partial(self._type, box), LONGEST_PASSWORD)
            entry.set_text_hidden(not self._is_shown)  # type: ignore[no-untyped-call]
            entries[box] = entry
            eyes.append(eye)
        entry.on_enter = submit
        # This is added after the boxes, so that Tab goes straight from one to the next.
        words = _("Hide the password") if self._is_shown else _("Show the password")
        label = Label(words, "eye", icon_only=True)
        page.button(eyes[0], label, self._toggle_showing, "choice", chosen=lambda: self._is_shown)
        return entries

    def fault_in_new_password(self) -> str:
        """Returns "" if it can be sent."""
        if self.typed["password"] != self.typed["again"]:
            return _("The two passwords are not the same.")
        if len(self.typed["password"]) < SHORTEST_PASSWORD:
            return error_words(DenialReason.SHORT_PASSWORD)
        return ""

    def _type(self, box: Box, text: str) -> None:
        self.typed[box] = text

    def _toggle_showing(self) -> None:
        self._is_shown = not self._is_shown
        self._shell.rebuild()
