"""A game as it stands, hidden cards and all, without the moves that led there."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta, Struct

from .cards import Card
from .events import HandEnded
from .game import Game
from .rules import Rules
from .stakes import Stakes
from .view import Phase

Count = Annotated[int, Meta(ge=0, lt=10**9)]

_LISTS = ("stock", "pile", "called", "scores", "winners")  # in a game


class Snapshot(Struct, frozen=True):
    """Records hold these fields, by these names, so none may change without a new format version."""

    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]  # drawn from the end
    pile: tuple[Card, ...]
    buried: tuple[Card, ...]
    named: str | None
    pending: Count
    phase: Phase
    mover: Count
    dealer: Count
    direction: Literal[1, -1]
    turns: Count
    hand_number: Count
    reshuffles: Count
    draws: Count
    dry_draws: Count
    called: tuple[bool, ...]
    gone_out: tuple[Count, ...]
    time_up: bool
    scores: tuple[Count, ...]
    sheet: tuple[tuple[Count, ...], ...]
    stakes: Stakes | None
    outcome: HandEnded | None
    winners: tuple[Count, ...]

    @staticmethod
    def of(game: Game) -> "Snapshot":
        values = {name: getattr(game, name) for name in Snapshot.__struct_fields__}
        values |= {name: tuple(values[name]) for name in _LISTS}
        values["hands"] = tuple(map(tuple, game.hands))
        return Snapshot(**values)

    def restored(self, rules: Rules, seed: int) -> Game:
        """Raises ValueError if no game by these rules could stand so."""
        if not (self._has_the_pack(rules) and self._has_the_seats(rules) and self._can_go_on(rules)):
            raise ValueError("the snapshot is of an impossible position")
        game = object.__new__(rules.variant.engine)
        for name in self.__struct_fields__:
            setattr(game, name, list(getattr(self, name)) if name in _LISTS else getattr(self, name))
        game.rules, game.seed, game.hands, game.listed = rules, seed, list(map(list, self.hands)), ()
        return game

    def _has_the_pack(self, rules: Rules) -> bool:
        melded = [card for meld in self.stakes.melds for card in meld.cards] if self.stakes else []
        unplayed = [*self.stock, *self.buried, *(card for hand in self.hands for card in hand)]
        played = [card.held for card in (*self.pile, *melded)]
        has_lead = any(card in rules.effects and not rules.effects[card].see_through for card in self.pile)
        is_known = bool(self.stakes) or all(card in rules.effects for card in self.pile)
        return Counter(unplayed + played) == Counter(rules.definition.cards) and has_lead and is_known

    def _has_the_seats(self, rules: Rules) -> bool:
        rows: list[tuple[object, ...]] = [self.hands, self.called, self.scores, *self.sheet]
        seats = [self.mover, self.dealer, *self.gone_out, *self.winners]
        if stakes := self.stakes:
            seats += [*stakes.seated, *stakes.folded, *(meld.owner for meld in stakes.melds)]
        if betting := stakes and stakes.betting:
            rows.append(betting.staked)
            seats += [*betting.waiting, betting.resume]
        if outcome := self.outcome:
            rows += [outcome.totals, outcome.shown or self.hands]
            paid = (seat or 0 for each in outcome.payments for seat in (each.payer, each.payee))
            seats += [*outcome.winners, *(best.seat for best in outcome.showdown), *paid]
        return {*map(len, rows)} == {rules.seats} and {*seats} <= {*range(rules.seats)}

    def _can_go_on(self, rules: Rules) -> bool:
        stakes, outcome = self.stakes, self.outcome
        betting = stakes and stakes.betting
        return all(
            (
                self.named in (None, *rules.pack.suits),
                self.draws <= rules.definition.draws,
                bool(stakes) == bool(rules.definition.chips),
                not stakes or (self.mover in stakes.seated and stakes.contenders) or self.phase == "over",
                betting.waiting[:1] == (self.mover,) if betting else True,
                bool(betting) == (self.phase == "betting"),
                bool(outcome) == (self.phase in ("between_hands", "over")),
                not outcome or outcome.shown in ((), self.hands),
            )
        )
