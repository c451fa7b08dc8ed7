"""Keeps those who have signed in up to date with their tournaments."""

from dataclasses import dataclass, field

from ..event_messages import EventNews
from ..features import CLUBS
from .guest import Guest
from .listings import Attendance, listings_for, waiting_rival
from .store import Store
from .tournament_data import TournamentData
from .tournaments import Tournaments

MOST_NEWS_KEPT = 20  # for one player who is away
REMINDER_SECONDS = 60  # a rival who keeps leaving and coming back is announced only this often


@dataclass
class _Subscription:
    page: int = 0  # of finished tournaments
    reminded_at: dict[tuple[str, str], float] = field(default_factory=dict)  # by tournament and rival


class Subscribers:
    def __init__(self, store: Store, tournaments: Tournaments) -> None:
        self._store, self._tournaments = store, tournaments
        self._subscriptions: dict[Guest, _Subscription] = {}
        self._attendance: dict[str, Attendance] = {}  # by tournament, as last sent

    def add(self, guest: Guest, now: float) -> None:
        """Send a guest their tournaments, the news that they missed, and any rival who is waiting."""
        self._subscriptions[guest] = _Subscription()
        self.send_listings(guest, now)
        if CLUBS in guest.features:
            for news in self._store.take_news(guest.account or ""):
                guest.send(news)
            for event in self._tournaments.of(guest.account or ""):
                self._announce_rival(guest, event, now)

    def remove(self, guest: Guest) -> None:
        self._subscriptions.pop(guest, None)

    def signed_in_as(self, name: str) -> list[Guest]:
        return [guest for guest in self._subscriptions if guest.account == name and guest.is_connected]

    def turn_page(self, guest: Guest, page: int, now: float) -> None:
        self._subscriptions[guest].page = page
        self.send_listings(guest, now)

    def send_listings(self, guest: Guest, now: float) -> None:
        page = self._subscriptions[guest].page
        guest.send(listings_for(guest, self._tournaments, self._attendance, page, now))

    def tell(self, name: str, news: EventNews, *, keep: bool = True) -> None:
        """With `keep`, news that none of the player's connections can take waits for their next sign-in."""
        guests = [guest for guest in self.signed_in_as(name) if CLUBS in guest.features]
        for guest in guests:
            guest.send(news)
        if keep and not guests:
            self._store.add_news(name, news, MOST_NEWS_KEPT)

    def send_changes(self, attendance: dict[str, Attendance], now: float) -> None:
        self._subscriptions = {key: each for key, each in self._subscriptions.items() if key.is_connected}
        outdated = self._tournaments.take_outdated()
        before, self._attendance = self._attendance, attendance
        watchers: set[str] = set()
        awaited: dict[str, list[TournamentData]] = {}
        for key in before.keys() | attendance.keys():
            old, new = before.get(key, Attendance()), attendance.get(key, Attendance())
            if old == new or not (event := self._tournaments.unfinished.get(key)):
                continue
            rivals = map(event.rival, old.waiting ^ new.waiting)
            watchers |= event.people if old.playing != new.playing else {event.organiser, *rivals}
            for name in new.waiting - old.waiting:
                awaited.setdefault(event.rival(name), []).append(event)
        for guest in self._subscriptions:
            name, has_clubs = guest.account or "", CLUBS in guest.features
            if outdated is None or name in outdated or (has_clubs and name in watchers):
                self.send_listings(guest, now)
            for event in awaited.get(name, ()) if has_clubs else ():
                self._announce_rival(guest, event, now)

    def _announce_rival(self, guest: Guest, event: TournamentData, now: float) -> None:
        key, subscription = event.tournament.id, self._subscriptions[guest]
        if not (rival := waiting_rival(event, guest.account or "", self._attendance.get(key, Attendance()))):
            return
        recent = {each: at for each, at in subscription.reminded_at.items() if now - at < REMINDER_SECONDS}
        if (key, rival) not in recent:
            subscription.reminded_at = {**recent, (key, rival): now}
            guest.send(event.news("rival_waiting", rival))
