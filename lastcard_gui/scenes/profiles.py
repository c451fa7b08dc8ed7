"""A list to choose a player from."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from ..shell.dialogs import Overlay
from ..shell.shell import Shell
from ..text.local import _, local_language
from ..text.names import profile_name
from ..ui.render import paint
from ..ui.render.style import Type
from ..ui.widgets.controls import Label
from ..ui.widgets.page import Page

_ROW = 52
_MOST_IN_SIGHT = 8


class ProfileList(Overlay):
    def __init__(self, shell: Shell, profiles: Sequence[str], choose: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._profiles, self._choose = profiles, choose

    def build(self) -> None:
        style, tall = self.style, _ROW * min(max(len(self._profiles), 1), _MOST_IN_SIGHT) + 16
        panel = style.box(460, tall + 170, center=style.window.center)
        self.open_panel(panel)
        heading = style.text(_("Choose a player"), Type.TITLE, room=style.px(400))
        self.static_items.append(paint.at(heading, center=(panel.centerx, panel.top + style.px(48))))
        page = Page(
            self.form, style.box(396, tall, midtop=(panel.centerx + style.px(10), panel.top + style.px(86)))
        )
        for profile in self._profiles:
            place = Rect(page.left, page.y, page.width, style.px(_ROW - 8))
            label = Label(profile_name(local_language(), profile), "person")
            self.form.button(place, label, partial(self._take, profile), inside=page.inside)
            page.y += style.px(_ROW) - 1
        if not self._profiles:
            page.add(style.paragraph(_("Nobody else has played yet."), Type.BODY, page.width, centred=True))
        page.close()
        self.form.button(
            style.box(200, 48, center=(panel.centerx, panel.bottom - style.px(46))), _("Cancel"), self.escape
        )
        self.form.focus_on(self.form.stops[0])

    def _take(self, profile: str) -> None:
        self._choose(profile)
        self.escape()
