"""A list to choose a player from."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from ..text.i18n import _
from ..text.names import profile_name
from ..ui import paint
from ..ui.look import Type
from ..ui.page import Page
from ..ui.widgets import Label
from .dialog import Overlay
from .stage import Stage

_ROW = 52
_MOST_IN_SIGHT = 8


class ProfileList(Overlay):
    def __init__(self, stage: Stage, profiles: Sequence[str], choose: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._profiles, self._choose = profiles, choose

    def build(self) -> None:
        look, tall = self.look, _ROW * min(max(len(self._profiles), 1), _MOST_IN_SIGHT) + 16
        panel = look.box(460, tall + 170, center=look.window.center)
        self.open_panel(panel)
        heading = look.text(_("Choose a player"), Type.TITLE, room=look.px(400))
        self.stills.append(paint.at(heading, center=(panel.centerx, panel.top + look.px(48))))
        page = Page(
            self.form, look.box(396, tall, midtop=(panel.centerx + look.px(10), panel.top + look.px(86)))
        )
        for profile in self._profiles:
            place = Rect(page.left, page.y, page.width, look.px(_ROW - 8))
            label = Label(profile_name(profile), "person")
            self.form.button(place, label, partial(self._take, profile), inside=page.inside)
            page.y += look.px(_ROW) - 1
        if not self._profiles:
            page.add(look.paragraph(_("Nobody else has played yet."), Type.BODY, page.width, centred=True))
        page.close()
        self.form.button(
            look.box(200, 48, center=(panel.centerx, panel.bottom - look.px(46))), _("Cancel"), self.escape
        )
        self.form.focus_on(self.form.stops[0])

    def _take(self, profile: str) -> None:
        self._choose(profile)
        self.escape()
