"""Decides whether a guest may play by some terms: they must be playable, and known to the guest's client."""

import hashlib

from msgspec.structs import replace

from ...engine.games import variant
from ...tournaments.tournament import Terms
from ..features import GAME_FEATURES, Features, features_for
from ..protocol import Denial, DenialReason
from .guest import Guest
from .limits import AddressLimiter, Limits, TokenBucket


class Admission:
    def __init__(self, limits: Limits, now: float) -> None:
        self._files_by_address = AddressLimiter(limits.files_per_address, DenialReason.TOO_MANY_FILES)
        self._all_files = TokenBucket(limits.files, now)

    def admit(self, guest: Guest, terms: Terms, seats: int, now: float) -> Terms:
        """The terms that a guest asks for, in the form in which the server keeps them. Raises Denial."""
        terms = self.with_its_file(guest, terms, now)
        guest.require(features_if_playable(terms, seats))
        return terms.without_needless_rules()

    def with_its_file(self, guest: Guest, terms: Terms, now: float, current: Terms | None = None) -> Terms:
        """Only an own game has a file. The game of a table's `current` terms needs none to be sent again."""
        if not terms.is_own_game:
            return terms.without_file()
        if current and terms.game == current.game and not terms.game_file:
            return replace(terms, game_file=current.game_file)
        return self._with_checked_file(guest, terms, now)

    def forget_recovered(self, now: float) -> None:
        self._files_by_address.forget_recovered(now)

    def _with_checked_file(self, guest: Guest, terms: Terms, now: float) -> Terms:
        """The game gets an id that follows from its text, so that one id never stands for two games."""
        guest.require(GAME_FEATURES)
        self._files_by_address.spend(guest.address, now)
        if not self._all_files.take(now):
            raise Denial(DenialReason.TOO_MANY_FILES)
        game = f"own-{hashlib.sha256(terms.game_file.encode()).hexdigest()[:32]}"
        try:
            return replace(terms, game=game, game_file=variant(game, terms.game_file).text)
        except ValueError:
            raise Denial(DenialReason.BAD_FILE) from None


def features_if_playable(terms: Terms, seats: int) -> Features:
    """Raises Denial unless the game and its house rules can be played with that many seats."""
    try:
        terms.rules_for(seats)
    except ValueError:
        raise Denial(DenialReason.BAD_TERMS) from None
    return features_for(terms, seats)
