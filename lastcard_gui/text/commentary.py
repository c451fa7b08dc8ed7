"""Describes what happened, for the log and the result.

It is in the past tense and names come first, so that "You" works as a name.
"""

from collections.abc import Sequence

from ..engine import events
from ..engine.rules import Rules
from ..engine.view import View
from ..host.messages import Resigned, TableEvent, TimedOut
from ..host.record import Result
from . import ultima
from .cards import card_count, cards_or_count, point_count, suit_name, the_card
from .dialect import call_words, dialect, suit_call
from .i18n import N_, Language
from .summary import place_words, win_count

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
        case events.Drew(seat, cards, "fine") if rules.definition.has_catching:
            line = _("{name} got caught, and drew {cards}")
            return line.format(name=names[seat], cards=card_count(language, len(cards)))
        case events.Drew(seat, cards, cause):
            line = _(_DRAWS_BY_CAUSE.get(cause, dialect(rules).drew_one))
            return line.format(name=names[seat], cards=card_count(language, len(cards)))
        case events.Called(seat):
            return _("{name} called “{call}”").format(name=names[seat], call=call_words(language, rules))
        case events.Caught(by=seat):
            return _("{name} spotted a missed call").format(name=names[seat])
        case events.JumpedIn(seat):
            return _("{name} jumped in").format(name=names[seat])
        case events.Challenged(seat, _rival, was_bluff):
            if was_bluff:
                line = _("{name} challenged, and uncovered a bluff")
            else:
                line = _("{name} challenged, but it was no bluff")
            return line.format(name=names[seat])
        case events.Placed(seat, place):
            if rules.definition.ending == "elimination":
                line = _("{name} left the match in {place} place")
            else:
                line = _("{name} went out in {place} place")
            return line.format(name=names[seat], place=place_words(language, place))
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
        case events.HandsPassed() if len(movers := event.movers) == 2:
            name, rival = _you_first(language, [names[seat] for seat in movers])
            return _("{name} and {rival} swapped hands").format(name=name, rival=rival)
        case events.HandsPassed():
            return _("Every hand passed on one seat")
        case events.Reversed():
            return _("Play changed direction")
        case events.Reshuffled():
            return _("The played cards were shuffled")
        case events.TimeUp():
            return _("The game clock ran out")
        case events.HandEnded(ending, winners):
            return ending_words(language, ending, [names[seat] for seat in winners], rules)
        case events.Melded(seat, cards):
            return ultima.meld_log_line(language, event, names[seat], cards_or_count(language, cards))
    return ultima.log_line(language, event, names)


def jump_in_line(language: Language, play: events.Played, name: str, rules: Rules) -> str:
    """The log's line for a play that was made by jumping in."""
    _ = language.gettext
    cards = cards_or_count(language, play.cards)
    if play.suit and dialect(rules).asks_for_suit:
        line = _("{name} jumped in with {cards} and said “{call}”")
        return line.format(name=name, cards=cards, call=suit_call(language, rules, play.suit))
    if play.suit:
        line = _("{name} jumped in with {cards} and named {suit}")
        return line.format(name=name, cards=cards, suit=suit_name(language, play.suit))
    return _("{name} jumped in with {cards}").format(name=name, cards=cards)


def headline(language: Language, result: Result, names: Sequence[str], only_person: int | None) -> str:
    """Says who won. `only_person` is the seat to address as "you", if just one person is at this screen."""
    _ = language.gettext
    if len(result.winners) > 1:
        return _("It’s a draw")
    is_match = result.measure in ("wins", "score", "places")
    if result.winners == (only_person,):
        return _("You are the champion!") if is_match else _("You win!")
    return (_("{name} is the champion") if is_match else _("{name} wins")).format(
        name=names[result.winners[0]]
    )


def verdict(language: Language, result: Result, names: Sequence[str], view: View) -> str:
    """Says why the whole game ended."""
    _ = language.gettext
    if result.resigned is not None:
        return _("{name} resigned").format(name=names[result.resigned])
    if view.winners and set(view.winners).isdisjoint(result.winners):
        line = _("{name} had resigned, so the best placed of the others wins")
        return line.format(name=language.both(_you_first(language, [names[seat] for seat in view.winners])))
    if not view.rules.definition.is_match or result.ending == "caught":
        return ending_words(language, result.ending, [names[seat] for seat in result.winners], view.rules)
    return ultima.match_verdict(language, view) or _match_verdict(language, view)


def _you_first(language: Language, names: Sequence[str]) -> list[str]:
    return sorted(names, key=lambda name: name != language.gettext("You"))


def _match_verdict(language: Language, view: View) -> str:
    ngettext, hands, ending = language.ngettext, len(view.sheet), view.rules.definition.ending
    if 0 < (goal := view.rules.definition.goal) <= max(view.scores):
        total = (win_count if ending == "wins" else point_count)(language, goal)
        return language.gettext("First to {total}").format(total=total)
    if view.rules.definition.target:
        line = ngettext("Fewest points after {count} hand", "Fewest points after {count} hands", hands)
    elif ending == "wins":
        line = ngettext("Most wins after {count} hand", "Most wins after {count} hands", hands)
    elif ending == "points":
        line = ngettext("Most points after {count} hand", "Most points after {count} hands", hands)
    elif len(view.in_play()) > 1:
        line = language.gettext("Time ran out before the last elimination")
    else:
        line = ngettext(
            "The last one left after {count} hand", "The last one left after {count} hands", hands
        )
    return line.format(count=hands)


def _played_line(language: Language, event: events.Played, name: str, rules: Rules) -> str:
    _ = language.gettext
    hand = ultima.poker_hand(rules, event.cards)
    cards = _(hand.title) if hand else cards_or_count(language, event.cards)
    if event.suit and dialect(rules).asks_for_suit:
        line = _("{name} played {cards} and said “{call}”")
        return line.format(name=name, cards=cards, call=suit_call(language, rules, event.suit))
    if event.suit:
        line = _("{name} played {cards} and named {suit}")
        return line.format(name=name, cards=cards, suit=suit_name(language, event.suit))
    return _("{name} played {cards}").format(name=name, cards=cards)


def ending_words(language: Language, ending: events.Ending, winners: Sequence[str], rules: Rules) -> str:
    """Says why a hand ended."""
    _ = language.gettext
    is_counted, winners = rules.definition.hands_are_counted, _you_first(language, winners)
    if rules.definition.ending != "places":
        count_rule = _("the smallest total wins") if is_counted else _("fewest cards wins")
    elif ending == "out":
        return _("{name} went out first").format(name=language.both(winners))
    else:
        count_rule = (
            _("totals decide the places left") if is_counted else _("cards held decide the places left")
        )
    blocked_rule = ultima.blocked_hand_rule(language, rules) or count_rule
    return {
        "out": _(dialect(rules).went_out).format(name=language.both(winners)),
        "caught": _("{name} went out while a joker was held").format(name=language.both(winners)),
        "tender": _("The market ran out: {rule}").format(rule=count_rule),
        "blocked": _("Nobody could draw: {rule}").format(rule=blocked_rule),
        "time": _("Time ran out: {rule}").format(rule=count_rule),
    }[ending]
