"""A policy is a set of rules of thumb for choosing a move. `normal` plays by one, and so do playouts."""

from typing import Protocol

from ..engine.moves import Move
from ..engine.state import State

GOING_OUT = 1000.0  # the value of a move that goes out, which no sum of weights can reach

MissingSuits = list[str | None]  # for each seat, the suit that it last failed to follow


class Policy(Protocol):
    """It may look only at the mover's hand and at what is public."""

    def options(self, state: State) -> list[Move]:
        """The moves worth considering."""

    def values(self, state: State, moves: list[Move], missing_suits: MissingSuits) -> list[float]:
        """A value for each of `options`, in their order. Higher is better."""

    def choose(self, state: State, missing_suits: MissingSuits) -> Move:
        """The best move. If that is a draw, `missing_suits` may be updated to match."""
