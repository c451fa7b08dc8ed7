"""The tour, the daily deal and a cup as tables to be killed at: how each is opened, and what it must keep."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import count
from random import Random
from typing import NamedTuple

from lastcard_gui.engine.games import new_seed
from lastcard_gui.host.record import Seat
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.table import deal
from lastcard_gui.shell.shell import Shell
from lastcard_gui.storage.daily.tries import tries_in
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.games.record_file import StoredGame
from lastcard_gui.storage.tour_file import shipped_tour
from lastcard_gui.storage.tour_progress import tour_progress
from lastcard_gui.tournaments.daily.outcome import Outcome
from lastcard_gui.tournaments.daily.plan import plan_for
from lastcard_gui.tournaments.tour.judge import stars_of
from lastcard_gui.tournaments.tournament import Terms

_PLAYER = Seat("Ana", profile="Ana")
_ENTRANTS = [Seat(name, profile=name) for name in ("Ana", "Bo", "Cy", "Di")]
_FIRST_DAY = date(2020, 1, 1)
_LONG_GAMES = ("points", "ultima")  # matches, of which few would end before the kill


class Challenge(NamedTuple):
    deal_next: Callable[[Shell], None]
    losses: Callable[[Shell], Iterator[str]]  # what the games in the history earned that is not there


def finished_games(library: Library) -> list[StoredGame]:
    entries = library.query_history(lambda history: history.entries(None, 0, history.count())) or []
    return [stored for each in entries if (stored := library.finished(each.key))]


def _deal_on_the_tour(shell: Shell) -> None:
    tour = shipped_tour()
    tables = [each for each in tour.tables() if each.kind != "champion" and each.game not in _LONG_GAMES]
    deal(shell, tour.setup(Random().choice(tables), _PLAYER), Menu(shell))


def _lost_stars(shell: Shell) -> Iterator[str]:
    store = tour_progress(shell.data.library)
    store.catch_up()  # as the map does when it opens
    progress = store.of(_PLAYER.name)
    for stored in finished_games(shell.data.library):
        table = shipped_tour().table_of(stored.record)
        assert table
        if stars_of(table, stored.record).without(progress.stars(table)).total:
            yield f"a star at {table.key} was lost"


def _deal_a_first_try(shell: Shell) -> None:
    tried = tries_in(shell.data.library).of(_PLAYER.name)
    plans = (plan_for(_FIRST_DAY + timedelta(later)) for later in count())
    plan = next(each for each in plans if each.day not in tried and each.game not in _LONG_GAMES)
    deal(shell, plan.setup(_PLAYER, new_seed()), Menu(shell))


def _lost_tries(shell: Shell) -> Iterator[str]:
    library = shell.data.library
    kept = {each.key: each.outcome for each in tries_in(library).of(_PLAYER.name).values()}
    played = {stored.id: Outcome.of(stored.record) for stored in finished_games(library)}
    unfinished = {each.stored.id for each in library.unfinished()}
    # A save whose try is not noted yet becomes the first try when it is continued.
    if {key: outcome for key, outcome in kept.items() if outcome or key not in unfinished} != played:
        yield f"the first tries are {kept}, and the finished games are {played}"


def _deal_a_cup_match(shell: Shell) -> None:
    tournaments = shell.data.tournaments
    cups = tournaments.all()
    for cup in cups:
        tournaments.open(cup)
    cup = next((each for each in cups if each.playable), None) or tournaments.create(
        "cup", Terms("lastcard"), _ENTRANTS
    )
    match = cup.playable[-1]
    deal(shell, cup.setup(match), Menu(shell), key=cup.key(match))


def _lost_results(shell: Shell) -> Iterator[str]:
    kept = []
    for cup in shell.data.tournaments.all():
        shell.data.tournaments.open(cup)  # as its screen does
        tournament = cup.tournament
        kept += [
            (tournament.id, tournament.entrants[each.winner].name)
            for each in tournament.matches
            if each.winner is not None
        ]
    records = (stored.record for stored in finished_games(shell.data.library))
    played = [
        (each.setup.event, each.setup.seats[each.result.winners[0]].name)
        for each in records
        if each.result and len(each.result.winners) == 1
    ]
    if sorted(kept) != sorted(played):
        yield f"the cups have the wins {kept}, and the history has {played}"


CHALLENGES = {
    "tour": Challenge(_deal_on_the_tour, _lost_stars),
    "daily": Challenge(_deal_a_first_try, _lost_tries),
    "cup": Challenge(_deal_a_cup_match, _lost_results),
}
