"""The editor's words for powers, packs and the trial by computers."""

from statistics import median

from ..bots.trial import TrialResult
from ..engine.cards import Card
from ..engine.editing.cards import CardsInForce
from ..engine.editing.names import is_one_card
from ..engine.editing.powers import Power
from ..engine.files.game_file import GameFile
from .cards import any_of_rank, card_name, rank_name, the_card
from .i18n import N_, Language, capitalised

POWERS: dict[Power, str] = {
    "plain": N_("Plain card"),
    "stand_in": N_("Acts as any card"),
    "skip": N_("Skip"),
    "reverse": N_("Reverse"),
    "again": N_("Go again"),
    "pick_up": N_("Pick up"),
    "rivals_draw": N_("Everyone draws"),
    "cancel": N_("Cancel a pick-up"),
    "wild": N_("Wild"),
    "names_suit": N_("Only names a suit"),
    "fits_anything": N_("Goes on anything"),
    "swap": N_("Swap hands"),
    "rotate": N_("Pass the hands"),
}
# These are short enough to go under a small card.
_CAPTIONS: dict[Power, str] = {
    "plain": N_("Plain"),
    "stand_in": N_("Any card"),
    "skip": N_("Skips"),
    "reverse": N_("Reverses"),
    "again": N_("Plays again"),
    "pick_up": N_("Pick up {count}"),
    "rivals_draw": N_("All draw {count}"),
    "cancel": N_("Cancels"),
    "wild": N_("Wild"),
    "names_suit": N_("Names a suit"),
    "fits_anything": N_("Always fits"),
    "swap": N_("Swaps"),
    "rotate": N_("Hands pass"),
}
AMOUNTS = {
    "skip": N_("Players skipped"),
    "rivals_draw": N_("Cards for each rival"),
    "pick_up": N_("Cards to pick up"),
}
PACK_NAMES = {
    "french": N_("Standard"),
    "piquet": N_("7 to Ace"),
    "spanish": N_("Spanish suits"),
    "colour": N_("Colours"),
    "colour108": N_("Big colours"),
    "shapes": N_("Shapes"),
}


def name_words(language: Language, name: str) -> str:
    """A rank or one card, as a heading or a button has it."""
    return capitalised(
        card_name(language, Card.parse(name)) if is_one_card(name) else rank_name(language, name)
    )


def in_a_sentence(language: Language, name: str) -> str:
    return the_card(language, Card.parse(name)) if is_one_card(name) else any_of_rank(language, name)


def captions(language: Language, cards: CardsInForce, name: str) -> list[str]:
    """One or two short lines that say what a rank or a card does."""
    _, effect = language.gettext, cards.effect(name)
    if cards.is_all_exceptions(name):
        return [_("By suit")]
    count = effect.pick_up or effect.rivals_draw
    lines = [_(_CAPTIONS[power]).format(count=count) for power in cards.powers(name)]
    lines = lines or [_("Answers") if effect.as_answer else _("See-through")]
    if effect.skip > 1:
        lines[lines.index(_(_CAPTIONS["skip"]))] = _("Skips {count}").format(count=effect.skip)
    if others := len(cards.exceptions(name)) * (not is_one_card(name)):
        return [lines[0], language.ngettext("{count} differs", "{count} differ", others).format(count=others)]
    return lines if len(lines) <= 2 else [lines[0], _("and more")]


def what_was_lost(language: Language, before: GameFile, after: GameFile) -> str:
    """Tells of any switches that a change had to alter, or is "" if there are none."""
    _ = language.gettext
    altered = [
        f"“{_(switch.title) or key}”"
        for key, switch in before.switches.items()
        if key not in after.switches
        or after.switches[key].cards.keys() != switch.cards.keys()
        or (before.rules.get(key) and not after.rules.get(key) and after.cards != before.cards)
    ]
    words = _("That also changed the house rules: {rules} could not stay as before. “Undo” takes it back.")
    return words.format(rules=language.both(altered)) if altered else ""


def trial_words(language: Language, result: TrialResult, seats: int) -> str:
    _ = language.gettext
    if result.seldom_ends:
        words = _(
            "This game seldom ends: computers finished {count} of {games} tries. Make going out easier."
        )
        return words.format(count=len(result.seconds), games=len(result.seconds) + result.endless)
    minutes = max(1, round(median(result.seconds) / 60))
    minutes = minutes if minutes < 15 else 5 * round(minutes / 5)
    words = language.ngettext(
        "A game for {seats} takes about {count} minute.",
        "A game for {seats} takes about {count} minutes.",
        minutes,
    )
    return words.format(seats=seats, count=minutes)
