"""Keeps those who have signed in up to date with their tournaments."""

from ..event_messages import EventNews
from ..features import CLUBS
from .guest import Guest
from .listings import Attendance, listings_for
from .store import Store
from .tournaments import Tournaments

MOST_NEWS_KEPT = 20  # for one player who is away


class Subscribers:
    def __init__(self, store: Store, tournaments: Tournaments) -> None:
        self._store, self._tournaments = store, tournaments
        self._pages: dict[Guest, int] = {}  # each subscriber's page of finished tournaments
        self._attendance: dict[str, Attendance] = {}  # by tournament, as last sent

    def add(self, guest: Guest, now: float) -> None:
        """Send a guest their tournaments and the news that they missed, and from now on any change."""
        self.turn_page(guest, 0, now)
        if CLUBS in guest.features:
            for news in self._store.take_news(guest.account or ""):
                guest.send(news)

    def remove(self, guest: Guest) -> None:
        self._pages.pop(guest, None)

    def signed_in_as(self, name: str) -> list[Guest]:
        return [guest for guest in self._pages if guest.account == name and guest.is_connected]

    def turn_page(self, guest: Guest, page: int, now: float) -> None:
        self._pages[guest] = page
        self.send_listings(guest, now)

    def send_listings(self, guest: Guest, now: float) -> None:
        guest.send(listings_for(guest, self._tournaments, self._attendance, self._pages[guest], now))

    def tell(self, name: str, news: EventNews, *, keep: bool = True) -> None:
        """With `keep`, news that none of the player's connections can take waits for their next sign-in."""
        guests = [guest for guest in self.signed_in_as(name) if CLUBS in guest.features]
        for guest in guests:
            guest.send(news)
        if keep and not guests:
            self._store.add_news(name, news, MOST_NEWS_KEPT)

    def send_changes(self, attendance: dict[str, Attendance], now: float) -> None:
        self._pages = {guest: page for guest, page in self._pages.items() if guest.is_connected}
        outdated, watchers = self._tournaments.take_outdated(), self._concerned_by(attendance)
        self._attendance = attendance
        for guest in self._pages:
            is_watching = CLUBS in guest.features and guest.account in watchers
            if outdated is None or guest.account in outdated or is_watching:
                self.send_listings(guest, now)

    def _concerned_by(self, attendance: dict[str, Attendance]) -> set[str]:
        """Everyone sees which matches are being played, but only a rival or an organiser sees who waits."""
        names: set[str] = set()
        for key in self._attendance.keys() | attendance.keys():
            old, new = self._attendance.get(key, Attendance()), attendance.get(key, Attendance())
            if old != new and (event := self._tournaments.unfinished.get(key)):
                rivals = map(event.rival, old.waiting ^ new.waiting)
                names |= event.people if old.playing != new.playing else {event.organiser, *rivals}
        return names
