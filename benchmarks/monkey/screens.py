"""Lists every screen, says which one is showing, and counts the gestures that each has had."""

import pkgutil
from collections import Counter
from functools import cache
from importlib import import_module
from typing import NamedTuple

from lastcard_gui import scenes, shell
from lastcard_gui.engine.games import GAMES
from lastcard_gui.scenes.result import ResultScene
from lastcard_gui.scenes.table import Table
from lastcard_gui.scenes.table.modes.game import CasualTable, GameTable
from lastcard_gui.scenes.table.modes.night.scene import BigScreen
from lastcard_gui.shell.dialogs import Overlay
from lastcard_gui.shell.shell import Scene, Shell
from lastcard_gui.storage.languages import languages

LANGUAGES = tuple(languages())
# The scenes that are never shown themselves. Every other scene must be reached.
_BASES = {
    *("StaticScene", "Overlay", "FramedScene", "SessionScene", "InvitingScene", "EventBase"),
    *("Table", "ScoresPage", "_Footnoted", "_TimedScores", "_DailyTable"),
}


class Place(NamedTuple):
    screen: str  # a scene's class, and after a comma any tab or other part of it; or a gamepad's panel
    game: str
    language: str

    def is_on(self, screen: str) -> bool:
        return self.screen == screen or self.screen.startswith(f"{screen}, ")


def all_screens() -> set[str]:
    return {name for kind, name in _names().items() if not (name in _BASES and kind.__subclasses__())}


@cache
def _names() -> dict[type[Scene], str]:
    """Every kind of scene by its class's name, with its package's in front if another has that name too.

    Scenes are imported only when they are opened, so this imports every module that could have one.
    """
    for package in (scenes, shell):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    kinds = {kind for kind in _subclasses(Scene) if kind.__module__.startswith("lastcard_gui.")}
    uses = Counter(kind.__name__ for kind in kinds)
    return {
        kind: f"{kind.__module__.split('.')[-2]}.{kind.__name__}"
        if uses[kind.__name__] > 1
        else kind.__name__
        for kind in kinds
    }


def _subclasses(base: type[Scene]) -> set[type[Scene]]:
    return {each for kind in base.__subclasses__() for each in (kind, *_subclasses(kind))}


class Lookout:
    """Says what the window is showing. It must be asked at a table, to know what a result follows."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._last_table = self._last_game = ""

    def place(self) -> Place:
        shell = self._shell
        under = shell.scene
        while isinstance(under, Overlay) and not isinstance(under, ResultScene):
            under = under.behind
        if isinstance(under, GameTable | BigScreen):
            self._last_table, self._last_game = type(under).__name__, under.rules.variant.id
        game = under.rules.variant.id if isinstance(under, Table) else shell.settings.game
        if type(under).__name__ == "_TrialTable":  # its game is a draft, made from the chosen one
            game = shell.settings.game
        game = self._last_game if isinstance(under, ResultScene | BigScreen) else game
        language = shell.settings.language.replace("system", "en")
        return Place(self._screen(), game if game in GAMES else "own", language)

    def _screen(self) -> str:
        shell = self._shell
        scene, form, name = shell.scene, shell.form, _names()[type(shell.scene)]
        if panel := shell.pad.panel:
            return type(panel).__name__
        for number, tab in enumerate(form.tabs, 1):  # by number, since the words depend on the language
            if tab.chosen():
                return f"{name}, tab {number} of {len(form.tabs)}"
        if isinstance(scene, ResultScene) and self._last_table != "BigScreen":
            return f"{name}, after {self._last_table}"
        if type(scene) is CasualTable:
            return f"{name}, {'several people' if len(scene.connection.seats) > 1 else 'one person'}"
        return name


def report(visits: Counter[Place]) -> None:
    screens, columns = sorted({place.screen for place in visits}), (*GAMES, "own", *LANGUAGES)
    width = max(map(len, screens), default=0)
    print(f"{'':{width}}{'gestures':>9}" + "".join(f"{column:>9}" for column in columns))
    for screen in screens:
        here = {place: count for place, count in visits.items() if place.screen == screen}
        counts = (sum(here[place] for place in here if column in place) for column in columns)
        print(f"{screen:{width}}{sum(here.values()):9}" + "".join(f"{count:9}" for count in counts))
