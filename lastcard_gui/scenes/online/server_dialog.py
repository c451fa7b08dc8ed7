"""Asks for a server's address, at the moment when one is needed."""

from collections.abc import Callable

from ...net.addresses import Address
from ...shell.dialogs import Overlay
from ...shell.shell import Shell
from ...text.local import _
from ...ui.render.style import Type
from ...ui.widgets.layout import FILL
from ...ui.widgets.page import Page

LONGEST_ADDRESS = 300


def about_servers() -> str:
    return _("There is no public one. Anyone can run one, with “lastcard serve”.")


class ServerDialog(Overlay):
    """Saves a good address in the settings, and passes it to `then`."""

    def __init__(self, shell: Shell, then: Callable[[Address], object]) -> None:
        super().__init__(shell)
        self.title = _("Which server?")
        self._then = then
        self._text = self.settings.server

    def build(self) -> None:
        title, body, footer = self.open_panel(760, 330).pad(x=32, y=26).rows(50, FILL, 50, gap=10)
        self.add(title.pad(left=8).text(self.title, Type.TITLE, align="midleft"))
        page = Page(self.form, body)
        page.note(_("Type its address, such as cards.example.org.") + " " + about_servers(), gap=12)
        entry = page.entry(page.take(44), self._text, "", self._set_text, LONGEST_ADDRESS)
        entry.on_enter = self._accept
        page.close()
        cancel, accept = footer.columns(FILL, FILL, gap=12)
        self.form.button(cancel, _("Cancel"), self.escape)
        self.form.button(accept, _("Use this server"), self._accept, "primary")
        self.form.focus_on(entry)

    def _set_text(self, text: str) -> None:
        self._text = text[:LONGEST_ADDRESS]

    def _accept(self) -> None:
        try:
            address = Address.parse(self._text)
        except ValueError as error:
            self.shell.notice.show(str(error))
            return
        self.settings.server = self._text.strip()
        self.shell.data.save_settings()
        self.escape()
        self._then(address)
