"""The row in which a player gives the name and the face that they have online."""

from ...host.record import Seat
from ...shell.shell import Shell
from ...storage.settings.values import Settings
from ...text.cast import face_for
from ...text.local import _
from ...ui.widgets.layout import FILL
from ...ui.widgets.page import Page
from ..face_chooser import FaceChooser, face_label


def own_seat(settings: Settings) -> Seat:
    return Seat(settings.seated_people[0] or _("Player"), face=settings.chosen_face(0))


def add_name_row(shell: Shell, page: Page) -> None:
    settings = shell.settings

    def shown_face() -> str:
        return face_for(own_seat(settings))

    def type_name(name: str) -> None:
        settings.type_name(0, name)
        shell.data.save_settings()
        button.relabel(face_label(page.style, shown_face(), 42))

    def choose_face(face: str) -> None:
        settings.choose_face(0, face)
        shell.data.save_settings()

    def ask_for_a_face() -> None:
        shell.go(FaceChooser(shell, shown_face(), choose_face))

    settings.finish_typing()
    box, picture = page.row(_("Your name"), width=430, height=48).columns(FILL, 80, gap=10)
    page.entry(box.box(height=44), settings.seated_people[0], "", type_name)
    button = page.button(picture, face_label(page.style, shown_face(), 42), ask_for_a_face, "choice")
