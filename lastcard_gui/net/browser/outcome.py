"""The standings after a hand of a match, and the result of a game, as the page is sent them."""

from collections.abc import Sequence

from ...engine.events import HandEnded
from ...engine.view import View
from ...host.messages import Update
from ...host.record import Result
from ...text.commentary import ending_words, headline, verdict
from ...text.i18n import Language
from ...text.results import hand_end_lines, total_words
from ...text.summary import match_goal, place_words, signed, win_count
from ...text.ultima import chip_changes, chip_count
from .cards import card_words
from .messages import Button, Card, Outcome, Standing


def final_outcome(language: Language, update: Update, result: Result, names: Sequence[str]) -> Outcome:
    view, words, standings = update.view, card_words(language, update.view.rules), []
    for seat in sorted(range(len(names)), key=result.places.__getitem__):
        if seat in update.resigned:
            detail, cards = "", words.row(())
        elif view.sheet and view.outcome:
            detail, cards = _last_hand(language, view, view.outcome, seat)
        else:
            detail, cards = (
                "",
                words.row(words.sorted(update.final_hands[seat] if update.final_hands else ())),
            )
        place, total = place_words(language, result.places[seat]), total_words(language, update, seat)
        standings.append(Standing(seat, place, total, detail, seat in result.winners, cards))
    return Outcome(
        is_final=True,
        headline=headline(language, result, names, view.seat),
        words=verdict(language, result, names, view),
        has_won=view.seat in result.winners,
        standings=tuple(standings),
        next_hand=None,
    )


def hand_outcome(
    language: Language, view: View, end: HandEnded, names: Sequence[str], next_hand: Button
) -> Outcome:
    sign = 1 if view.rules.definition.target else -1
    if view.rules.definition.ending == "elimination":
        ranks = [view.places[seat] if seat in view.left_seats else 0 for seat in range(len(names))]
    else:
        ranks = [sign * score for score in view.scores]
    standings = []
    for seat in sorted(range(len(names)), key=ranks.__getitem__):
        place = place_words(language, 1 + sum(other < ranks[seat] for other in ranks))
        detail, cards = _last_hand(language, view, end, seat)
        total = score_words(language, view, seat) or _whether_still_in(language, view, seat)
        standings.append(Standing(seat, place, total, detail, seat in end.winners, cards))
    return Outcome(
        is_final=False,
        headline=ending_words(language, end.ending, [names[seat] for seat in end.winners], view.rules),
        words=match_goal(language, view.rules),
        has_won=view.seat in end.winners,
        standings=tuple(standings),
        next_hand=next_hand,
    )


def score_words(language: Language, view: View, seat: int) -> str:
    """A seat's score in a match, or "" in a game that keeps none."""
    definition, score = view.rules.definition, view.scores[seat]
    if not definition.is_match or definition.ending == "elimination":
        return ""
    if definition.chips:
        return chip_count(language, score)
    if definition.ending == "wins":
        return win_count(language, score)
    return language.gettext("{count} pts").format(count=score)


def _whether_still_in(language: Language, view: View, seat: int) -> str:
    _ = language.gettext
    return _("Eliminated") if seat in view.left_seats else _("Still in")


def _last_hand(language: Language, view: View, end: HandEnded, seat: int) -> tuple[str, tuple[Card, ...]]:
    """How the hand ended for a seat, and any of its cards that were turned up."""
    _, words = language.gettext, card_words(language, view.rules)
    if view.stakes:
        best = next((hand for hand in end.showdown if hand.seat == seat), None)
        gain = sum(row[seat] for _heading, row in chip_changes(language, view))
        title = _(best.title) if best else _("Folded") if seat in view.stakes.folded else ""
        is_out = seat in view.left_seats
        parts = (title, signed(gain) if gain else "", _("Out of chips") if is_out else "")
        return " · ".join(filter(None, parts)), words.row(best.cards if best else ())
    cards = end.shown[seat] if end.shown else ()
    return " · ".join(hand_end_lines(language, end, seat)), words.row(words.sorted(cards))
