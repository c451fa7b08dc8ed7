"""A player's sign-in to a server. It lasts while they use other screens, and brings them its news."""

import math
import time
from functools import partial

from ...net.client.event_view import EventView
from ...net.client.session import ClientSession
from ...net.client.wording import error_words
from ...net.event_messages import EventNews
from ...shell.dialogs import report
from ...shell.shell import Scene, Shell
from ...text.club import news_words
from ...text.local import _, local_language
from ...text.names import clean_name
from ...text.tournaments import clean_event_name
from .event import EventScene
from .event_base import event_title
from .event_list import EventList
from .lobby import LobbyScene
from .rival_dialog import RivalDialog, waiting_words

QUIET_SECONDS = 60  # a rival who leaves and comes back within this time makes no sound, and a refusal stands


class Account:
    def __init__(self, shell: Shell, session: ClientSession, home: Scene, sign_in: Scene) -> None:
        self.session = session
        self._shell, self._home, self._sign_in = shell, home, sign_in
        self._changes_seen = -1
        self._waiting: set[str] = set()  # the events in which a rival is waiting
        self._to_offer: set[str] = set()  # those whose match has not yet been offered in a dialog
        self._announced_at: dict[tuple[str, int | None], float] = {}  # by event and rival
        self._declined_at: dict[str, float] = {}

    def is_same_player_as(self, other: ClientSession) -> bool:
        own, theirs = self.session.events, other.events
        return bool(own and theirs and (self.session.address, own.you) == (other.address, theirs.you))

    def open(self) -> None:
        self._shell.go(self.scene_for(""))

    def scene_for(self, event_id: str) -> Scene:
        """Make this the window's session. Returns the event's screen, or the list if there is no id."""
        shell = self._shell
        if shell.online.session is not self.session:
            shell.close_table()
            shell.online.session = self.session
        events = EventList(shell, self._home, self.session, self._sign_in)
        return EventScene(shell, events, self.session, event_id) if event_id else events

    def update(self) -> None:
        session, shell = self.session, self._shell
        session.poll()
        if session.errors and shell.online.session is not session:  # no screen will handle them
            self._handle_errors()
        if session.changes != self._changes_seen:
            self._changes_seen = session.changes
            self._look_for_rivals()
        if session.news:
            self._tell_news()
        if self._to_offer and self._may_open_dialog:
            self._offer_match(self._to_offer.pop())

    @property
    def _is_playing(self) -> bool:
        """True at any table, and wherever a game might begin behind a dialog."""
        scene, online = self._shell.scene, self._shell.online
        is_seated = online.night or (online.session and online.session.lobby)
        return bool(is_seated) or isinstance(scene, LobbyScene) or not scene.may_interrupt

    @property
    def _may_open_dialog(self) -> bool:
        form = self._shell.form
        return not (self._is_playing or self._shell.scene.is_dialog or form.typing or form.is_held)

    def _handle_errors(self) -> None:
        why = self.session.errors[-1]
        self.session.errors.clear()
        if not self.session.events:
            self._shell.online.replace_account(None)
            words = _("You have been signed out of the tournaments.")
            self._shell.notice.show(f"{words} {error_words(why)}")

    def _look_for_rivals(self) -> None:
        waiting = {each.id: each for each in self.session.event_views() if each.is_rival_waiting}
        for event_id in waiting.keys() - self._waiting:
            self._announce(waiting[event_id])
        self._waiting = set(waiting)
        self._to_offer &= self._waiting

    def _announce(self, event: EventView) -> None:
        shell, key, now = self._shell, (event.id, event.rival), time.monotonic()
        if now - self._declined_at.get(event.id, -math.inf) >= QUIET_SECONDS:
            self._to_offer.add(event.id)
        if now - self._announced_at.get(key, -math.inf) < QUIET_SECONDS:
            return
        self._announced_at[key] = now
        shell.audio.play("call")
        shell.wants_attention = True
        if not self._may_open_dialog:
            shell.notice.show(f"{event_title(event)}: {waiting_words(event)}", alarming=False)

    def _offer_match(self, event_id: str) -> None:
        scene = self._shell.scene
        is_in_sight = isinstance(scene, EventScene) and scene.event_id == event_id
        if (event := self.session.event(event_id)) and not is_in_sight:
            play, decline = partial(self._play, event_id), partial(self._decline, event_id)
            self._shell.go(RivalDialog(self._shell, self.session, event, play, decline))

    def _decline(self, event_id: str) -> None:
        self._declined_at[event_id] = time.monotonic()

    def _play(self, event_id: str) -> None:
        scene = self.scene_for(event_id)
        assert isinstance(scene, EventScene)
        self._shell.go(scene)
        scene.play()

    def _tell_news(self) -> None:
        """News of a result waits until it can have a dialog, since a notice may be missed."""
        shell, queue = self._shell, self.session.news
        is_slight = queue[0].what == "extended"
        must_wait = shell.notice.text if is_slight else not self._may_open_dialog
        if must_wait:
            return
        news = queue.pop(0)
        title, words = self._title_of(news), news_words(local_language(), news.what, clean_name(news.rival))
        if is_slight:
            shell.notice.show(f"{title}: {words}", alarming=False)
        else:
            report(shell, title, words)

    def _title_of(self, news: EventNews) -> str:
        if event := self.session.event(news.event):
            return event_title(event)
        return clean_event_name(news.name) or (_("Your cup") if news.kind == "cup" else _("Your league"))
