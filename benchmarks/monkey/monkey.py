"""The monkey: it goes to its screen, if it has one, and then wanders, checking for dead ends as it goes."""

from collections import Counter
from contextlib import suppress
from random import Random

from lastcard_gui.app import App
from lastcard_gui.storage.settings.file import SettingsFile

from ..hands import STRIDE, Hands
from .dead_ends import check_the_game_goes_on, check_the_way_to_the_menu
from .gestures import Gestures
from .odd_input import SIZES
from .routes import ROUTES, screen_of
from .screens import Lookout, Place
from .walker import Walker, WrongTurn
from .world import World

SPELLS = (15, 15, 30, 30, 200)  # gestures between checks for a dead end; short spells favour the menus
SPELLS_AFTER_A_ROUTE = (15, 30, 60)
# A random gesture soon leaves a dialog, so the monkey goes back to its screen until that has had enough.
ENOUGH_GESTURES, MOST_RETURNS = 25, 3
HARMLESS_GESTURES = 8  # on each arrival, before any that might leave


class Monkey:
    def __init__(self, world: World, rng: Random, route: str = "") -> None:
        self.world, self.rng, self._route = world, rng, route
        self.visits: Counter[Place] = Counter()
        self._open()

    def run(self, gestures: int) -> None:
        returns = MOST_RETURNS if self._route else 0
        if self._route:
            with self.world.company.keeping_calm():
                self._follow_route()
                self._try_each_tab()
                self._linger(gestures)
        while (left := gestures - self.visits.total()) > 0:
            length = self.rng.choice(SPELLS_AFTER_A_ROUTE if self._route else SPELLS)
            sensible_share = self.rng.choice((0.1, 0.5, 0.9))
            for _gesture in range(min(length, left)):
                self._act(sensible_share)
            self.world.is_disk_full = False
            check_the_game_goes_on(self.hands, self.rng)
            check_the_way_to_the_menu(self.hands)
            if returns and left > length and self._gestures_on_screen() < ENOUGH_GESTURES:
                returns -= 1
                # By now it may have changed a setting that the route relies on.
                with suppress(WrongTurn), self.world.company.keeping_calm():
                    self._follow_route()
                    self._linger(gestures)

    def close(self) -> None:
        self.shell.close()
        self.hands.app.window.destroy()

    def _open(self) -> None:
        app = App(SettingsFile(), size=SIZES[0])
        self.shell = app.shell
        self.hands = Hands(app, lambda seconds: self.world.advance(app.shell, seconds))
        self._lookout = Lookout(app.shell)
        self._gestures = Gestures(self.hands, self.rng, self.world.home)
        self.hands.step()

    def _follow_route(self) -> None:
        walker = Walker(self.hands, self._lookout, self.world, self.rng)
        for step in ROUTES[self._route].steps:
            walker.press(step) if isinstance(step, str) else step(walker)
        walker.reach(screen_of(self._route))
        self.hands.step(STRIDE)  # in which a server answers

    def _try_each_tab(self) -> None:
        """End on the tab that the route opened."""
        tabs = self.shell.form.tabs
        first = next((index for index, tab in enumerate(tabs) if tab.chosen()), 0)
        for turn in range(1, len(tabs) + 1):
            self.hands.click_control(self.shell.form.tabs[index := (first + turn) % len(tabs)])
            self.hands.step()
            if not self.shell.form.tabs[index].chosen():
                raise WrongTurn(f"tab {index + 1} does not open from {self._lookout.place()}")
            self._act_harmlessly()

    def _linger(self, gestures_in_all: int) -> None:
        for _gesture in range(min(HARMLESS_GESTURES, gestures_in_all - self.visits.total())):
            self._act_harmlessly()

    def _act_harmlessly(self) -> None:
        self._count_gesture()
        self._gestures.make_harmless()
        self.hands.step()

    def _act(self, sensible_share: float) -> None:
        self._count_gesture()
        self._gestures.make_any(sensible_share)
        self.hands.step()
        if self.shell.closing:
            self.close()
            self._open()

    def _count_gesture(self) -> None:
        self.visits[self._lookout.place()] += 1

    def _gestures_on_screen(self) -> int:
        return sum(count for place, count in self.visits.items() if place.is_on(screen_of(self._route)))
