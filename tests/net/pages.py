"""A player at a web page, who knows only the page's messages, at a server without sockets."""

import random

import msgspec

from lastcard_gui.net import protocol
from lastcard_gui.net.browser import messages
from lastcard_gui.net.browser.messages import (
    Press,
    Put,
    Question,
    Rejected,
    Room,
    Select,
    Selection,
    Shown,
    Table,
)
from lastcard_gui.net.browser.session import BrowserSession
from lastcard_gui.net.features import PAGE, PAGE_FEATURES
from lastcard_gui.net.server.guest import Guest
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.server import Server
from lastcard_gui.net.server.store import Store

_TO_PAGE = msgspec.json.Decoder(messages.ToPage)


class Site:
    def __init__(self):
        self.now = 1000.0
        self.server = Server(Store(None), Limits(), self.now)

    def wait(self, seconds):
        self.now += seconds
        self.server.tick(self.now)

    def page(self, language="en", opens_tables=True):
        return Page(
            language, lambda guest, request: self.server.handle(guest, request, self.now), opens_tables
        )

    def friends(self, terms, seats, names=("Ann", "Bob"), languages=("en", "es")):
        """The first opens the table as the window would, since a page cannot bring a game of its own."""
        pages = [self.page(language) for language, _name in zip(languages * 4, names, strict=False)]
        pages[0].handle(protocol.OpenTable(names[0], terms, seats, "easy"))
        for page, name in zip(pages[1:], names[1:], strict=True):
            page.send(protocol.JoinTable(name, pages[0].room.code))
        return pages


class Page:
    def __init__(self, language, handle, opens_tables=True):
        self.heard, self._latest = [], {}
        self.session = BrowserSession(language, self._hear, opens_tables)
        self.guest = Guest("127.0.0.1", self.session.tell, PAGE_FEATURES | {PAGE})
        self.handle = lambda request: handle(self.guest, request)

    def _hear(self, message):
        self.heard.append(decoded := _TO_PAGE.decode(messages.write(message)))
        self._latest[type(decoded)] = decoded

    def latest(self, kind):
        return self._latest.get(kind)

    @property
    def room(self):
        return self.latest(Room)

    @property
    def table(self):
        return self.latest(Table)

    def send(self, message):
        """Returns what the page was sent in answer."""
        count = len(self.heard)
        self.session.receive(messages.read_page(messages.write(message)), self.handle)
        return self.heard[count:]

    def button(self, kind):
        buttons = (*self.room.buttons, *(self.table.buttons if self.table else ()))
        return next((button for button in buttons if button.kind == kind), None)

    def press(self, button):
        button = self.button(button) if isinstance(button, str) else button
        return self.send(Press(button.action, self.table.number if self.table else 0))

    def select(self, cards):
        (answer,) = self.send(Select(self.table.number, tuple(cards.split())))
        return answer

    def put(self, cards, target="pile", *answers):
        return self.send(Put(self.table.number, tuple(cards.split()), target, answers))

    def take_turn(self, rng: random.Random):
        """Do one thing that the table offers. Nothing that is offered may be rejected with a reason."""
        if self.table.shown_after is not None:
            self.send(Shown(self.table.number))
        table = self.table
        if table.outcome:
            if table.outcome.next_hand and not table.outcome.next_hand.why_not:
                self.press(table.outcome.next_hand)
            return
        call = self.button("call")
        if call and not (call.why_not or call.is_on) and len(table.hand) <= 2 and rng.random() < 0.6:
            self.press(call)
        elif (
            rivals := [seat for seat in table.seats if seat.catch and seat.cards == 1]
        ) and rng.random() < 0.5:
            self.press(rivals[0].catch)
        elif table.is_your_turn or self.button("jump_in"):
            answers = self._move(rng)
            while answers and isinstance(question := answers[0], Question):
                choice = rng.randrange(len(question.choices))
                answers = self.send(
                    msgspec.structs.replace(question.put, answers=(*question.put.answers, choice))
                )
            assert not [each for each in answers if isinstance(each, Rejected) and each.words], (
                table,
                answers,
            )

    def _move(self, rng):
        table = self.table
        if not table.is_your_turn:
            return self.press("jump_in")
        joinable = [card.id for card in table.hand if card.is_joinable]
        for _try in range(6 if joinable else 0):
            cards = " ".join(rng.sample(joinable, min(len(joinable), rng.randint(1, 3))))
            selection = self.select(cards)
            assert isinstance(selection, Selection)
            assert selection.prompt.words
            if targets := [
                *selection.melds,
                *(each.target for each in selection.destinations if not each.why_not),
            ]:
                return self.put(cards, rng.choice(targets))
        playable = [card.id for card in table.hand if card.is_playable]
        buttons = [each for each in table.buttons if each.kind != "call" and not each.why_not]
        if playable and (rng.random() < 0.95 or not buttons):
            return self.put(rng.choice(playable))
        return self.press(rng.choice(buttons))


def play_to_the_end(site, pages, rng):
    for _step in range(20_000):
        if all(page.table.outcome and page.table.outcome.is_final for page in pages):
            return
        for page in pages:
            page.take_turn(rng)
        site.wait(0.7)
    raise AssertionError("the game did not end")
