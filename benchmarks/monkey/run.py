"""One run of a monkey, from the settings that its seed gives it to what it found."""

import shlex
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from lastcard_gui.engine.games import GAMES
from lastcard_gui.storage.settings.file import SettingsFile

from ..sandbox import Escape
from .monkey import Monkey
from .routes import ROUTES
from .screens import LANGUAGES, Place
from .world import seeded_world

GESTURES = 2000


class Run(NamedTuple):
    seed: int
    gestures: int = GESTURES
    route: str = ""  # to follow first

    @property
    def game(self) -> str:
        return [*GAMES][self.seed % len(GAMES)]

    @property
    def language(self) -> str:
        return LANGUAGES[self.seed // len(GAMES) % len(LANGUAGES)]

    @property
    def command(self) -> str:
        to = f" --to {shlex.quote(self.route)}" if self.route else ""
        return f"python build/run.py benchmark monkey {self.seed} {self.gestures}{to}"


class Outcome(NamedTuple):
    visits: Counter[Place]
    error: str  # a traceback, or "" if nothing went wrong


def seed_for(number: int, game: str, language: str) -> int:
    """The seed, different for each number, whose run starts with that game and language."""
    return (number * len(LANGUAGES) + LANGUAGES.index(language)) * len(GAMES) + [*GAMES].index(game)


@contextmanager
def let_loose(run: Run) -> Iterator[Monkey]:
    rng = Random(run.seed)
    with seeded_world(run.seed, run.game) as world:
        _save_settings(run, rng)
        monkey = Monkey(world, rng, run.route)
        try:
            # pygame-gui asks where the pointer is, which posted events do not change.
            with patch("pygame.mouse.get_pos", lambda: monkey.hands.point):
                yield monkey
        finally:
            monkey.shell.abandon()
            monkey.close()


def outcome_of(run: Run) -> Outcome:
    outcome = Outcome(Counter(), "")
    try:
        with let_loose(run) as monkey:
            outcome = Outcome(monkey.visits, "")
            monkey.run(run.gestures)
    except (Exception, Escape):
        return outcome._replace(error=traceback.format_exc())
    return outcome


def _save_settings(run: Run, rng: Random) -> None:
    file = SettingsFile()
    settings = file.settings
    settings.game, settings.language, settings.server = run.game, run.language, "localhost"
    if run.route:
        settings.names, settings.lessons_offered = ["Ana"], [*GAMES]
        settings.opponents = rng.choice((1, 2, 3, 3, 5))
        for name, value in ROUTES[run.route].settings.items():
            setattr(settings, name, deepcopy(value))
    else:
        settings.people = rng.choice((1, 1, 2, 3))
    file.save()
