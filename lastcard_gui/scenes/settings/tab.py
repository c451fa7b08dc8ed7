"""What a tab of the settings is filled through."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TypeVar

from pygame import Rect

from ...ui.page import Page, off_on
from ...ui.paint import Piece
from ...ui.widgets import Label
from ..stage import Stage

T = TypeVar("T")


class Tab:
    def __init__(self, stage: Stage, area: Rect, footer_y: int) -> None:
        self.stage, self.settings, self.look = stage, stage.settings, stage.look
        self.area = area  # of the page; narrow it first to keep room for `stills`
        self.footer_y = footer_y
        self.stills: list[Piece] = []

    @cached_property
    def page(self) -> Page:
        return Page(self.stage.form, self.area)

    def changed(self, redraw: bool = False) -> None:
        self.stage.save()
        if redraw:
            self.stage.rebuild()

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
