"""What a careful player works out from watching the others."""

from collections.abc import Sequence

from ..engine.events import Dealt, Drew, Event, Played


def lacking_suits(events: Sequence[Event]) -> dict[int, str]:
    """The suit that each seat last drew on, unless it has played that suit or picked up since."""
    lacking: dict[int, str] = {}
    suit = None
    for event in events:
        if isinstance(event, Dealt):
            lacking, suit = {}, event.top.suit
        elif isinstance(event, Played):
            if lacking.get(event.seat) == event.cards[0].suit:
                lacking.pop(event.seat, None)
            suit = event.suit or event.cards[-1].suit or suit
        elif isinstance(event, Drew):
            if event.cause == "turn" and suit:
                lacking[event.seat] = suit
            else:
                lacking.pop(event.seat, None)
    return lacking
