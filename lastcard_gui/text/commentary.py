"""Describes what happened, for the log and the result. It is in the past tense, so "You" works as a name."""

from collections.abc import Sequence

from ..engine import events
from ..engine.rules import Rules
from ..engine.view import View
from ..host.messages import Resigned, TableEvent, TimedOut
from ..host.record import Result
from . import ultima
from .cards import card_count, cards_or_count, suit_name, the_card
from .dialect import dialect
from .i18n import N_, Language

_DRAWS_BY_CAUSE = {
    "pick_up": N_("{name} picked up {cards}"),
    "fine": N_("{name} forgot to call, and drew {cards}"),
    "round": N_("{name} had to take {cards}"),
}


def log_line(language: Language, event: TableEvent, names: Sequence[str], rules: Rules) -> str | None:
    """The log's line for an event, if it has one. Drawn cards are not named, since people may share a log."""
    _ = language.gettext
    match event:
        case events.Dealt(dealer, _hands, top):
            line = _("{name} dealt, and turned up {card}")
            return line.format(name=names[dealer], card=the_card(language, top))
        case events.Played(seat):
            return _played_line(language, event, names[seat], rules)
        case events.Drew(seat, ()):
            return _("{name} found nothing to draw").format(name=names[seat])
        case events.Drew(seat, cards, cause):
            line = _(_DRAWS_BY_CAUSE.get(cause, dialect(rules).drew_one))
            return line.format(name=names[seat], cards=card_count(language, len(cards)))
        case events.Called(seat):
            return _("{name} called “{call}”").format(name=names[seat], call=_(dialect(rules).call))
        case events.Passed(seat):
            return _("{name} passed").format(name=names[seat])
        case events.Cancelled(seat):
            return _("{name} blocked the pick-up").format(name=names[seat])
        case events.Skipped(seat):
            return _("{name} missed a turn").format(name=names[seat])
        case events.WentOut(seat):
            return _("{name} went out, unless the pick-up comes back").format(name=names[seat])
        case TimedOut(seat):
            return _("{name} ran out of time").format(name=names[seat])
        case Resigned(seat):
            return _("{name} resigned").format(name=names[seat])
        case events.HandsPassed():
            return _("Every hand passed on one seat")
        case events.Reversed():
            return _("Play changed direction")
        case events.Reshuffled():
            return _("The played cards were shuffled")
        case events.TimeUp():
            return _("The game clock ran out")
        case events.HandEnded(ending, winners):
            return _ending_words(language, ending, [names[seat] for seat in winners], rules)
        case events.Melded(seat, cards):
            return ultima.meld_log_line(language, event, names[seat], cards_or_count(language, cards))
    return ultima.log_line(language, event, names)


def headline(language: Language, result: Result, names: Sequence[str], only_person: int | None) -> str:
    """Says who won. `only_person` is the seat to address as "you", if just one person is at this screen."""
    _ = language.gettext
    if len(result.winners) > 1:
        return _("It’s a draw")
    if result.winners == (only_person,):
        return _("You win!")
    return _("{name} wins").format(name=names[result.winners[0]])


def verdict(language: Language, result: Result, names: Sequence[str], view: View) -> str:
    """Says why the whole game ended."""
    _ = language.gettext
    if result.resigned is not None:
        return _("{name} resigned").format(name=names[result.resigned])
    if view.winners and set(view.winners).isdisjoint(result.winners):
        line = _("{name} had resigned, so the best placed of the others wins")
        return line.format(name=language.both([names[seat] for seat in view.winners]))
    if not view.rules.definition.is_match or result.ending == "caught":
        return _ending_words(language, result.ending, [names[seat] for seat in result.winners], view.rules)
    hands = len(view.sheet)
    line = language.ngettext("Fewest points after {count} hand", "Fewest points after {count} hands", hands)
    return ultima.match_verdict(language, view) or line.format(count=hands)


def _played_line(language: Language, event: events.Played, name: str, rules: Rules) -> str:
    _ = language.gettext
    hand = ultima.poker_hand(rules, event.cards)
    cards = _(hand.title) if hand else cards_or_count(language, event.cards)
    if event.suit:
        line = _("{name} played {cards} and named {suit}")
        return line.format(name=name, cards=cards, suit=suit_name(language, event.suit))
    return _("{name} played {cards}").format(name=name, cards=cards)


def _ending_words(language: Language, ending: events.Ending, winners: Sequence[str], rules: Rules) -> str:
    _ = language.gettext
    count_rule = (
        _("the smallest total wins") if rules.definition.hands_are_counted else _("fewest cards wins")
    )
    blocked_rule = ultima.blocked_hand_rule(language, rules) or count_rule
    return {
        "out": _(dialect(rules).went_out).format(name=language.both(winners)),
        "caught": _("{name} went out while a joker was held").format(name=language.both(winners)),
        "tender": _("The market ran out: {rule}").format(rule=count_rule),
        "blocked": _("Nobody could draw: {rule}").format(rule=blocked_rule),
        "time": _("Time ran out: {rule}").format(rule=count_rule),
    }[ending]
