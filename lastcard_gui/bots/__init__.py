"""Computer players. Each is a function of its seat's view and past events, and sees nothing else."""

from collections.abc import Callable, Sequence
from random import Random

from ..engine.events import Event
from ..engine.moves import Move
from ..engine.view import View
from . import expert, normal, simple

Bot = Callable[[View, Sequence[Event], Random], Move]

BOTS: dict[str, Bot] = {
    "easy": simple.easy,
    "normal": normal.choose,
    "expert": expert.choose,
    "random": simple.random_player,
}
LEVELS = ("easy", "normal", "expert")  # those that people play against, the weakest first
