"""A server's tournament, as it concerns the player who is signed in."""

import time
from dataclasses import dataclass

from msgspec.structs import replace

from ...host.record import Seat
from ...text.names import clean_name, clean_seat
from ...tournaments.tournament import Match, Tournament
from ...typed_text import letters, printable
from ..event_messages import Listing


@dataclass(frozen=True)
class EventView:
    listing: Listing
    account: str
    arrived: float  # by `time.monotonic`

    @property
    def tournament(self) -> Tournament:
        return self.listing.tournament

    @property
    def id(self) -> str:
        return self.tournament.id

    @property
    def you(self) -> int | None:
        """The player's index among the entrants."""
        names = [seat.name for seat in self.tournament.entrants]
        return names.index(self.account) if self.account in names else None

    @property
    def organiser(self) -> str:
        """An older server names none, and lets a league's first entrant begin it."""
        tournament = self.tournament
        is_begun_by_first = tournament.kind == "league" and tournament.entrants
        return self.listing.organiser or (tournament.entrants[0].name if is_begun_by_first else "")

    @property
    def is_organiser(self) -> bool:
        return self.organiser == self.account

    @property
    def has_powers(self) -> bool:
        """True if the player may remove entrants, extend rounds and award walkovers."""
        return self.listing.organiser == self.account and not self.tournament.is_over

    @property
    def match(self) -> Match | None:
        """The player's match in the current round, until it is decided."""
        return next((match for match in self.tournament.due if self.you in match.sides), None)

    @property
    def rival(self) -> int | None:
        """The other side of `match`. A knockout's is unknown until they are met."""
        if not (match := self.match) or self.tournament.kind == "knockout":
            return None
        return next(side for side in match.sides if side != self.you)

    @property
    def rival_seat(self) -> Seat | None:
        return None if self.rival is None else self.tournament.entrants[self.rival]

    @property
    def is_rival_waiting(self) -> bool:
        return bool(self.listing.rival_waiting) and self.rival is not None

    @property
    def seconds_left(self) -> float | None:
        """Until the current round closes, if it has a deadline."""
        if self.listing.closes_in is None or not self.tournament.due:
            return None
        return max(0.0, self.listing.closes_in - (time.monotonic() - self.arrived))

    @property
    def can_withdraw(self) -> bool:
        """From a league or a cup that has begun. A server that names no organiser is too old to allow it."""
        is_playing = self.match is not None and self.is_being_played(self.match)
        is_still_in = self.you is not None and self.tournament.can_remove(self.you)
        return bool(self.listing.organiser) and is_still_in and not is_playing

    def is_being_played(self, match: Match) -> bool:
        return self.tournament.matches.index(match) in self.listing.playing


def cleaned(listing: Listing) -> Listing:
    """The same listing, with only text that can be drawn."""
    tournament = listing.tournament
    own_title = "".join(letters(listing.own_title)) or "?"
    return replace(
        listing,
        tournament=replace(tournament, entrants=[clean_seat(seat) for seat in tournament.entrants]),
        own_title=own_title if tournament.terms.is_own_game else "",
        organiser=clean_name(listing.organiser),
        code=printable(listing.code),
    )
