"""A list to choose a player from."""

from collections.abc import Callable, Sequence
from functools import partial

from ..shell.dialogs import Overlay
from ..shell.shell import Shell
from ..text.local import _, local_language
from ..text.names import profile_name
from ..ui.render.style import Type
from ..ui.widgets.controls import Label
from ..ui.widgets.layout import FILL
from ..ui.widgets.page import Page

_MOST_ROWS_SHOWN = 8  # more than this scroll


class ProfileList(Overlay):
    def __init__(self, shell: Shell, profiles: Sequence[str], choose: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._profiles = profiles
        self._choose = choose

    def build(self) -> None:
        list_height = 52 * min(max(len(self._profiles), 1), _MOST_ROWS_SHOWN) + 16
        panel = self.open_panel(460, list_height + 170)
        heading, body, footer = panel.pad(top=10, bottom=8).rows(76, list_height, FILL)

        self.add(heading.pad(x=30).text(_("Choose a player"), Type.TITLE))
        page = Page(self.form, body.pad(left=42, right=22))
        for profile in self._profiles:
            label = Label(profile_name(local_language(), profile), "person")
            page.button(page.take(44, gap=7), label, partial(self._pick, profile))
        if not self._profiles:
            page.picture(
                self.style.wrapped(_("Nobody else has played yet."), Type.BODY, page.width, centred=True)
            )
        page.close()
        self.form.button(footer.box(200, 48), _("Cancel"), self.escape)
        self.form.focus_first()

    def _pick(self, profile: str) -> None:
        self._choose(profile)
        self.escape()
