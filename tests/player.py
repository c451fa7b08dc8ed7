"""Works the real window through its event queue, as a person would. Time passes only when a test waits.

`Player` has what a person can do and what any screen shows. `Player.table` has what the table shows.
"""

import pygame
from pygame import Event, Vector2

from lastcard_gui.app import App
from lastcard_gui.engine.games import GAMES
from lastcard_gui.host.messages import Advice
from lastcard_gui.scenes.table import Table
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.ui.widgets.controls import Button
from tests.seen_table import SeenTable

FRAME = 1 / 20


class Player:
    def __init__(self, table=None, size=(1024, 640), **settings):
        file = SettingsFile()
        settings.setdefault("lessons_offered", list(GAMES))
        for name, value in settings.items():
            setattr(file.settings, name, value)
        self.app = App(file, table, size)
        self.shell, self.settings = self.app.shell, file.settings
        self._wait_for_the_background()
        self.each_frame = lambda: None
        self.point = Vector2()
        pygame.event.get()  # `clear` would never free what the events hold
        self.settle()

    def _wait_for_the_background(self):
        """The disk and the search would take a different number of frames each time."""
        writer = self.shell.data.library.writer
        write = writer.write
        writer.write = lambda key, job: (write(key, job), writer.finish())
        writer.finish()
        ask = self.shell.bot_process.ask
        self.shell.bot_process.ask = lambda *job: (task := ask(*job), task.finished.result())[0]

    def close(self):
        self.shell.close()
        self.app.gamepads.close()
        self.app.window.destroy()

    # What the window shows

    @property
    def scene(self):
        return self.shell.scene

    @property
    def at_table(self):
        return isinstance(self.scene, Table)

    @property
    def table(self):
        return SeenTable(self.scene)

    @property
    def hand(self):
        return self.table.hand

    @property
    def guide(self):
        return self.table.guide

    @property
    def title(self):
        return self.scene.title

    @property
    def message(self):
        """The words of the dialog that is open, if one is."""
        return getattr(self.scene, "words", None)

    @property
    def notice(self):
        return self.shell.notice.text

    @property
    def result(self):
        return self.scene.result

    @property
    def tally(self):
        """The wins of each seat since the window opened, as the result screen shows them."""
        return self.scene.tally

    @property
    def games_played(self):
        """The number on the statistics screen."""
        return self.scene.statistics.tally.played

    @property
    def review_chances(self):
        return [moment.chance for moment in self.scene.moments]

    @property
    def review_mistakes(self):
        """The number of each costly move that the review lists, with the better move."""
        return [(moment.number, str(moment.slip.better)) for moment in self.scene.mistakes]

    @property
    def lobby_code(self):
        return self.scene.session.lobby.code

    @property
    def button_words(self):
        return [button.label.words for button in self.buttons()]

    @property
    def tab_stops(self):
        """The words of the buttons that Tab visits."""
        return [stop.label.words for stop in self.shell.form.focusable]

    def screen(self):
        return self.app.window.get_surface().copy()

    # What the host of the table knows

    @property
    def view(self):
        return self.scene.builder.view

    @property
    def record(self):
        return self.scene.connection.host.record

    @property
    def moves(self):
        return self.record.moves

    @property
    def seats_at_screen(self):
        return self.scene.connection.seats

    @property
    def table_seconds(self):
        return self.scene.connection.now

    def receive_hint(self, move):
        """Have the host answer with a hint of the test's choosing."""
        self.scene.turns.receive([Advice(self.table.seat, len(self.moves), move)])

    # Waiting

    def wait(self, seconds=FRAME):
        for _ in range(round(seconds / FRAME)):
            self.app.step(FRAME)
            self.each_frame()

    def wait_until(self, condition, seconds=120):
        for _ in range(round(seconds / FRAME)):
            self.wait()
            if condition():
                return
        raise AssertionError(f"still waiting after {seconds} s")

    def settle(self):
        self.wait_until(lambda: self.shell.idle_seconds() > 0)

    def finish_animations(self):
        self.scene.animator.catch_up()

    # Keys, the mouse and buttons

    def post(self, kind, **details):
        pygame.event.post(Event(kind, details))

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
        self.post(pygame.KEYUP, key=key, mod=mod, unicode="")
        self.wait()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.wait()

    def move(self, point, held=False, steps=1):
        start = self.point
        for step in range(1, steps + 1):
            self.point = start.lerp(point, step / steps)
            self.post(pygame.MOUSEMOTION, pos=self._pos(), rel=(0, 0), buttons=(int(held), 0, 0))
            self.wait()

    def press_down(self, point):
        self.move(point)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pos(), button=1)
        self.wait()

    def release(self):
        self.post(pygame.MOUSEBUTTONUP, pos=self._pos(), button=1)
        self.wait()

    def click(self, point):
        self.press_down(point)
        self.release()

    def carry(self, start, end):
        self.press_down(start)
        self.move(end, held=True, steps=3)

    def drag(self, start, end):
        self.carry(start, end)
        self.release()

    def resize(self, size):
        self.app.window.size = size
        self.wait(0.4)

    def buttons(self):
        return [
            control for control in self.shell.form.controls if isinstance(control, Button) and control.visible
        ]

    def button(self, words, row=""):
        found = [each for each in self.buttons() if each.label.words == words and each.row == row]
        assert len(found) == 1, f"{words!r} is not one of {[each.label.words for each in self.buttons()]}"
        return found[0]

    def press(self, words, row=""):
        """Click a button, scrolling to it if need be."""
        button, pane = self.button(words, row), self.shell.form.pane
        for _ in range(40):
            if not row or pane.rect.contains(button.rect):
                break
            self.post(pygame.MOUSEWHEEL, x=0, y=1 if button.rect.top < pane.rect.top else -1)
            self.wait()
        self.click(button.rect.center)

    def tab_to(self, words):
        for _ in range(len(self.shell.form.focusable)):
            if getattr(self.shell.form.focus, "label", None) and self.shell.form.focus.label.words == words:
                return
            self.key(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {words!r}")

    # Cards

    def card(self, name, unselected=None):
        return self.table.card_point(name, unselected)

    @property
    def pile(self):
        return self.table.pile_point

    @property
    def stock(self):
        return self.table.stock_point

    def select(self, cards):
        """Click each of the cards, which are given in one string with spaces between them."""
        for card in cards.split():
            self.click(self.card(card, unselected=True))

    def drag_to_pile(self, card):
        self.drag(self.card(card), self.pile)

    def _pos(self):
        return round(self.point.x), round(self.point.y)
