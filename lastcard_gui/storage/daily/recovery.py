"""Works out the first tries again from the games themselves, when their own file has been lost."""

from datetime import date

from ...tournaments.daily import dates
from ...tournaments.daily.outcome import Outcome
from ...tournaments.daily.plan import PLAYER
from ...tournaments.daily.streak import FirstTry
from ..games.library import Library
from ..games.record_file import StoredGame
from ..renames import Rename


def recovered_tries(library: Library) -> list[FirstTry] | None:
    """Every daily game that was not practice, oldest first. None if the history cannot be read just now."""
    saves = [game.stored for game in library.unfinished()]  # first, since it archives any that have ended
    keys = library.query_history(lambda history: history.challenges(dates.PREFIX, ""))
    if keys is None:
        return None
    renames, tries = library.renames(), []
    for stored in filter(None, map(library.finished, keys)):
        tries.append(_first_try(stored, [each for each in renames if each.at <= stored.played_at]))
    tries += [_first_try(stored, renames) for stored in reversed(saves)]  # these come with current names
    return list(filter(None, tries))


def _first_try(stored: StoredGame, renames_made: list[Rename]) -> FirstTry | None:
    """A record does not say when it began, so the date of its last move is used."""
    record, setup = stored.record, stored.record.setup
    day, profile = dates.day_of(setup.challenge), setup.seats[PLAYER].profile
    if day is None or profile is None or record.aids:
        return None
    return FirstTry(
        day,
        profile,
        stored.id,
        f"{setup.seed:x}",
        date.fromtimestamp(stored.played_at),
        renames_made[-1].at if renames_made else 0,
        Outcome.of(record) if record.result else None,
    )
