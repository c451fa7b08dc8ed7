"""A game's rules in words, made from the rules in force so that they are never out of step."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..engine.cards import JOKER, Card
from ..engine.definition import PLAIN, Effect
from ..engine.games.ultima import EXAMPLES, LOW_TO_HIGH
from ..engine.options import Option, Value
from ..engine.rules import Rules
from .cards import any_of_rank, card_count, rank_name, the_card
from .dialect import dialect, name_a_suit, same_suit, what_matches
from .i18n import Language, capitalised
from .summary import match_goal
from .ultima import answering_hands, chip_count


@dataclass(frozen=True)
class Special:
    card: Card
    title: str
    explanation: str


def basics(language: Language, rules: Rules) -> list[str]:
    _ = language.gettext
    definition, words = rules.definition, dialect(rules)
    goal = match_goal(language, rules) if definition.is_match else _(words.how_to_win)
    lines = [goal, f"{_(words.how_to_play)} {what_matches(language, rules)}"]
    if definition.ante:
        stakes = _(
            "Everyone starts with {chips}, and antes {ante} for each hand. With none left, you are out."
        )
        lines.append(stakes.format(chips=chip_count(language, definition.chips), ante=definition.ante))
    if definition.must_play:
        lines.append(_("You must play if you can, though you may always keep a joker."))
    if rules.only_drawn_card:
        lines.append(_("After drawing, you may play only the card that you drew."))
    elif definition.draw_limit:
        drawing = _(
            "Drawing does not end your turn: play, or draw again. After drawing {cards}, you may pass."
        )
        lines.append(drawing.format(cards=card_count(language, definition.draw_limit)))
    if definition.target:
        lines.append(_("When one player goes out, the other scores the cards left in their hand."))
    if definition.caught_joker_loses:
        lines.append(_("If you are holding a joker when your rival goes out, you lose the whole match."))
    if definition.start_suit_only:
        lines.append(_("The card that starts the pile gives only its suit."))
    if definition.call_fine:
        call = _("When you play down to one card, call “Last card!” within two seconds, or draw {cards}.")
        lines.append(call.format(cards=card_count(language, definition.call_fine)))
    if definition.call_fine and rules.definition.multiples != "never":
        lines.append(_("To go out with several cards, call before the play that leaves you just them."))
    if not definition.out_wins_at_once and any(effect.pick_up for effect in definition.effects.values()):
        lines.append(_("If you go out on a pick-up card and the pick-up comes back to you, you play on."))
    if definition.tender:
        lines.append(_("When the market runs out, it is tender: the smallest hand total wins."))
    return lines


def matching(language: Language, rules: Rules) -> list[tuple[Card, str]]:
    """A top card, two cards that could follow it and one that could not, each with a caption.

    They are plain cards wherever the game has any that will do.
    """
    _ = language.gettext

    def plainest(cards: Iterable[Card]) -> Card:
        effects = rules.effects
        return min(
            cards, key=lambda card: (effects[card].wild, rules.is_action_card(card) or card.rank == "A")
        )

    pack = rules.pack.cards
    top = plainest(sorted(pack, key=lambda card: card.rank not in ("7", "9")))
    by_suit = plainest(card for card in pack if card.suit == top.suit and card is not top)
    by_rank = plainest(card for card in reversed(pack) if card.rank == top.rank and card is not top)
    neither = plainest(
        card for card in reversed(pack) if card.suit not in (top.suit, by_rank.suit) and card.rank != top.rank
    )
    captions = _("Top card"), same_suit(language, rules), _("Same number"), _("No match")
    return list(zip((top, by_suit, by_rank, neither), captions, strict=True))


def special(language: Language, card: Card, rules: Rules) -> Special | None:
    """What a card does, unless it is plain."""
    _ = language.gettext
    effect = rules.effects.get(card, PLAIN)
    if card is JOKER and rules.stand_ins:
        return Special(card, _("Joker"), _("Play it as any card that would be legal."))
    if effect.as_answer:
        when = _("Plain, unless it answers a pick-up. Then: {effect}")
        title, explanation = (
            effect.as_answer.title,
            when.format(effect=explain(language, effect.as_answer, rules)),
        )
    elif card in rules.effects and (effect.title or rules.is_action_card(card)):
        title, explanation = effect.title, explain(language, effect, rules, rules.cancels_any(card))
    else:
        return None
    return Special(card, _(title) or capitalised(rank_name(language, card.rank)), explanation)


def specials(language: Language, rules: Rules) -> list[Special]:
    """One entry for each kind of card that is not plain."""
    found: dict[str, Special] = {}
    for card in sorted(rules.definition.cards, key=lambda card: rules.pack.order(card)[::-1]):
        if entry := special(language, card, rules):
            found.setdefault(str(card) if str(card) in rules.definition.effects else card.rank, entry)
    return list(found.values())


def poker_hands(language: Language, rules: Rules) -> list[tuple[list[Card], str, str]]:
    """Each hand that may be played: an example, its name, and what it does."""
    _ = language.gettext
    entries = []
    for hand, example in EXAMPLES.items():
        explanation = explain(language, hand, rules)
        if hand.pick_up:
            answering = language.either(answering_hands(language, rules, hand.pick_up))
            explanation = _("The next player picks up {count}, or adds to it with {answers}.")
            explanation = explanation.format(count=hand.pick_up, answers=answering)
        entries.append(([*map(Card.parse, example.split())], _(hand.title), explanation))
    return entries


def ranking(language: Language) -> str:
    _ = language.gettext
    hands = ", ".join(_(title).lower() for title in reversed(LOW_TO_HIGH[1:]))
    return _("At the showdown, from best to worst: {hands}.").format(hands=hands)


def explain(language: Language, effect: Effect, rules: Rules, cancels: bool = False) -> str:
    _ = language.gettext
    skips = language.ngettext(
        "The next player misses a turn.", "The next {count} players miss a turn.", effect.skip
    )
    rivals_draw = language.ngettext(
        "Everyone else takes a card.", "Everyone else takes {count} cards.", effect.rivals_draw
    )
    sentences = (
        (effect.wild, _("Goes on anything.")),
        (
            effect.names_suit,
            _("{name_a_suit} to be followed.").format(name_a_suit=name_a_suit(language, rules)),
        ),
        (effect.reverse, _("Play changes direction.")),
        (effect.reverse and not effect.pick_up and rules.seats == 2, _("With two players, you go again.")),
        (effect.skip, skips.format(count=effect.skip)),
        (effect.pick_up, _pick_up(language, effect, rules)),
        (effect.see_through, _("The card under it still has to be matched.")),
        (effect.rivals_draw, rivals_draw.format(count=effect.rivals_draw)),
        (effect.hands == "rotate", _("Every hand passes one seat on.")),
        (effect.again, _("You play again.")),
        (cancels, _("Cancels a pick-up.")),
        (effect.finish == "in_suit", _("As your last card, it must follow suit.")),
        (effect.finish == "never", _("It can’t be your last card.")),
    )
    return " ".join(words for applies, words in sentences if applies)


def house_rules(language: Language, rules: Rules) -> list[tuple[str, str]]:
    """The options that differ from the standard game: each with its value, and its explanation."""
    _ = language.gettext
    return [
        (
            f"{_(option.title)}: {value_words(language, option, rules.choices.value(option))}",
            _(option.explanation),
        )
        for option in rules.variant.options
        if rules.choices.value(option) != option.default
    ]


def value_words(language: Language, option: Option[Any], value: Value) -> str:
    values = value if isinstance(value, tuple) else (value,)
    return language.both([language.gettext(option.choices[each]) for each in values])


def _any_called(language: Language, name: str) -> str:
    """Words for a rank, such as "a 2", or for one card, such as "the Jack of spades"."""
    return the_card(language, Card.parse(name)) if "-" in name else any_of_rank(language, name)


def _pick_up(language: Language, effect: Effect, rules: Rules) -> str:
    _ = language.gettext
    own = (
        _("the {rank} of its colour") if rules.variant.suit_word == "colour" else _("the {rank} of its suit")
    )
    in_suit = [own.format(rank=rank_name(language, rank)) for rank in effect.answered_in_suit_by]
    cards = [*(_any_called(language, name) for name in effect.answered_by), *in_suit]
    if not cards:
        line = _("The next player picks up {count}.")
    elif effect.answering == "add" and not effect.singly:
        line = _("The next player picks up {count}, or adds to it with {answers}.")
    else:
        line = _("The next player picks up {count}, or answers with {answers}.")
    return line.format(count=effect.pick_up, answers=language.either(cards))
