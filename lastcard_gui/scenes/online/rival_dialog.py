"""Says that a rival is waiting, and offers the way to the match."""

from pygame import Surface

from ...net.client.event_view import EventView
from ...net.client.session import ClientSession
from ...shell.dialogs import Answer, Dialog
from ...shell.shell import Shell
from ...text.cast import faces_for
from ...text.club import closing_words
from ...text.local import _, local_language
from ...ui.render.faces import face
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback
from .event_base import event_title


def waiting_words(event: EventView) -> str:
    assert event.rival_seat
    return _("{name} is waiting for you").format(name=event.rival_seat.name)


class RivalDialog(Dialog):
    """It closes by itself if the rival stops waiting."""

    def __init__(
        self, shell: Shell, session: ClientSession, event: EventView, play: Callback, decline: Callback
    ) -> None:
        assert event.rival is not None
        answers = [Answer(_("Play my match"), play, "primary"), Answer(_("Not now"), self.escape)]
        super().__init__(shell, waiting_words(event), event_title(event), answers, width=680)
        self._session, self._event, self._decline = session, event, decline
        self._face = faces_for(event.tournament.entrants)[event.rival]

    def escape(self) -> None:
        self._decline()
        super().escape()

    def update(self, seconds: float) -> None:
        event = self._session.event(self._event.id)
        if not (event and event.is_rival_waiting):
            super().escape()

    def _message(self, width: float) -> Surface:
        style = self.style
        parts = [face(style, self._face, 120), super()._message(width)]
        if (seconds := self._event.seconds_left) is not None:
            parts.append(
                style.line(closing_words(local_language(), seconds), Type.BODY, width, style.theme.accent)
            )
        return style.column(parts, gap=6, centred=True)
