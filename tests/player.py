"""Works the real window through its event queue, as a person would, on a clock that the test turns."""

import pygame
from pygame import Event, Vector2

from lastcard_gui.app import App
from lastcard_gui.engine.games import GAMES
from lastcard_gui.scenes.table import Table
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.ui.cards.cardart import ASPECT
from lastcard_gui.ui.widgets.controls import Button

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
        self.app.window.destroy()

    @property
    def scene(self):
        return self.shell.scene

    @property
    def at_table(self):
        return isinstance(self.scene, Table)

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
    def hand(self):
        return [str(sprite.card) for sprite in self.scene.table_cards.hand]

    @property
    def guide(self):
        return self.scene.guide.line(self.scene.pointer.carried)[0]

    def screen(self):
        return self.app.window.get_surface().copy()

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
        self.wait_until(lambda: self.shell.rests_for() > 0)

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
        for _ in range(len(self.shell.form.stops)):
            if getattr(self.shell.form.focus, "label", None) and self.shell.form.focus.label.words == words:
                return
            self.key(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {words!r}")

    def card(self, name, unselected=None):
        """A point on the index of a card in the hand. Two packs may need to say which copy."""
        selected = self.scene.builder.selected
        copies = [sprite for sprite in self.scene.table_cards.hand if str(sprite.card) == str(name)]
        pose = next(each for each in copies if unselected in (None, each not in selected)).target
        corner = Vector2(-0.38 * ASPECT, -0.32) * pose.height
        return Vector2(pose.x, pose.y) + corner.rotate(pose.angle)

    @property
    def pile(self):
        return Vector2(self.scene.table_cards.layout.pile[:2])

    @property
    def stock(self):
        return Vector2(self.scene.table_cards.layout.stock[:2])

    def _pos(self):
        return round(self.point.x), round(self.point.y)
