"""The base of the screens about one of a server's tournaments. The protocol calls it an event."""

from functools import partial

from ...net.client.event_view import EventView
from ...net.client.session import ClientSession
from ...net.event_messages import RemoveEntrant
from ...net.protocol import FromClient
from ...shell.dialogs import confirm
from ...shell.shell import Scene, Shell
from ...text import tournaments as words
from ...text.club import closing_words
from ...text.local import _, local_language
from .session_scene import SessionScene


def event_title(event: EventView) -> str:
    return words.title(local_language(), event.tournament, event.listing.own_title)


class EventBase(SessionScene):
    """It closes by itself once the server no longer lists its tournament."""

    def __init__(self, shell: Shell, back: Scene, session: ClientSession, event_id: str) -> None:
        super().__init__(shell, back, session)
        self.event_id = event_id
        self._is_onlooker = False

    @property
    def event(self) -> EventView | None:
        return self.session.event(self.event_id)

    def fill(self) -> None:
        if event := self.event:
            # The server tells an entrant why a tournament has gone, but not someone who was only looking.
            self._is_onlooker = event.you is None and not event.is_organiser
            self.show(event)
        else:
            self.frame(_("Tournaments"))

    def show(self, event: EventView) -> None:
        """Lay out everything but the back button, starting with `frame`."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        self.session.poll()
        if self.event or self.session.errors:
            super().update(seconds)
            return
        self.escape()
        if self._is_onlooker:
            self.shell.notice.show(_("That tournament is no longer open for entries."), alarming=False)

    def seconds_to_deadline(self) -> float | None:
        return event.seconds_left if (event := self.event) else None

    def countdown(self) -> str:
        seconds = self.seconds_to_deadline()
        return "" if seconds is None else closing_words(local_language(), seconds)

    def confirm_request(self, question: str, consequence: str, label: str, request: FromClient) -> None:
        confirm(self.shell, question, consequence, label, partial(self._send_confirmed, request))

    def ask_to_remove(self, name: str) -> None:
        if (event := self.event) and event.tournament.matches:
            consequence = _("Their results stand, and their rivals get walkovers. This can’t be undone.")
        else:
            consequence = _("They will be told, and can’t enter again.")
        question = _("Remove {name}?").format(name=name)
        self.confirm_request(question, consequence, _("Remove"), RemoveEntrant(self.event_id, name))

    def _send_confirmed(self, request: FromClient) -> None:
        self.shell.go(self)
        self.send(request)
