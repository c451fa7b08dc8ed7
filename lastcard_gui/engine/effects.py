"""What a card does. A game gives its special cards an `Effect` each; the rest are `PLAIN`."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True, eq=False)
class Effect:
    title: str = ""
    wild: bool = False  # goes on anything
    names_suit: bool = False
    see_through: bool = False  # the card beneath still has to be matched
    skip: int = 0
    reverse: bool = False
    again: bool = False
    rivals_draw: int = 0
    passes_hands: bool = False
    blocks: bool = False  # cancels a pick-up
    pick_up: int = 0
    answered_by: tuple[str, ...] = ()  # ranks that pass this pick-up on
    answered_in_suit_by: tuple[str, ...] = ()
    answering: Literal["add", "keep", "replace"] = "add"  # what it does to a count already pending
    as_answer: "Effect | None" = None  # for a card that is plain until it answers a pick-up
    singly: bool = False
    finish: Literal["any", "in_suit", "never"] = "any"  # when it may be a last card

    @property
    def is_special(self) -> bool:
        return bool(self.title or self.as_answer)


PLAIN = Effect()
