"""The prompts for the player whose turn it is: what they can do, and why a move was refused."""

from collections.abc import Sequence

from ..engine import events
from ..engine.cards import JOKER
from ..engine.moves import DRAW, PASS, Move
from ..engine.play.shedding import WRONG_CHALLENGE_COST
from ..engine.refusals import Reason, Refusal
from ..engine.rules import Rules
from ..engine.view import View
from . import ultima
from .cards import any_of_rank, any_of_suit, card_count, the_card
from .dialect import call_words, dialect, name_a_suit
from .i18n import N_, Language, capitalised
from .names import card_title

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
    Reason.NOT_ON: N_("{card} can’t be played on {lead}"),
    Reason.NEEDS_RIVAL: N_("Choose a rival to swap hands with"),
    Reason.SWAPS_NOTHING: N_("{card} swaps no hands now"),
    Reason.NO_CHALLENGE: N_("There is nothing to challenge"),
    Reason.NOBODY_EXPOSED: N_("There is nobody to catch just now"),
    Reason.NO_JUMP_IN: N_("It isn’t your turn, and you can’t jump in just now"),
    Reason.NOT_THE_SAME_CARD: N_("To jump in, you need {card} itself"),
    **ultima.REFUSALS,
}
_MOST_ANSWERS_NAMED = 4


def refusal_words(language: Language, refusal: Refusal, view: View) -> str:
    _ = language.gettext
    words = _(_REFUSALS[refusal.reason]).format(
        card=the_card(language, refusal.card) if refusal.card else "",
        wanted=_cards_to_follow(language, view),
        lead=the_card(language, view.lead),
        hand=_(refusal.hand),
        missing=_missing_cards(language, refusal),
        answers=language.either(ultima.answering_hands(language, view.rules, view.pending)),
        name_a_suit=name_a_suit(language, view.rules),
    )
    if refusal.reason == Reason.NO_MATCH:
        words = _with_opening_note(language, words, view)
    return capitalised(words)


def prompt(language: Language, view: View) -> str:
    """One line that tells the seat to move what it can do."""
    _ = language.gettext
    if view.pending:
        return _pick_up_prompt(language, view)
    actions = view.available_actions()
    if view.draws and view.rules.only_drawn_card:
        if DRAW in actions.others:
            return _("That one doesn’t fit: keep drawing ({count} so far)").format(count=view.draws)
        if not actions.playable:
            return _("The card you drew doesn’t fit")
        return _("Play the card you drew, or pass") if actions.others else _("Play the card you drew")
    if line := ultima.prompt(language, view):
        return line
    if DRAW in actions.others:
        words, draws_on = dialect(view.rules), view.rules.definition.after_draw == "until_fits"
        line = _(words.play_or_draw_until if draws_on else words.play_or_draw)
    elif PASS in actions.others:
        line = _("Play {cards}, or pass")
    else:
        line = _("Play {cards}")
    line = line.format(cards=_cards_to_follow(language, view))
    if view.draws:
        with_count = _("{line} ({count} of {most} drawn)")
        return with_count.format(line=line, count=view.draws, most=view.rules.most_draws)
    return _with_opening_note(language, line, view)


def challenge_stakes(language: Language, view: View, names: Sequence[str]) -> str:
    """What a challenge would win or cost, or "" if there is nothing to challenge."""
    _ = language.gettext
    if not (play := view.challengeable):
        return ""
    cost = view.pending + WRONG_CHALLENGE_COST
    if play.suit is None:
        return _("With no suit to follow it was no bluff, so a challenge costs you {cost}").format(cost=cost)
    line = _("Challenge: if {name} held {card}, they pick up {count}. If not, you pick up {cost}.")
    card = any_of_suit(language, play.suit)
    return line.format(name=names[play.seat], card=card, count=view.pending, cost=cost)


def wrong_catch_words(language: Language, view: View, seat: int, name: str) -> str:
    """Why a seat that was clicked cannot be caught."""
    _ = language.gettext
    if view.sizes[seat] != 1:
        line = _("Nothing to catch: {name} has {cards}")
    elif view.called[seat]:
        line = _("Nothing to catch: {name} called")
    else:
        line = _("Too late: {name} got away with it")
    return line.format(name=name, cards=card_count(language, view.sizes[seat]))


def idle_call_words(language: Language, view: View) -> str:
    """What to tell a player whose call does nothing, in a game where the call is always on offer."""
    _ = language.gettext
    if len(view.hand) != 1:
        return _("Call “{call}” when you go down to one card").format(call=call_words(language, view.rules))
    return _("You have called already") if view.called[view.seat] else _("No need now: nobody caught you")


def ready_call_words(language: Language, rules: Rules, key: str) -> list[str]:
    """A title and two sentences for a call that is waiting for its play. `key` may be ""."""
    _ = language.gettext
    undo = _("To take it back, press its button or {key} again.") if key else _("Call again to take it back.")
    return [
        _("“{call}” is ready").format(call=call_words(language, rules)),
        _("You will say it with your next play."),
        undo.format(key=key),
    ]


def joker_warning(language: Language, rules: Rules) -> str:
    """What holding a joker at the end of a hand would cost, or "" if it costs nothing special."""
    _ = language.gettext
    if rules.definition.caught_joker_loses:
        return _("Caught with that joker, you lose the match")
    if rules.definition.target:
        return _("Caught with that joker, you score {count}").format(count=rules.worth[JOKER])
    return ""


def draw_words(language: Language, view: View) -> str:
    """The label for drawing, which becomes picking up while a pick-up is pending."""
    _ = language.gettext
    if view.draws and view.rules.definition.after_draw == "until_fits":
        return _("Draw another")
    return _("Pick up {count}").format(count=view.pending) if view.pending else _(dialect(view.rules).draw)


def selection_words(
    language: Language, plays: Sequence[Move], melds: Sequence[Move], view: View, names: Sequence[str]
) -> str:
    """Describes the moves that the selected cards could make, before one is made."""
    line = _describe_plays(language, plays, view, names) if plays else ""
    return ultima.selection_with_meld(language, melds[0], line) if melds else line


def _pick_up_prompt(language: Language, view: View) -> str:
    _ = language.gettext
    answers = ultima.answering_hands(language, view.rules, view.pending) or _answering_cards(language, view)
    if len(answers) > _MOST_ANSWERS_NAMED:
        answers = [_("a card that stops it")]
    if view.challengeable and answers:
        line = _("Answer with {cards}, pick up {count}, or challenge")
    elif view.challengeable:
        line = _("Pick up {count}, or challenge")
    elif view.rules.definition.play_after_paying and answers:
        line = _("Answer with {cards}, or pick up {count} and then take your turn")
    elif view.rules.definition.play_after_paying:
        line = _("Pick up {count}, and then take your turn")
    elif answers:
        line = _("Answer with {cards}, or pick up {count}")
    else:
        line = language.pgettext("an order", "Pick up {count}")
    return line.format(cards=language.either(answers), count=view.pending)


def _with_opening_note(language: Language, line: str, view: View) -> str:
    """Add a note if the top card gives only its suit, since a refused rank would look like a bug."""
    rules = view.rules
    if not (view.named and rules.definition.start_suit_only):
        return line
    if not any(rules.effects[card].names_suit for card in (view.top, view.lead)):
        return language.gettext("{line} (the first card gives only its suit)").format(line=line)
    return line


def _describe_plays(language: Language, plays: Sequence[Move], view: View, names: Sequence[str]) -> str:
    _ = language.gettext
    if len(plays[0].cards) == 1:
        return _("Play {cards}, or select more").format(cards=the_card(language, plays[0].cards[0].held))
    descriptions = dict.fromkeys(_play_and_effects(language, play, view, names) for play in plays)
    if len(descriptions) < 3:
        return " / ".join(descriptions)
    return language.either([each.partition(":")[0] for each in descriptions])  # only the titles fit


def _play_and_effects(language: Language, play: Move, view: View, names: Sequence[str]) -> str:
    """Describes one play as "title: effects"."""
    _ = language.gettext
    title, effects = "", []
    for event in view.preview(play):
        match event:
            case events.Struck():
                title = card_title(language, view.rules.variant, event.title)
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
    elif (hand := ultima.poker_hand(view.rules, play.cards)) and hand.again:
        effects.append(_("you play again"))
    return f"{title}: {language.both(list(dict.fromkeys(effects)))}"


def _missing_cards(language: Language, refusal: Refusal) -> str:
    """Names the cards that would complete a refused selection, as briefly as possible."""
    ranks, suits = dict.fromkeys(card.rank for card in refusal.wanted), {card.suit for card in refusal.wanted}
    if len(suits) == 1 and len(ranks) > 2:
        return any_of_suit(language, suits.pop() or "")
    if len(suits) == 1:
        return language.either([the_card(language, card) for card in refusal.wanted])
    if 0 < len(ranks) <= 2:
        return language.either([any_of_rank(language, rank) for rank in ranks])
    line = language.ngettext("{count} more card", "{count} more cards", refusal.count)
    return line.format(count=refusal.count)


def _cards_to_follow(language: Language, view: View) -> str:
    if view.suit is None:
        return language.gettext("any card")
    ranks = [] if view.named else [any_of_rank(language, view.lead.rank)]
    return language.either([any_of_suit(language, view.suit), *ranks])


def _answering_cards(language: Language, view: View) -> list[str]:
    """Names what answers the pick-up: first the ranks of which every card does, and then single cards."""
    fitting = view.rules.fitting(view.top, None, True)
    cards = dict.fromkeys(view.rules.definition.cards)
    partial_ranks = {card.rank for card in cards if card not in fitting}
    ranks = dict.fromkeys(card.rank for card in cards if card.rank not in partial_ranks)
    singles = [card for card in cards if card in fitting and card.rank in partial_ranks and card is not JOKER]
    return [*(any_of_rank(language, rank) for rank in ranks), *(the_card(language, card) for card in singles)]
