"""The rules that are not about one card: the goal, the deal, a turn, the call and the end of a hand."""

from collections.abc import Callable, Iterator

from ...engine.cards import JOKER
from ...engine.definition import is_named
from ...engine.files.game_file import GameFile
from ...engine.play.interruptions import can_be_jumped_on
from ...engine.rules import Rules
from ..cards import any_of, card_count
from ..dialect import call_words, dialect, what_matches
from ..i18n import N_, Language
from ..summary import match_goal
from ..ultima import chip_count
from .effects import pick_up_cards

_GOALS = {
    "places": N_(
        "The first to play all their cards comes first. The others play on for places, until one is left."
    ),
    "wins": N_("The first to play all their cards wins the hand. Win {goal} hands to be the champion."),
    "points": N_(
        "The first to play all their cards scores what the others still hold. "
        "Reach {goal} points to be the champion."
    ),
    "elimination": N_(
        "The first to play all their cards wins the hand, and whoever holds the most points is out of the "
        "match. The last player left is the champion."
    ),
}
_PACKS = {
    "french": N_("The pack is the ordinary one."),
    "piquet": N_("The pack runs from 7 to Ace in each suit."),
    "spanish": N_("The pack is the Spanish one: coins, cups, swords and batons."),
    "colour": N_("The pack has four colours, numbered from 1 to 8."),
    "colour108": N_("The pack has four colours, numbered from 0 to 9."),
    "shapes": N_("The pack has five shapes."),
}


def basics(language: Language, rules: Rules) -> str:
    """How to win, and what a turn is."""
    _ = language.gettext
    definition, words = rules.definition, dialect(rules)
    if definition.ending in _GOALS:
        goal = _(_GOALS[definition.ending]).format(goal=definition.goal)
    else:
        goal = match_goal(language, rules) if definition.is_match else _(words.how_to_win)
    return f"{goal} {_(words.how_to_play)} {what_matches(language, rules)}"


def topics(language: Language, rules: Rules) -> list[tuple[str, str]]:
    """The title and the words of each topic on which this game has something to say."""
    worded = ((title, " ".join(sentences(language, rules))) for title, sentences in _TOPICS.items())
    return [(language.gettext(title), words) for title, words in worded if words]


def file_of(rules: Rules) -> GameFile | None:
    """The game as it is before its seats and house rules are settled, if a file could say it."""
    game = rules.variant.describe(rules.choices)
    return game if isinstance(game, GameFile) else None


def _pack(language: Language, rules: Rules) -> Iterator[str]:
    _, definition, file = language.gettext, rules.definition, file_of(rules)
    yield _(_PACKS[definition.pack])
    if jokers := definition.jokers:
        yield language.ngettext("It has one joker.", "It has {count} jokers.", jokers).format(count=jokers)
    line = _("There are {count} cards.") if definition.packs == 1 else _("Two packs make {count} cards.")
    yield line.format(count=len(rules.cards))
    if file and file.two_packs_from:
        yield _("With {count} or more players, two packs are always used.").format(count=file.two_packs_from)


def _deal(language: Language, rules: Rules) -> Iterator[str]:
    _, definition, file = language.gettext, rules.definition, file_of(rules)
    if definition.ante:
        yield _(
            "Everyone starts with {chips}, and antes {ante} for each hand. With none left, you are out."
        ).format(chips=chip_count(language, definition.chips), ante=definition.ante)
    if file and file.hand_size_for_two:
        usual = file.define(3, rules.options).hand_size
        yield _("Two players are dealt {cards} each, and more players are dealt {count}.").format(
            cards=card_count(language, file.hand_size_for_two), count=usual
        )
    else:
        yield _("Everyone is dealt {cards}.").format(cards=card_count(language, definition.hand_size))
    if barred := any_of(
        language, rules, (each for each in rules.cards if is_named(each, definition.never_start))
    ):
        yield _("The pile never starts with {cards}.").format(cards=barred)
    if definition.start_suit_only:
        yield _("The card that starts the pile gives only its suit.")


def _drawing(language: Language, rules: Rules) -> Iterator[str]:
    _, definition = language.gettext, rules.definition
    kept = any_of(
        language, rules, (card for card in rules.cards if card is JOKER or rules.effects[card].wild)
    )
    if not definition.must_play:
        yield _("You may draw even if you could play.")
    elif kept:
        yield _("You must play if you can, though you may always keep {cards}.").format(cards=kept)
    else:
        yield _("You must play if you can.")
    if definition.after_draw == "until_fits":
        yield _("Once you start, keep drawing until a card fits.")
    if rules.only_drawn_card:
        yield _("If the card that you draw fits, you can play it at once, but no other card.")
    elif definition.draw_limit:
        yield _(
            "Drawing does not end your turn: play, or draw again. After drawing {cards}, you may pass."
        ).format(cards=card_count(language, definition.draw_limit))
    else:
        yield _("Drawing a card ends your turn.")


def _pick_ups(language: Language, rules: Rules) -> Iterator[str]:
    _ = language.gettext
    if not (cards := pick_up_cards(rules)):
        return
    if any(rules.fitting(card, None, True) for card in cards):
        yield _("When you face a pick-up, you may play only a card that answers or cancels it.")
    else:
        yield _("No card can be played against a pick-up.")
    if rules.definition.play_after_paying:
        yield _("After picking up, you have an ordinary turn.")
    else:
        yield _("Picking up ends your turn.")


def _several_cards(language: Language, rules: Rules) -> Iterator[str]:
    _, definition = language.gettext, rules.definition
    if definition.multiples == "never":
        return
    if definition.multiples == "always":
        yield _("You may play several cards of one rank together, if the first fits. Each has its effect.")
    else:
        yield _("You may play several cards of one rank together, but only to go out.")
    if alone := any_of(
        language, rules, (card for card in rules.cards if rules.effects_as_answers[card].singly)
    ):
        yield _("You can’t do that with {cards}.").format(cards=alone)
    if definition.call_fine:
        yield _("To go out with several cards, call before the play that leaves you just them.")


def _jumping_in(language: Language, rules: Rules) -> Iterator[str]:
    _ = language.gettext
    if not rules.definition.jump_in:
        return
    yield _(
        "If you hold the very same card as the one just played, you may play it out of turn. "
        "Play then goes on from you."
    )
    twins = [card for card in rules.repeated_cards if card.suit]
    barred = [card for card in rules.repeated_cards if not can_be_jumped_on(rules, card, answering=False)]
    if not twins:
        yield _("That needs two of the same card, so it can happen only with two packs.")
    elif barred:
        yield _("Nobody can jump in on {cards}.").format(cards=any_of(language, rules, barred))


def _call(language: Language, rules: Rules) -> Iterator[str]:
    _, definition = language.gettext, rules.definition
    if not definition.has_call:
        line = _("In this game, nobody calls when they are down to one card.")
    elif definition.has_catching:
        line = _(
            "Call “{call}” when you play down to one card. If you forget, anyone may catch you before the "
            "next move, and you draw {cards}. A late call saves you, if it comes first."
        )
    elif definition.call_fine:
        line = _("When you play down to one card, call “{call}” within two seconds, or draw {cards}.")
    else:
        line = _("When you play down to one card, the table calls “{call}” for you.")
    yield line.format(call=call_words(language, rules), cards=card_count(language, definition.call_fine))
    if definition.call_fine and any(effect.moves_hands for effect in rules.effects.values()):
        yield _("Nobody needs to call when hands have just changed places.")


def _ending(language: Language, rules: Rules) -> Iterator[str]:
    _, definition = language.gettext, rules.definition
    if definition.poker_hands:
        return
    never_last = any_of(
        language, rules, (card for card in rules.cards if rules.effects[card].finish == "never")
    )
    if definition.no_action_finish and never_last:
        yield _("You can’t go out on {cards}.").format(cards=never_last)
    if definition.ending == "places":
        yield _("Your last card still takes effect on those who play on.")
    elif any(rules.effects[card].finish != "never" for card in pick_up_cards(rules)):
        if definition.out_wins_at_once:
            yield _("Going out wins at once, even on a pick-up card.")
        else:
            yield _("If you go out on a pick-up card and the pick-up comes back to you, you play on.")
    if definition.target:
        yield _("When one player goes out, the other scores the cards left in their hand.")
    if definition.caught_joker_loses:
        yield _("If you are holding a joker when your rival goes out, you lose the whole match.")
    if definition.ending == "elimination":
        yield _("If several losers hold the most points, they are all out of the match.")
    if definition.tender and rules.variant.dialect == "market":
        yield _("When the market runs out, it is tender, and the hand ends.")
    elif definition.tender:
        yield _("When the stock runs out, the hand ends.")
    if definition.hands_are_counted:
        yield _("If a hand ends with nobody out, whoever holds the fewest points wins it.")
    else:
        yield _("If a hand ends with nobody out, whoever holds the fewest cards wins it.")


_TOPICS: dict[str, Callable[[Language, Rules], Iterator[str]]] = {
    N_("Drawing"): _drawing,
    N_("Pick-ups"): _pick_ups,
    N_("Several cards at once"): _several_cards,
    N_("Jumping in"): _jumping_in,
    N_("The call"): _call,
    N_("The end of a hand"): _ending,
    N_("The deal"): _deal,
    N_("The pack"): _pack,
}
