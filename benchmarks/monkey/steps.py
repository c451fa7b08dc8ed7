"""The steps of a route that are more than a click on a button."""

import json
from collections.abc import Callable
from functools import partial
from itertools import takewhile

import pygame

from lastcard_gui.engine.games import GAMES
from lastcard_gui.storage.tour_file import shipped_tour
from lastcard_gui.storage.tour_progress import tour_progress
from lastcard_gui.tournaments.tour.stops import Stop
from lastcard_gui.ui.input.pad import Pad

from .companions import PASSWORD
from .stored_games import played, without_last_move
from .walker import Walker

Step = str | Callable[[Walker], None]  # the English words of a button to click, or anything else


def key(code: int) -> Step:
    return partial(Walker.key, key=code)


def pad(button: Pad) -> Step:
    return partial(Walker.press_pad, button=button)


def typed(box: int, text: str) -> Step:
    return partial(Walker.type, box=box, text=text)


def reach(screen: str) -> Step:
    return partial(Walker.reach, screen=screen)


def play_until(screen: str) -> Step:
    return partial(Walker.play_until, screen=screen)


def near_the_end(is_one_hand: bool = False, is_night: bool = False) -> tuple[Step, ...]:
    store = partial(Walker.store_game_near_its_end, is_one_hand=is_one_hand, is_night=is_night)
    return (store, "Continue", "Continue the game") if is_night else (store, "Continue")


def fill_the_disk(walker: Walker) -> None:
    walker.world.is_disk_full = True


def win_earlier_stops(walker: Walker) -> None:
    """Store every star of the stops before the chosen game's, which opens that one."""
    earlier = takewhile(lambda table: table.game != walker.shell.settings.game, shipped_tour().tables())
    profile = {
        "name": walker.shell.settings.seated_people[0],
        "stars": {each.key: [True] * 3 for each in earlier},
    }
    progress = {"format": "lastcard-tour", "version": 1, "profiles": [profile]}
    tour_progress(walker.shell.data.library).path.write_text(json.dumps(progress))


def _chosen_stop(walker: Walker) -> Stop:
    stops = shipped_tour().stops
    return next((stop for stop in stops if stop.id == walker.shell.settings.game), stops[0])


def visit_the_stop(walker: Walker) -> None:
    walker.press(GAMES[_chosen_stop(walker).id].title)


def store_a_tour_game(walker: Walker) -> None:
    setup = shipped_tour().setup(_chosen_stop(walker).tables[0], walker.shell.settings.setup().seats[0])
    walker.store(without_last_move(played(setup)))


def let_rivals_come(walker: Walker) -> None:
    walker.world.company.are_rivals_late = False


def join_a_friend(walker: Walker) -> None:
    settings = walker.shell.settings
    walker.type(-1, walker.world.company.open_table(settings.terms(settings.game, 2)))


def register(walker: Walker) -> None:
    """Unless still signed in, use a new name, since the last may have been given another password."""
    walker.world.company.are_rivals_late = True
    if walker.shell.online.account:
        return
    walker.type(0, f"Ana {round(walker.world.clock())}")
    walker.press("Register")
    walker.type(-2, PASSWORD)
    walker.type(-1, PASSWORD)
    walker.key(pygame.K_RETURN)
