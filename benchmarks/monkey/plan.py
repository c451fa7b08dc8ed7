"""Shares the soak's gestures out among runs, and says what they should have reached and did not."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle

from lastcard_gui.engine.games import GAMES

from .routes import ROUTES, screen_of
from .run import GESTURES, Run, seed_for
from .screens import LANGUAGES, Place, all_screens

SHARE_FOR_ROUTES = 0.6  # the other gestures are in long runs that start from an empty home


def plan(gestures: int, only: str = "", first_seed: int = 0) -> list[Run]:
    """The runs that follow routes come first. With `only`, there are just those whose screen contains it."""
    trips = [*_trips(first_seed)]
    each = max(1, round(gestures * SHARE_FOR_ROUTES) // len(trips))
    runs = [Run(seed, each, screen) for seed, screen in trips if only in screen]
    left = 0 if only else gestures - each * len(trips)
    # Stepping by one more than the number of games changes the language as well as the game.
    seeds = count(first_seed, len(GAMES) + 1)
    return runs + [Run(next(seeds), min(GESTURES, left - done)) for done in range(0, left, GESTURES)]


def _trips(first_seed: int) -> Iterator[tuple[int, str]]:
    """A seed and a screen for each of every route's games, with the languages taking turns."""
    any_game = cycle(GAMES)
    for number, (screen, route) in enumerate(ROUTES.items(), first_seed):
        games = cycle(route.games) if route.games else any_game
        for turn in range(max(len(route.games), len(LANGUAGES))):
            yield seed_for(number, next(games), LANGUAGES[(number + turn) % len(LANGUAGES)]), screen


def unreached(visits: Counter[Place]) -> list[str]:
    """Every screen must have had a gesture in each language, and in each game that its route names."""
    missed = []
    for screen in sorted({*all_screens(), *map(screen_of, ROUTES)}):
        seen = {each for place in visits if place.is_on(screen) for each in (place.game, place.language)}
        games = (game for name, route in ROUTES.items() if screen_of(name) == screen for game in route.games)
        wanted = {*LANGUAGES, *games}
        missed += [f"{screen} in {each}" for each in sorted(wanted - seen)] if seen else [screen]
    return missed
