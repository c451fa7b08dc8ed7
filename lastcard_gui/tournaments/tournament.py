"""Leagues, cups and knockouts: who meets whom, and how each match came out."""

import math
from collections.abc import Sequence
from random import Random, SystemRandom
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
from .bracket import Pair, Place, drawn_places, is_a_draw_of, pairs_by_round, round_count

LEAGUE_SIZES = range(3, 11)
CUP_SIZES = range(3, 33)
LONGEST_EVENT_NAME = 32
Kind = Literal["league", "knockout", "cup"]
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
        """A draw leaves the match to be played again. `Tournament.settle` also moves a cup's winner on."""
        if len(score.winners) > 1:
            self.draws += 1
        else:
            self.score = score


class Tournament(Struct, omit_defaults=True):
    """In a league everyone meets everyone. In a knockout, the first entrant meets each of the others in turn.

    A cup's match is added to the end of `matches` once both its sides are known, so no match's index ever
    changes. The fields after `matches` are left out of files and messages while they are empty.
    """

    id: str
    kind: Kind
    terms: Terms
    entrants: list[Seat]
    matches: list[Match] = field(default_factory=list[Match])  # always written: see `Terms`
    name: str = ""  # what its organiser calls it
    draw: tuple[int | None, ...] = ()  # a cup's first round: see `drawn_places`
    removed: tuple[int, ...] = ()  # the entrants who were taken out after it began

    def draw_up(self, lot: Random | None = None) -> "Tournament":
        """Schedule the matches, and return the tournament. `lot` draws a cup's bracket."""
        count = len(self.entrants)
        if self.kind == "cup":
            self.draw, self.matches = tuple(drawn_places(count, lot or SystemRandom())), []
            self._schedule()
            return self
        rounds = _round_robin(count) if self.kind == "league" else [[(0, rival)] for rival in range(1, count)]
        self.matches = [Match(number, sides) for number, pairs in enumerate(rounds) for sides in pairs]
        return self

    def without_file(self) -> "Tournament":
        return replace(self, terms=self.terms.without_file())

    @property
    def sizes(self) -> range:
        """How many entrants it may begin with."""
        return CUP_SIZES if self.kind == "cup" else LEAGUE_SIZES

    @property
    def rounds(self) -> int:
        if not self.matches:
            return 0
        return round_count(len(self.entrants)) if self.kind == "cup" else self.matches[-1].round + 1

    @property
    def unplayed(self) -> list[Match]:
        """The matches still to be played whose sides are known, earliest round first."""
        is_knocked_out = self.kind == "knockout" and any(
            match.score and match.winner != 0 for match in self.matches
        )
        waiting = [] if is_knocked_out else [match for match in self.matches if not match.score]
        return sorted(waiting, key=lambda match: match.round)

    @property
    def is_over(self) -> bool:
        return bool(self.matches) and not self.unplayed

    @property
    def due(self) -> list[Match]:
        """The unplayed matches of the earliest round that has any."""
        unplayed = self.unplayed
        return [match for match in unplayed if match.round == unplayed[0].round]

    @property
    def bracket(self) -> list[list[Pair]]:
        """A cup's pairs, round by round."""
        return self._follow_draw()[0]

    @property
    def cup_winner(self) -> int | None:
        """None until the final is decided, and also if everyone who was left stayed away or was removed."""
        place = self._follow_draw()[1]
        return place if isinstance(place, int) and place not in self.removed else None

    def wins(self, entrant: int) -> int:
        return sum(match.winner == entrant for match in self.matches)

    def seats(self, match: Match) -> list[Seat]:
        return [self.entrants[side] for side in match.sides]

    def is_still_in(self, entrant: int) -> bool:
        """False for someone who was removed, or who has lost a match in a cup."""
        has_lost = self.kind == "cup" and any(
            match.score and entrant in match.sides and match.winner != entrant for match in self.matches
        )
        return not has_lost and entrant not in self.removed

    def can_remove(self, entrant: int) -> bool:
        is_entered = entrant in range(len(self.entrants))
        return is_entered and self.kind != "knockout" and not self.is_over and self.is_still_in(entrant)

    def settle(self, match: Match, score: Score) -> None:
        """Record a result, and add any match of a cup that it leads to. A draw is played again."""
        if match.score:
            raise ValueError("the match is already decided")
        match.settle(score)
        self._schedule()

    def award_walkover(self, match: Match, winner: int | None) -> None:
        """Decide a match without play. With no winner both sides lose, and so in a cup both are out."""
        self.settle(match, Score(() if winner is None else (match.sides.index(winner),), None))

    def remove(self, entrant: int) -> None:
        """Before the start, the entrant is struck off and those after them move up.

        After it, their results stand, and every match that they have yet to play is a walkover.
        """
        if not self.can_remove(entrant):
            raise ValueError("the entrant cannot be removed")
        if self.matches:
            self.removed += (entrant,)
            self._schedule()
        else:
            del self.entrants[entrant]

    def check(self) -> None:
        """Raises ValueError if a tournament that was read from a file is inconsistent."""
        self.terms.rules_for(2)
        count = len(self.entrants)
        has_levels = all(seat.level in (None, *LEVELS) for seat in self.entrants)
        has_scores = all(not match.score or match.score.winners in ((), (0,), (1,)) for match in self.matches)
        has_draw = is_a_draw_of(self.draw, count) if self.kind == "cup" else not self.draw
        has_entrants = count in self.sizes and all(each in range(count) for each in self.removed)
        if not (has_levels and has_scores and has_draw and has_entrants and self._is_drawn_up()):
            raise ValueError("entrants and matches")

    def _is_drawn_up(self) -> bool:
        found = [(each.round, each.sides) for each in self.matches]
        if self.kind == "cup":
            return sorted(found) == sorted(self._known_pairs())
        expected = Tournament(self.id, self.kind, self.terms, self.entrants).draw_up()
        return found == [(each.round, each.sides) for each in expected.matches]

    def _follow_draw(self) -> tuple[list[list[Pair]], Place]:
        return pairs_by_round(self.draw, {match.sides: match.winner for match in self.matches if match.score})

    def _known_pairs(self) -> list[tuple[int, tuple[int, int]]]:
        """The round and sides of each match in the bracket whose sides are both known."""
        return [
            (number, (one, other))
            for number, pairs in enumerate(self.bracket)
            for one, other in pairs
            if isinstance(one, int) and isinstance(other, int)
        ]

    def _schedule(self) -> None:
        """Add a cup's new matches, and award those of removed entrants, which may lead to more."""
        scheduled = {match.sides for match in self.matches}
        self.matches += [Match(*each) for each in self._known_pairs() if each[1] not in scheduled]
        for match in self.unplayed:
            present = [side for side in match.sides if side not in self.removed]
            if len(present) < 2 and not match.score:
                self.award_walkover(match, present[0] if present else None)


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
