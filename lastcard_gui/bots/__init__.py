"""Computer players. Each is a function of its seat's view and past events, and sees nothing else."""

from collections.abc import Callable, Sequence
from random import Random

from ..engine.events import Event
from ..engine.moves import Move
from ..engine.view import View
from . import for_chips, normal, simple

Bot = Callable[[View, Sequence[Event], Random], Move]


def _either(sheds: Bot, gambles: Bot) -> Bot:
    return lambda view, events, rng: (gambles if view.stakes else sheds)(view, events, rng)


BOTS: dict[str, Bot] = {
    "easy": _either(simple.easy, for_chips.easy),
    "normal": _either(normal.choose, for_chips.normal),
    "random": simple.yardstick,
}
LEVELS = ("easy", "normal")  # those that people play against
