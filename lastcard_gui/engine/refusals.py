"""Why a move is refused. The table words these; the engine only gives the reason and its details."""

from enum import StrEnum, auto

from msgspec import Struct

from .cards import Card


class Reason(StrEnum):
    MALFORMED = auto()
    GAME_OVER = auto()
    NOT_NOW = auto()
    NOT_YOUR_TURN = auto()
    STALE = auto()
    NOT_THE_LESSON = auto()
    NOT_HELD = auto()
    NO_MATCH = auto()
    NO_ANSWER = auto()
    MUST_PLAY = auto()
    MUST_DRAW = auto()
    DRAWN_ENOUGH = auto()
    ONLY_DRAWN_CARD = auto()
    NEEDS_SUIT = auto()
    NAMES_NO_SUIT = auto()
    UNKNOWN_SUIT = auto()
    JOKER_NEEDS_CARD = auto()
    JOKER_IS_PLAIN = auto()
    ONE_AT_A_TIME = auto()
    PLAYED_SINGLY = auto()
    MIXED_RANKS = auto()
    SEVERAL_ONLY_TO_FINISH = auto()
    SEVERAL_NEED_CALL = auto()
    CANNOT_FINISH = auto()
    FINISH_NEEDS_SUIT = auto()
    NOT_A_HAND = auto()
    INCOMPLETE = auto()
    NONE_MATCHES = auto()
    NEEDS_HAND = auto()
    JOKER_ON_TOP = auto()
    MUST_KEEP_ONE = auto()
    NO_MELD_NOW = auto()
    NO_SUCH_MELD = auto()
    NOT_A_MELD = auto()
    SPOILS_MELD = auto()
    BETTING_FIRST = auto()
    BAD_AMOUNT = auto()
    # The first release does not know the rest, which only its newer rules can bring about.
    NOT_ON = auto()
    NEEDS_RIVAL = auto()
    SWAPS_NOTHING = auto()
    NO_CHALLENGE = auto()
    NOBODY_EXPOSED = auto()
    NO_JUMP_IN = auto()
    NOT_THE_SAME_CARD = auto()


class Refusal(Struct, frozen=True):
    reason: Reason
    card: Card | None = None
    hand: str = ""  # the title of the poker hand that was meant
    count: int = 0
    wanted: tuple[Card, ...] = ()  # any one of these would complete it

    def __str__(self) -> str:
        reason = self.reason.replace("_", " ")
        return f"{reason} ({self.card})" if self.card else reason


class IllegalMove(ValueError):
    """The move was refused, and nothing has changed."""

    def __init__(self, move: object, refusal: Refusal) -> None:
        super().__init__(move, refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return f"{str(self.args[0])!r} is refused: {self.refusal}"


class MalformedMove(IllegalMove):
    """The text is not a move in any position."""

    def __init__(self, move: object, refusal: Refusal | None = None) -> None:
        super().__init__(move, refusal or Refusal(Reason.MALFORMED))
