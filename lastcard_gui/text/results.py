"""What each seat ended a game with, in words."""

from ..engine.events import HandEnded
from ..host.messages import Update
from .cards import card_count, point_count
from .i18n import Language
from .summary import win_count
from .ultima import chip_count

_MEASURES = {
    "cards": card_count,
    "points": point_count,
    "score": point_count,
    "wins": win_count,
    "chips": chip_count,
}


def total_words(language: Language, update: Update, seat: int) -> str:
    """A seat's figure in the result that `update` brings, by the measure that decided the game."""
    _, result, view = language.gettext, update.result, update.view
    assert result
    if seat in update.resigned or seat == result.resigned:  # an older server names only the last
        return _("Resigned")
    if result.measure == "places":
        if result.winners == (seat,):
            return _("Champion")
        return _("Eliminated") if seat in view.left_seats else _("Still in")
    went_out = not (view.sizes[seat] or view.sheet)  # a match's result is about more than its last hand
    if went_out and (result.measure == "cards" or seat in view.left_seats):
        return _("Went out")
    hands = update.final_hands or update.hands
    if result.measure == "cards" and view.rules.definition.hands_are_counted and hands:
        # The places go by what the hands are worth, so their sizes would seem to be out of order.
        return point_count(language, sum(view.rules.worth[card] for card in hands[seat]))
    return _MEASURES[result.measure](language, result.totals[seat])


def hand_end_lines(language: Language, end: HandEnded, seat: int) -> list[str]:
    """Whether a seat won the hand, and then what its cards were worth, or else how many were left."""
    _, total = language.gettext, end.totals[seat]
    lines = [_("Won the hand")] if seat in end.winners else []
    if end.shown and end.shown[seat]:
        lines.append(point_count(language, total))
    elif total and not end.shown:
        lines.append(_("{cards} left").format(cards=card_count(language, total)))
    return lines
