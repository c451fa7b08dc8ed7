"""Shows the end of a hand: why it ended, any counting of the cards left, and what it scored."""

from ....engine.events import HandEnded
from ....text.dialect import dialect
from ....text.local import _
from ....ui.render.motion import Steps
from .announcer import Announcer
from .table_cards import TableCards


def end_hand(table_cards: TableCards, announcer: Announcer, end: HandEnded, totals: dict[int, int]) -> Steps:
    """`totals` is filled in card by card, for the name plates to show."""
    definition, announce = table_cards.rules.definition, announcer.announce
    table_cards.turn = table_cards.fresh_player = None
    table_cards.pending_pick_up = 0
    if end.ending in ("out", "caught"):
        if definition.ending != "places":  # where each player's going out has been announced already
            yield from announce(None, _(dialect(table_cards.rules).out_shout), "call", 0.6)
    elif end.ending == "tender" or (end.shown and not definition.is_match):
        yield from announce(None, _("Tender!"), "special", 1.0)
    elif end.ending == "blocked":
        yield from announce(None, _("Nobody can draw"), "special", 1.0)
    # A match counts its hands over and over, so a big table's are counted more quickly.
    brevity = min(1, 3 / len(end.totals)) if definition.is_match else 1
    for seat, cards in enumerate(end.shown):
        if cards and not definition.poker_hands:
            table_cards.show_hand(seat, cards)
            totals[seat] = 0
            yield 0.35 * brevity
            for sprite in table_cards.hands[seat]:
                totals[seat] += table_cards.rules.worth[sprite.card] if sprite.card else 0
                announcer.play_sound("count")
                yield min(0.16, 1 / len(cards)) * brevity
            yield 0.25 * brevity
    if end.ending == "caught":
        yield from announce(None, _("Caught with a joker!"), "penalty", 1.2, alarming=True)
    if definition.goal:
        for seat in end.winners:
            yield from announce(seat, _("Takes the hand"), "chips", 0.5, icon="crown")
