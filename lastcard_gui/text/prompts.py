"""What the table tells the player to move: what they can do, and why not."""

from collections.abc import Sequence

from ..engine import events
from ..engine.cards import JOKER
from ..engine.games.ultima import best_hand, hand_of
from ..engine.moves import DRAW, PASS, Move
from ..engine.refusals import Reason, Refusal
from ..engine.rules import Rules
from ..engine.view import View
from .cards import answering_hands, any_of_rank, any_of_suit, card_count, the_card, the_cards
from .dialect import dialect, name_a_suit
from .i18n import N_, Language, sentence

_REFUSALS = {
    Reason.MALFORMED: N_("That is not a move"),
    Reason.GAME_OVER: N_("The game is over"),
    Reason.NOT_NOW: N_("You can’t do that just now"),
    Reason.NOT_YOUR_TURN: N_("It isn’t your turn yet"),
    Reason.STALE: N_("Too late: the game has moved on"),
    Reason.NOT_THE_LESSON: N_("Not that one just now: follow the lesson"),
    Reason.NOT_HELD: N_("You don’t hold {card}"),
    Reason.NO_MATCH: N_("{card} doesn’t match: you need {wanted}"),
    Reason.NO_ANSWER: N_("{card} can’t stop a pick-up"),
    Reason.MUST_PLAY: N_("You must play when you can, and {card} fits"),
    Reason.MUST_DRAW: N_("You can’t pass yet: play a card, or draw"),
    Reason.DRAWN_ENOUGH: N_("You can’t draw again this turn"),
    Reason.ONLY_DRAWN_CARD: N_("After drawing, you may play only the card you drew"),
    Reason.NEEDS_SUIT: N_("{name_a_suit} first"),
    Reason.NAMES_NO_SUIT: N_("{card} doesn’t change the suit"),
    Reason.UNKNOWN_SUIT: N_("This pack has no such suit"),
    Reason.JOKER_NEEDS_CARD: N_("Choose the card that the joker stands for"),
    Reason.JOKER_IS_PLAIN: N_("A joker doesn’t stand for another card here"),
    Reason.ONE_AT_A_TIME: N_("Play one card at a time"),
    Reason.PLAYED_SINGLY: N_("{card} must be played on its own"),
    Reason.MIXED_RANKS: N_("Cards played together must be of one rank"),
    Reason.SEVERAL_ONLY_TO_FINISH: N_("You may play several cards only to go out"),
    Reason.SEVERAL_NEED_CALL: N_("You didn’t call, so these go one at a time"),
    Reason.CANNOT_FINISH: N_("You can’t go out on {card}"),
    Reason.FINISH_NEEDS_SUIT: N_("To go out on {card}, it must follow suit"),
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


def refusal_words(language: Language, refusal: Refusal, view: View) -> str:
    _ = language.gettext
    words = _(_REFUSALS[refusal.reason]).format(
        card=the_card(language, refusal.card) if refusal.card else "",
        wanted=_wanted(language, view),
        hand=_(refusal.hand),
        missing=_missing(language, refusal),
        answers=language.either(answering_hands(language, view.rules, view.pending)),
        name_a_suit=name_a_suit(language, view.rules),
    )
    return sentence(_with_opening_note(language, words, view) if refusal.reason == Reason.NO_MATCH else words)


def prompt(language: Language, view: View) -> str:
    """One line for the seat to move."""
    _ = language.gettext
    if view.pending:
        cards = answering_hands(language, view.rules, view.pending) or _answers(language, view)
        line = (
            _("Answer with {cards}, or pick up {count}")
            if cards
            else language.pgettext("an order", "Pick up {count}")
        )
        return line.format(cards=language.either(cards), count=view.pending)
    available_actions = view.available_actions()
    if view.draws and view.rules.definition.only_drawn_card:
        if not available_actions.playable:
            return _("The card you drew doesn’t fit")
        return (
            _("Play the card you drew, or pass") if available_actions.others else _("Play the card you drew")
        )
    if view.stakes and view.stakes.has_melded and len(view.hand) == 1:
        return _("Draw: you can’t go out in a turn in which you melded")
    if DRAW in available_actions.others:
        line = _(dialect(view.rules).play_or_draw)
    else:
        line = _("Play {cards}, or pass") if PASS in available_actions.others else _("Play {cards}")
    line = line.format(cards=_wanted(language, view))
    if view.draws:
        return _("{line} ({count} of {most} drawn)").format(
            line=line, count=view.draws, most=view.rules.definition.draws
        )
    return _with_opening_note(language, line, view)


def _with_opening_note(language: Language, line: str, view: View) -> str:
    """Without it, a refused card of the top card's rank looks like a fault."""
    if view.named and view.rules.definition.start_suit_only and not view.rules.effects[view.top].names_suit:
        return language.gettext("{line} (the first card gives only its suit)").format(line=line)
    return line


def bet_words(language: Language, move: Move, owed: int = 0) -> str:
    _ = language.gettext
    call = _("Call {count}") if owed else _("Call")
    words = {
        "check": _("Check"),
        "bet": _("Bet {count}"),
        "call": call,
        "raise": _("Raise {count}"),
        "fold": _("Fold"),
    }
    return words[move.kind].format(count=move.number or owed)


def betting_words(language: Language, view: View) -> str:
    _ = language.gettext
    melded = view.stakes.melded_by(view.seat) if view.stakes else []
    line = _("The pot goes to the best hand at the end. Yours so far: {hand}")
    return line.format(hand=_(best_hand([*view.hand, *melded]).title))


def joker_warning(language: Language, rules: Rules) -> str:
    _ = language.gettext
    if rules.definition.caught_joker_loses:
        return _("Caught with that joker, you lose the match")
    if rules.definition.target and rules.worth:
        return _("Caught with that joker, you score {count}").format(count=rules.worth[JOKER])
    return ""


def draw_words(language: Language, view: View) -> str:
    _ = language.gettext
    return _("Pick up {count}").format(count=view.pending) if view.pending else _(dialect(view.rules).draw)


def selection_words(
    language: Language, plays: Sequence[Move], melds: Sequence[Move], view: View, names: Sequence[str]
) -> str:
    """What a selection makes, and what that would do, before it is played."""
    _ = language.gettext
    if not plays:
        is_new = melds[0].kind == "meld"
        return _("A meld: drag it to your area") if is_new else _("Drag onto a meld to add to it")
    if len(plays[0].cards) == 1:
        line = _("Play {cards}, or select more").format(cards=the_cards(language, [plays[0].cards[0].held]))
    else:
        hands = dict.fromkeys(_what_it_does(language, play, view, names) for play in plays)
        line = (
            " / ".join(hands)
            if len(hands) < 3
            else language.either([hand.partition(":")[0] for hand in hands])
        )
    return _("{play} · or meld it").format(play=line) if melds else line


def _what_it_does(language: Language, play: Move, view: View, names: Sequence[str]) -> str:
    _ = language.gettext
    title, effects = "", []
    for event in view.preview(play):
        match event:
            case events.Struck():
                title = _(event.title)
            case events.Played(suit=str()):
                effects.append(_("you name the suit"))
            case events.Threatened(seat, count):
                effects.append(_("{name} draws {count}").format(name=names[seat], count=count))
            case events.Skipped(seat):
                effects.append(_("{name} misses a turn").format(name=names[seat]))
            case events.Reversed():
                effects.append(_("play turns round"))
            case events.Drew(cause="round"):
                effects.append(_("the others draw"))
            case events.HandsPassed():
                effects.append(_("every hand passes on"))
    if not view.rules.definition.poker_hands:
        title = f"{title} × {len(play.cards)}" if title else card_count(language, len(play.cards))
        effects.append(_("{card} ends on top").format(card=the_card(language, play.cards[-1])))
    elif (hand := hand_of(play.cards)) and hand.again:
        effects.append(_("you play again"))
    return f"{title}: {language.both(list(dict.fromkeys(effects)))}"


def _missing(language: Language, refusal: Refusal) -> str:
    ranks, suits = dict.fromkeys(card.rank for card in refusal.wanted), {card.suit for card in refusal.wanted}
    if len(suits) == 1 and len(ranks) > 2:
        return any_of_suit(language, suits.pop() or "")
    if len(suits) == 1:
        return language.either([the_card(language, card) for card in refusal.wanted])
    if 0 < len(ranks) <= 2:
        return language.either([any_of_rank(language, rank) for rank in ranks])
    return language.ngettext("{count} more card", "{count} more cards", refusal.count).format(
        count=refusal.count
    )


def _wanted(language: Language, view: View) -> str:
    ranks = [] if view.named else [any_of_rank(language, view.lead.rank)]
    return language.either([any_of_suit(language, view.suit), *ranks] if view.suit else ranks)


def _answers(language: Language, view: View) -> list[str]:
    """Whole ranks that answer the pick-up, and then single cards."""
    fitting = view.rules.fitting(view.top, None, True)
    cards = dict.fromkeys(view.rules.definition.cards)
    spoilt = {card.rank for card in cards if card not in fitting}
    ranks = dict.fromkeys(card.rank for card in cards if card.rank not in spoilt)
    singles = [card for card in cards if card in fitting and card.rank in spoilt and card is not JOKER]
    return [*(any_of_rank(language, rank) for rank in ranks), *(the_card(language, card) for card in singles)]
