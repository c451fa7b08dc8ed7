"""What a tab of the settings is filled through."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TypeVar

from pygame import Rect

from ...shell.shell import Shell
from ...ui.render.paint import DrawItem
from ...ui.widgets.controls import Label
from ...ui.widgets.page import Page, off_on

T = TypeVar("T")


class Tab:
    def __init__(self, shell: Shell, area: Rect, footer_y: int) -> None:
        self.shell, self.settings, self.style = shell, shell.settings, shell.style
        self.area = area  # of the page; narrow it first to keep room for `static_items`
        self.footer_y = footer_y
        self.static_items: list[DrawItem] = []

    @cached_property
    def page(self) -> Page:
        return Page(self.shell.form, self.area)

    def changed(self, redraw: bool = False) -> None:
        self.shell.data.save_settings()
        if redraw:
            self.shell.rebuild()

    def setter(self, name: str, redraw: bool = False) -> Callable[[object], None]:
        def choose(value: object) -> None:
            setattr(self.settings, name, value)
            self.changed(redraw)

        return choose

    def setting(
        self, name: str, title: str, explanation: str, labels: Mapping[T, str | Label], redraw: bool = False
    ) -> None:
        """A row that chooses one field of the settings."""
        self.page.choices(
            title,
            explanation,
            labels,
            lambda value: getattr(self.settings, name) == value,
            self.setter(name, redraw),
        )

    def switch(self, name: str, title: str, explanation: str, redraw: bool = False) -> None:
        self.setting(name, title, explanation, off_on(), redraw)
