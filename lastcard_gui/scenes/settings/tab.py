"""What each tab's `fill` is given: a page, and ways to add rows that change the settings."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TypeVar

from ...shell.shell import Scene
from ...text.local import _
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ...ui.widgets.page import Page
from ..framed import FramedScene

T = TypeVar("T")
# Opens the editor on the chosen game, and then returns to the given scene. It is passed in because the
# editor imports the table, which imports the settings.
Edit = Callable[[Scene], None]


class Tab:
    def __init__(self, scene: FramedScene, area: Area, edit: Edit | None) -> None:
        self.scene = scene
        self.edit = edit
        self.shell = scene.shell
        self.settings = scene.settings
        self.style = scene.style
        self._area = area

    @cached_property
    def page(self) -> Page:
        return Page(self.shell.form, self._area)

    def take_sidebar(self, width: float) -> Area:
        """Set aside an area on the right that does not scroll. Call it before `page` is first used."""
        self._area, sidebar = self._area.columns(FILL, width)
        return sidebar

    def save(self, redraw: bool = False) -> None:
        """`redraw` is for a change that shows in more than which button is chosen."""
        self.shell.data.save_settings()
        if redraw:
            self.shell.rebuild()

    def setter(self, name: str, redraw: bool = False) -> Callable[[object], None]:
        """Returns a function that sets and saves one field of the settings."""

        def choose(value: object) -> None:
            setattr(self.settings, name, value)
            self.save(redraw)

        return choose

    def setting(
        self, name: str, title: str, explanation: str, labels: Mapping[T, str | Label], redraw: bool = False
    ) -> None:
        """Add a row that chooses one field of the settings."""
        self.page.choices(
            title,
            explanation,
            labels,
            lambda value: getattr(self.settings, name) == value,
            self.setter(name, redraw),
        )

    def switch(self, name: str, title: str, explanation: str, redraw: bool = False) -> None:
        self.setting(name, title, explanation, {False: _("Off"), True: _("On")}, redraw)
