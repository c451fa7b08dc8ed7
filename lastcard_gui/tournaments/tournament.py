"""Leagues and knockouts: who meets whom, and how each match came out."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ..bots import LEVELS
from ..engine.games import OWN_ID, rules_for, variant
from ..engine.house_rules import ENDING, POINTS_TO, WINS_TO
from ..engine.options import Value
from ..engine.rules import Rules
from ..engine.variant import Variant
from ..host.record import Record, Seat, Setup

DEFAULT_GAME = "points"
LEAGUE_SIZES = range(3, 11)
Rounds = Literal[3, 5, 7, 9]
KNOCKOUT_ROUNDS: tuple[Rounds, ...] = (3, 5, 7, 9)

Seconds = Annotated[int, Meta(ge=0, le=36_000)]


class Terms(Struct, frozen=True, omit_defaults=True):
    """A game with its house rules and clocks, before anyone is seated.

    An empty `game_file` is left out of files and messages. The fields before it are always written, as the
    first release wrote them, since the only factories whose defaults msgspec omits are bare collections.
    """

    game: str
    rules: dict[str, Value] = field(default_factory=dict[str, Value])
    turn_seconds: Seconds = field(default_factory=int)
    game_seconds: Seconds = field(default_factory=int)
    game_file: str = ""  # the text of a player's own game

    @property
    def variant(self) -> Variant:
        """Raises ValueError if the game is unknown, or its file has a fault."""
        return variant(self.game, self.game_file)

    @property
    def is_own_game(self) -> bool:
        return OWN_ID.fullmatch(self.game) is not None

    def rules_for(self, seats: int) -> Rules:
        """Raises ValueError unless this can be played with that many seats."""
        return rules_for(self.variant, seats, self.rules)

    def without_file(self) -> "Terms":
        return replace(self, game_file="")

    def without_needless_rules(self) -> "Terms":
        """The same terms, without any option that changes nothing and that the first release would refuse."""
        newer = [option for option in self.variant.options if not option.is_in_first_release]
        needless = {option.key for option in newer if self.rules.get(option.key) == option.default}
        ending = self.variant.values(self.rules).get(ENDING.key)
        needless |= {
            goal.key for used_by, goal in (("wins", WINS_TO), ("points", POINTS_TO)) if ending != used_by
        }
        return replace(self, rules={key: value for key, value in self.rules.items() if key not in needless})

    @property
    def worst_margin(self) -> int:
        """The worst margin in a game for two: no chips or score, the target, or every card of the pack."""
        definition = self.rules_for(2).definition
        return 0 if definition.chips or definition.goal else definition.target or len(definition.cards)

    def setup(self, seats: Sequence[Seat], seed: int, event: str) -> Setup:
        clocks = self.turn_seconds, self.game_seconds
        return Setup(self.game, tuple(seats), seed, self.rules, None, *clocks, event, self.game_file)


class Score(Struct, frozen=True):
    """The result of a game for two.

    A lower margin is better. It is cards left or penalty points, or minus the chips, points or hands won.
    """

    winners: tuple[int, ...]
    margins: tuple[int, int] | None  # a forfeit has none

    @staticmethod
    def of(record: Record) -> "Score":
        assert record.result and record.snapshot
        setup, scores = record.setup, record.snapshot.scores
        terms = Terms(setup.game, setup.rules, game_file=setup.game_file)
        definition = terms.rules_for(2).definition
        # Whoever wins by a resignation had no chance to reach the goal, or to play the cards that they hold.
        if definition.goal:
            margins = [
                -(definition.goal if record.resigned else min(each, definition.goal)) for each in scores
            ]
        elif definition.chips or definition.target:
            margins = [-each if definition.chips else each for each in scores]
        else:
            margins = [0 if record.resigned else len(hand) for hand in record.snapshot.hands]
        for seat in record.resigned:
            margins[seat] = terms.worst_margin
        return Score(record.result.winners, (margins[0], margins[1]))

    def swapped(self) -> "Score":
        return Score(tuple(1 - side for side in self.winners), self.margins and self.margins[::-1])


class Match(Struct):
    round: int
    sides: tuple[int, int]  # indexes into the tournament's entrants
    draws: int = 0  # how many times it has been drawn and played again
    score: Score | None = None

    @property
    def winner(self) -> int | None:
        """The winning entrant, or None if the match is unplayed or neither side turned up."""
        return self.sides[self.score.winners[0]] if self.score and self.score.winners else None

    def settle(self, score: Score) -> None:
        """Record a result. A draw leaves the match to be played again."""
        if len(score.winners) > 1:
            self.draws += 1
        else:
            self.score = score


class Tournament(Struct):
    """In a league everyone meets everyone.

    In a knockout, the first entrant meets each of the others in turn.
    """

    id: str
    kind: Literal["league", "knockout"]
    terms: Terms
    entrants: list[Seat]
    matches: list[Match] = []

    def draw_up(self) -> "Tournament":
        """Schedule all the matches, and return the tournament."""
        count = len(self.entrants)
        rounds = _round_robin(count) if self.kind == "league" else [[(0, rival)] for rival in range(1, count)]
        self.matches = [Match(number, sides) for number, pairs in enumerate(rounds) for sides in pairs]
        return self

    def without_file(self) -> "Tournament":
        return replace(self, terms=self.terms.without_file())

    @property
    def rounds(self) -> int:
        return self.matches[-1].round + 1 if self.matches else 0

    @property
    def unplayed(self) -> list[Match]:
        is_knocked_out = self.kind == "knockout" and any(
            match.score and match.winner != 0 for match in self.matches
        )
        return [] if is_knocked_out else [match for match in self.matches if not match.score]

    @property
    def is_over(self) -> bool:
        return bool(self.matches) and not self.unplayed

    @property
    def due(self) -> list[Match]:
        """The unplayed matches of the earliest round that has any."""
        unplayed = self.unplayed
        return [match for match in unplayed if match.round == unplayed[0].round]

    def wins(self, entrant: int) -> int:
        return sum(match.winner == entrant for match in self.matches)

    def seats(self, match: Match) -> list[Seat]:
        return [self.entrants[side] for side in match.sides]

    def check(self) -> None:
        """Raises ValueError if a tournament that was read from a file is inconsistent."""
        self.terms.rules_for(2)
        expected = Tournament(self.id, self.kind, self.terms, self.entrants).draw_up()
        is_drawn_up = [(each.round, each.sides) for each in self.matches] == [
            (each.round, each.sides) for each in expected.matches
        ]
        has_levels = all(seat.level in (None, *LEVELS) for seat in self.entrants)
        has_scores = all(not match.score or match.score.winners in ((), (0,), (1,)) for match in self.matches)
        if not (is_drawn_up and has_levels and has_scores and len(self.entrants) in LEAGUE_SIZES):
            raise ValueError("entrants and matches")


def ladder(names: Sequence[str]) -> list[Seat]:
    """A knockout's computers, from the weakest to the strongest. Lapses fill the gaps between the levels."""
    seats = []
    for rung, name in enumerate(names):
        strength = rung * (len(LEVELS) - 1) / (len(names) - 1)
        seats.append(Seat(name, LEVELS[math.ceil(strength)], lapses=round(100 * (-strength % 1))))
    return seats


def _round_robin(count: int) -> list[list[tuple[int, int]]]:
    """Each round's pairs, by the circle method.

    With an odd count, whoever meets the spare place has a bye.
    """
    circle, rounds = list(range(count + count % 2)), []
    for _ in circle[1:]:
        pairs = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        rounds.append([(min(pair), max(pair)) for pair in pairs if count not in pair])
        circle.insert(1, circle.pop())
    return rounds
