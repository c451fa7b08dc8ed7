"""The wording that only ¡Última! needs: poker hands, melds, betting, chips and the tab.

The general modules call in here. A function that can return None does so when the general wording applies.
"""

from collections.abc import Sequence

from ..engine import events
from ..engine.cards import Card
from ..engine.definition import Effect
from ..engine.games.ultima import EXAMPLES, FULL_HOUSE, THREE, answers, best_hand, hand_of
from ..engine.moves import FOLD, Move
from ..engine.refusals import Reason
from ..engine.rules import Rules
from ..engine.view import View
from .i18n import N_, Language

# `prompts.refusal_words` fills in the placeholders.
REFUSALS = {
    Reason.NOT_A_HAND: N_("These cards make no poker hand"),
    Reason.INCOMPLETE: N_("{hand} needs {missing}"),
    Reason.NONE_MATCHES: N_("{hand}, but one real card must be {wanted}"),
    Reason.NEEDS_HAND: N_("Only {answers} can answer this pick-up"),
    Reason.JOKER_ON_TOP: N_("A real card must go on top"),
    Reason.MUST_KEEP_ONE: N_("You go out only with the one card you began your turn with"),
    Reason.NO_MELD_NOW: N_("Meld once a turn, before drawing, and not against a pick-up"),
    Reason.NO_SUCH_MELD: N_("There is no such meld"),
    Reason.NOT_A_MELD: N_("A meld is three or four of a rank, or a run in one suit"),
    Reason.SPOILS_MELD: N_("That wouldn’t leave the meld a set or a run"),
    Reason.BETTING_FIRST: N_("The betting comes first"),
    Reason.BAD_AMOUNT: N_("You can’t stake that amount"),
}
_BET_LOG_LINES = {
    "check": N_("{name} checked"),
    "bet": N_("{name} bet {count}"),
    "call": N_("{name} called"),
    "raise": N_("{name} raised by {count}"),
    "fold": N_("{name} folded"),
}


# Poker hands


def poker_hand(rules: Rules, cards: tuple[Card, ...]) -> Effect | None:
    """The title and effect of the poker hand that the cards make, in a game that has poker hands."""
    return hand_of(cards) if rules.definition.poker_hands else None


def answering_hands(language: Language, rules: Rules, pending: int) -> list[str]:
    """The names of the poker hands that pass a pick-up on. A game without poker hands has none."""
    _ = language.gettext
    names = {THREE: _("three of a kind"), FULL_HOUSE: _("a full house")}
    return [names[hand] for hand in EXAMPLES if rules.definition.poker_hands and answers(hand, pending)]


def play_controls(language: Language, how_to_select: str) -> list[tuple[str, str]]:
    """The ways to put cards down, as entries for `controls.controls`."""
    _ = language.gettext
    single = _(
        "Drag it to the pile, or double-click it. Or choose it with {left} and {right}, then {confirm}."
    )
    meld = _("Select cards, and drag them to your own area or onto any meld. Or press {meld}.")
    return [
        (_("Play a card"), single),
        (_("Play a hand"), how_to_select + " " + _("{poker_hands} lists the hands.")),
        (_("Meld"), meld),
    ]


# Melds


def prompt(language: Language, view: View) -> str | None:
    if view.stakes and view.stakes.has_melded and len(view.hand) == 1:
        return language.gettext("Draw: you can’t go out in a turn in which you melded")
    return None


def selection_with_meld(language: Language, meld: Move, play_words: str) -> str:
    """The prompt for selected cards that can be melded. `play_words` is empty if they cannot be played."""
    _ = language.gettext
    if play_words:
        return _("{play} · or meld it").format(play=play_words)
    return _("A meld: drag it to your area") if meld.kind == "meld" else _("Drag onto a meld to add to it")


def meld_log_line(language: Language, event: events.Melded, name: str, cards: str) -> str:
    _ = language.gettext
    is_new = len(event.cards) == len(event.meld.cards)
    line = _("{name} melded {cards}") if is_new else _("{name} added {cards} to a meld")
    return line.format(name=name, cards=cards)


# Betting


def bet_words(language: Language, move: Move, owed: int = 0) -> str:
    """A betting move as a button's label. A call shows the chips `owed`, if they are given."""
    _ = language.gettext
    labels = {
        "check": _("Check"),
        "bet": _("Bet {count}"),
        "call": _("Call {count}") if owed else _("Call"),
        "raise": _("Raise {count}"),
        "fold": _("Fold"),
    }
    return labels[move.kind].format(count=move.number or owed)


def betting_words(language: Language, view: View) -> str:
    """The prompt during a round of betting."""
    _ = language.gettext
    melded = view.stakes.melded_by(view.seat) if view.stakes else []
    line = _("The pot goes to the best hand at the end. Yours so far: {hand}")
    return line.format(hand=_(best_hand([*view.hand, *melded]).title))


# Hints


def move_words(language: Language, move: Move, view: View, cards: str) -> str | None:
    """A bet or a meld as an instruction. `cards` is the move's cards, already in words."""
    _ = language.gettext
    if view.stakes and view.stakes.betting:
        return bet_words(language, move, view.stakes.betting.to_call(view.seat))
    if move.kind == "meld":
        return _("Meld {cards}").format(cards=cards)
    if move.kind == "extend":
        return _("Add {cards} to a meld").format(cards=cards)
    return None


def reason(language: Language, move: Move, view: View, pot_chance: float | None) -> str | None:
    """Why a bet or a meld is a good move."""
    _ = language.gettext
    if move.kind in ("meld", "extend"):
        return _("It sheds cards, and you still have your play.")
    if view.phase != "betting":
        return None
    if pot_chance is None:
        return _("The pot isn’t worth the price.") if move == FOLD else _("The pot is worth playing for.")
    if move.number and pot_chance < 0.5:
        line = _("A bluff: your cards take the pot only about {share} of the time.")
    else:
        line = _("Your cards take the pot about {share} of the time.")
    nearest_five = 5 * round(pot_chance * 20)
    return line.format(share=_("{count}%").format(count=nearest_five))


# Chips


def chip_count(language: Language, count: int) -> str:
    return language.ngettext("{count} chip", "{count} chips", count).format(count=count)


def log_line(language: Language, event: object, names: Sequence[str]) -> str | None:
    """The log's line for an event about chips."""
    _ = language.gettext
    match event:
        case events.Bet(seat, move):
            return _(_BET_LOG_LINES[move.kind]).format(name=names[seat], count=move.number)
        case events.Paid(None, int(payee), chips):
            line = _("{name} took {chips} from the pot")
            return line.format(name=names[payee], chips=chip_count(language, chips))
        case events.Paid(int(payer), int(payee), chips):
            line = _("{name} collected {chips} from {payer}")
            return line.format(name=names[payee], payer=names[payer], chips=chip_count(language, chips))
        case events.Eliminated(seat):
            return _("{name} ran out of chips").format(name=names[seat])
    return None


def blocked_hand_rule(language: Language, rules: Rules) -> str | None:
    """What decides a hand in which nobody can draw."""
    return language.gettext("a showdown") if rules.definition.chips else None


def match_goal(language: Language, rules: Rules) -> str:
    return language.gettext("The most chips after {count} hands wins.").format(count=rules.definition.hands)


def match_verdict(language: Language, view: View) -> str | None:
    if not view.rules.definition.chips:
        return None
    hands = len(view.sheet)
    line = language.ngettext("Most chips after {count} hand", "Most chips after {count} hands", hands)
    return line.format(count=hands)


def chip_changes(language: Language, view: View, start: Sequence[int] = ()) -> list[tuple[str, list[int]]]:
    """The chips that each seat won or lost in the hand just ended, as rows with headings.

    `start` is the chips before the first hand, if they were not the usual ones.
    """
    _ = language.gettext
    if not (view.stakes and view.outcome):
        return []
    seats = view.rules.seats
    tab, pot = [0] * seats, [0] * seats
    for payment in view.outcome.payments:
        if payment.payer is not None:
            tab[payment.payer] -= payment.chips
        if payment.payee is not None:
            row = pot if payment.payer is None else tab
            row[payment.payee] += payment.chips
    before = view.sheet[-2] if len(view.sheet) > 1 else start or (view.rules.definition.chips,) * seats
    staked = [view.scores[seat] - before[seat] - pot[seat] - tab[seat] for seat in range(seats)]
    return [(_("Ante and bets"), staked), (_("Tab for cards left"), tab), (_("Pot"), pot)]
