"""The game, house rules and opponents that a date chooses.

A change to any list here would change every date. They are written out, and not taken from the lists of games
and characters, so that adding to those changes none.
"""

from datetime import date
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ...engine import Position
from ...engine.options import Value
from ...engine.shuffle import numbers, shuffled
from ...host.record import Seat, Setup
from .dates import challenge_for

PLAYER = 0  # the player's seat


class _Form(Struct, frozen=True):
    """One way to play a game."""

    seats: tuple[int, ...]
    rules: dict[str, Value] = {}
    starting_score: int = 0  # every seat's points or chips, where that shortens a match
    most_moves: int = 120  # by all the seats in the winning game, so that it takes only a few minutes


_NO_CATCHING: dict[str, Value] = {"missed_call": "fine"}
_FORMS = {
    "lastcard": (
        _Form((2, 3, 4)),
        _Form((2, 3, 4), {"jokers": True}),
        _Form((3, 4), {"blocks": True}),
        _Form((3, 4), {"pickups": "escalating"}),
        _Form((2, 3), {"hand_size": 7, "multiples": "always"}),
    ),
    "colours": (
        _Form((2, 3, 4)),
        _Form((3, 4), {"mix_pickups": True, "wild_blocks": True, "multiples": "always"}),
        _Form((2, 3), {"hand_size": 7}),
        _Form((2,), {"ending": "wins", "wins_to": 2}),
    ),
    "checkup": (
        _Form((2, 3, 4)),
        _Form((2, 3), {"pick_defence": "none"}),
        _Form((3, 4), {"multiples": "always"}),
        _Form((2, 3), {"empty_market": "reshuffle"}),
    ),
    "points": (_Form((2,), {}, 70), _Form((2,), {"joker_caught": "points"}, 70)),
    # Five hands is the shortest match, but it ends sooner when somebody runs out of chips.
    "ultima": (_Form((2,), {"hands": 5}, 3, most_moves=80),),
    "eights": (_Form((2, 3, 4)), _Form((3, 4), {"specials": True}), _Form((2, 3), {"draw_limit": 1})),
    "wildfour": (
        _Form((2, 3, 4), _NO_CATCHING),
        _Form((3, 4), _NO_CATCHING | {"stacking": True}),
        _Form((3, 4), _NO_CATCHING | {"seven_zero": True}),
        _Form((2, 3), _NO_CATCHING | {"after_draw": "until_fits"}),
    ),
    "maumau": (
        _Form((2, 3, 4)),
        _Form((3, 4), {"nine_reverses": True}),
        _Form((3, 4), {"jack_on_jack": True}),
        _Form((2,), {"ending": "wins", "wins_to": 2}),
    ),
    "switch": (_Form((2, 3, 4)), _Form((2, 3, 4), {"multiples": "always"}), _Form((3,), {"must_play": True})),
    "pesten": (_Form((2, 3, 4)), _Form((3, 4), {"hand_size": 5}), _Form((2, 3), {"multiples": "always"})),
}
_CAST = (
    *("Tama", "Ada", "Mateo", "Aroha", "Chidi", "Sofía", "Wiremu"),
    *("Ngozi", "Lucía", "Femi", "Kiri", "Greta", "Joost"),
)
# These need no search, so they have no deadline, and their arithmetic is the same on every machine.
_LEVELS = ("easy", "normal", "normal")


class Plan(NamedTuple):
    """All of a date's deal except the cards, which take a search to find."""

    day: date
    game: str
    rules: dict[str, Value]
    starting_score: int
    most_moves: int
    opponents: tuple[Seat, ...]

    def setup(self, player: Seat, seed: int) -> Setup:
        seats = (player, *self.opponents)
        setup = Setup(self.game, seats, seed, dict(self.rules), challenge=challenge_for(self.day))
        if not self.starting_score:
            return setup
        # Only a set position can begin with scores, so the ordinary deal is written out as one.
        dealt = setup.deal().state
        hands = [[str(card) for card in hand] for hand in dealt.hands]
        position = Position(hands, str(dealt.top), scores=[self.starting_score] * len(seats))
        return replace(setup, position=position)


def plan_for(day: date) -> Plan:
    number, game = day.toordinal(), _game_on(day)
    form_luck, seats_luck = numbers(number, "daily form", 2)
    form = _FORMS[game][form_luck % len(_FORMS[game])]
    count = form.seats[seats_luck % len(form.seats)] - 1
    names = shuffled(_CAST, number, "daily cast")[:count]
    levels = [_LEVELS[luck % len(_LEVELS)] for luck in numbers(number, "daily levels", count)]
    levels[-1] = "normal"  # so that no day is a walkover
    return Plan(day, game, form.rules, form.starting_score, form.most_moves, tuple(map(Seat, names, levels)))


def _game_on(day: date) -> str:
    """Each run of ten days has every game once, and no game comes two days running."""
    run, place = divmod(day.toordinal(), len(_FORMS))
    before, order = (shuffled(_FORMS, each, "daily games") for each in (run - 1, run))
    if order[0] == before[-1]:
        order[:2] = order[1], order[0]
    return order[place]
