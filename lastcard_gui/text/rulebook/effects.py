"""What one effect does, in sentences."""

from collections.abc import Iterator

from ...engine.cards import Card
from ...engine.definition import Effect, is_named
from ...engine.play.shedding import WRONG_CHALLENGE_COST
from ...engine.rules import Rules
from ..cards import any_of, rank_name
from ..dialect import name_a_suit
from ..i18n import N_, Language

_IN_SUIT = {
    "suit": N_("the {rank} of its suit"),
    "colour": N_("the {rank} of its colour"),
    "shape": N_("the {rank} of its shape"),
}
_BLUFF = {
    "suit": N_("Playing it while you hold the suit to follow is a bluff."),
    "colour": N_("Playing it while you hold the colour to follow is a bluff."),
    "shape": N_("Playing it while you hold the shape to follow is a bluff."),
}


def explain(language: Language, effect: Effect, rules: Rules, card: Card | None = None) -> str:
    """`card` is the one that has the effect. A poker hand's effect has none."""
    parts = [*_where_it_goes(language, effect, rules, card), *_on_others(language, effect, rules)]
    if effect.pick_up:
        parts += _pick_up(language, effect, rules, card)
    elif card:
        parts += _cancelling(language, rules, card)
    if card and not (card.suit or effect.names_suit or effect.see_through):
        parts.append(language.gettext("After that, any card may follow it."))
    return " ".join(parts)


def _where_it_goes(language: Language, effect: Effect, rules: Rules, card: Card | None) -> Iterator[str]:
    _ = language.gettext
    if barred := any_of(language, rules, (each for each in rules.cards if is_named(each, effect.not_on))):
        line = _("Goes on anything but {cards}.") if effect.wild else _("It can’t be played on {cards}.")
        yield line.format(cards=barred)
    elif effect.wild:
        yield _("Goes on anything.")
    if effect.names_suit:
        yield _("{name_a_suit} to be followed.").format(name_a_suit=name_a_suit(language, rules))
    elif effect.see_through:
        yield _("The card under it still has to be matched.")
    elif effect.wild and card and card.suit:
        yield _("The next card must match it as usual.")


def _on_others(language: Language, effect: Effect, rules: Rules) -> Iterator[str]:
    _, ngettext = language.gettext, language.ngettext
    if effect.reverse:
        yield _("Play changes direction.")
        if rules.seats == 2 and not (effect.pick_up or effect.again):
            yield _("With two players, you go again.")
    if count := effect.rivals_draw:
        line = ngettext("Everyone else takes a card.", "Everyone else takes {count} cards.", count)
        yield line.format(count=count)
    if effect.again:
        yield _("You play again.")
    elif count := effect.skip:
        line = ngettext("The next player misses a turn.", "The next {count} players miss a turn.", count)
        yield line.format(count=count)
        if count >= rules.seats:
            yield _("With fewer rivals than that, the turn comes back to you.")
    if effect.hands == "swap":
        yield _("Swap hands with a player of your choice.")
    if effect.hands == "rotate":
        yield _("Every hand passes one seat on.")


def _pick_up(language: Language, effect: Effect, rules: Rules, card: Card | None) -> Iterator[str]:
    _ = language.gettext
    yield _picking_up(language, effect, rules, card)
    if cancellers := any_of(language, rules, (each for each in rules.cards if rules.cancels(each, effect))):
        yield _("They can cancel it with {cards}.").format(cards=cancellers)
    if effect.answering == "keep":
        yield _("As an answer, it passes the pick-up on and adds nothing.")
    if effect.answering == "replace":
        yield _("As an answer, it replaces the pick-up so far.")
    if effect.challenge:
        yield _(_BLUFF[rules.variant.suit_word])
        yield _(
            "The next player may challenge it. If you bluffed, you pick up the {count} instead. "
            "If you didn’t, they pick up {more}."
        ).format(count=effect.pick_up, more=effect.pick_up + WRONG_CHALLENGE_COST)


def _picking_up(language: Language, effect: Effect, rules: Rules, card: Card | None) -> str:
    _ = language.gettext
    suit = card.suit if card else None
    always = {each for each in rules.cards if is_named(each, effect.answered_by)}
    in_suit = {
        each for each in rules.cards if each.suit == suit and is_named(each, effect.answered_in_suit_by)
    }
    # A whole rank is worded alike for every suit, so that its cards can share one entry.
    ranks = [
        rank
        for rank in rules.pack.ranks
        if rank in effect.answered_in_suit_by and any(each.rank == rank for each in in_suit - always)
    ]
    phrase = _(_IN_SUIT[rules.variant.suit_word])
    answers = any_of(
        language,
        rules,
        always | {each for each in in_suit if each.rank not in ranks},
        [phrase.format(rank=rank_name(language, rank)) for rank in ranks],
    )
    if not answers:
        line = _("The next player picks up {count}.")
    elif all(rules.effects_as_answers[each].answering == "add" for each in always | in_suit):
        line = _("The next player picks up {count}, or adds to it with {answers}.")
    else:
        line = _("The next player picks up {count}, or answers with {answers}.")
    return line.format(count=effect.pick_up, answers=answers)


def _cancelling(language: Language, rules: Rules, card: Card) -> Iterator[str]:
    _ = language.gettext
    pick_ups = pick_up_cards(rules)
    cancelled = [each for each in pick_ups if rules.cancels(card, rules.effects_as_answers[each])]
    if cancelled and cancelled == pick_ups:
        yield _("Cancels a pick-up.")
    elif cancelled:
        yield _("Cancels the pick-up from {cards}.").format(cards=any_of(language, rules, cancelled))


def pick_up_cards(rules: Rules) -> list[Card]:
    return [card for card in dict.fromkeys(rules.cards) if rules.effects_as_answers[card].pick_up]
