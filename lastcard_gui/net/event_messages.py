"""The messages about accounts and tournaments, which the protocol calls events."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..tournaments.tournament import Rounds, Terms, Tournament
from .message import TURN_SECONDS, Message

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 128
MOST_MINUTES = 28 * 24 * 60  # for a round, and for each extension of one

Minutes = Annotated[int, Meta(ge=1, le=MOST_MINUTES)]
News = Literal["extended", "walkover_won", "walkover_lost", "removed", "cancelled"]


class SignIn(Message, frozen=True):
    """Signs in to an account for tournaments, or registers one if `is_new`."""

    name: str
    password: str
    is_new: bool = False
    face: str = ""


class ChangePassword(Message, frozen=True):
    """Answered with `PasswordChanged`. Every other connection of the account is signed out."""

    old: str
    new: str


class NewEvent(Message, frozen=True):
    """Sets up a league or a cup, with the sender as its organiser."""

    kind: Literal["league", "cup"]
    terms: Terms
    turn_up_minutes: Minutes
    name: str = ""
    is_private: bool = False  # it is not listed, and is entered only by its code
    plays: bool = True  # the organiser is an entrant too


class NewLeague(Message, frozen=True):
    """Sets up a league on any server. Whoever is its first entrant organises it."""

    terms: Terms
    turn_up_minutes: Annotated[int, Meta(ge=1, le=7 * 24 * 60)]


class NewKnockout(Message, frozen=True, omit_defaults=True):
    game: str
    rounds: Rounds
    game_file: str = ""

    @property
    def terms(self) -> Terms:
        return Terms(self.game, turn_seconds=TURN_SECONDS, game_file=self.game_file)


class AboutEvent(Message, frozen=True):
    """Acts on the tournament whose id is `event`."""

    event: str
    action: Literal["enter", "withdraw", "begin", "play"]


class AskForGame(Message, frozen=True):
    """Asks for the `OwnGame` of a tournament. Only a server with own games lists one that has any."""

    event: str


class EnterByCode(Message, frozen=True):
    """Enters the tournament that has this code. A wrong code counts as a guess."""

    code: str


class AskForEvents(Message, frozen=True):
    """Chooses the page of finished tournaments that this connection's `Events` hold. The newest is 0."""

    page: Annotated[int, Meta(ge=0)]


class CancelEvent(Message, frozen=True):
    """The organiser calls off a tournament that has not begun."""

    event: str


class RemoveEntrant(Message, frozen=True):
    """The organiser removes an entrant for good. Their rivals get walkovers, even in a match under way."""

    event: str
    name: str


class ExtendRound(Message, frozen=True):
    """The organiser puts off a deadline. It is denied unless `round` is still the current one."""

    event: str
    round: int
    minutes: Minutes


class AwardWalkover(Message, frozen=True):
    """The organiser gives `winner` their match. It is denied unless `round` is still the current one."""

    event: str
    round: int
    winner: str


OrganiserRequest = CancelEvent | RemoveEntrant | ExtendRound | AwardWalkover
ClubRequest = NewEvent | EnterByCode | AskForEvents | OrganiserRequest  # these need the feature `clubs`
TournamentRequest = NewLeague | NewKnockout | AboutEvent | AskForGame | ClubRequest


class Listing(Struct, frozen=True, omit_defaults=True):
    """One tournament in `Events`. It has no matches until it begins, and may have no entrants."""

    tournament: Tournament
    turn_up_minutes: int
    closes_in: float | None  # seconds until the current round's unplayed matches are forfeited
    own_title: str = ""  # the name of an own game, so that a list needs no files
    # Only a client that has the feature `clubs` is sent the rest.
    organiser: str = ""  # on an older server, a league's first entrant begins it; a knockout has none
    code: str = ""  # of a private tournament
    rival_waiting: str = ""  # the name of your rival, while they wait at your match's table without you
    playing: tuple[int, ...] = ()  # the indexes of the matches that are being played
    awarded: tuple[int, ...] = ()  # the indexes of walkovers that the organiser gave, or caused by a removal
    turned_up: tuple[str, ...] = ()  # for the organiser: who would win each due match at the deadline


class Events(Message, frozen=True, omit_defaults=True):
    """The tournaments that a player is in, organises or may enter. `you` is their account's name."""

    you: str
    listings: tuple[Listing, ...]
    page: int = 0  # of their finished tournaments; every page has all the others
    pages: int = 1


class EventNews(Message, frozen=True):
    """Something to tell a player wherever they are. One who is away gets it on signing in."""

    what: News
    event: str
    kind: Literal["league", "cup"]
    name: str  # the tournament's, which may be empty
    rival: str = ""  # who was on the other side of the walkover


class PasswordChanged(Message, frozen=True):
    """Answers `ChangePassword`."""
