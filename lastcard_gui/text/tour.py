"""The tour's tables and feats in words."""

from ..engine.games import GAMES, rules_for
from ..tournaments.tour.feats import Feat, FeatKind, FeatProgress
from ..tournaments.tour.stops import Table, TableKind
from .i18n import N_, Language

_TABLES: dict[TableKind, str] = {
    "gentle": N_("A gentle game"),
    "house": N_("The house rule"),
    "champion": N_("The champion"),
}
# A size is never less than 2, so none of these needs a singular.
FEATS: dict[FeatKind, str] = {
    "pass_on": N_("Pass on a pick-up of {size} or more"),
    "block": N_("Block a pick-up"),
    "give_cards": N_("Make rivals pick up {size} cards in all"),
    "stop_last_card": N_("Make a rival on their last card pick up"),
    "skip": N_("Skip a rival"),
    "run": N_("Play {size} cards before a rival gets a turn"),
    "play_together": N_("Play {size} or more cards at once"),
    "match_rank": N_("Change the suit by matching a rank"),
    "name_suit": N_("Name a suit that makes the next player draw"),
    "catch": N_("Catch a rival who forgets to call"),
    "challenge": N_("Challenge a bluff, and be right"),
    "jump_in": N_("Jump in out of turn"),
    "swap_down": N_("Swap your hand for a smaller one"),
    "out_on_wild": N_("Save a wild card to go out on"),
    "out_on_pick_up": N_("Go out on a pick-up card"),
    "leave_cards": N_("Go out while a rival holds {size} or more cards"),
    "leave_points": N_("Win a hand worth {size} points or more"),
    "come_back": N_("Win a hand after holding {size} or more cards"),
    "lose_cheaply": N_("Lose a hand with {size} points or fewer"),
    "tender": N_("Win at tender"),
    "meld": N_("Lay a meld of {size} or more cards"),
    "extend": N_("Add to a meld"),
    "poker_hand": N_("Play a poker hand of {size} or more cards"),
    "big_pot": N_("Take a pot of {size} chips or more"),
    "pot_without_going_out": N_("Take the pot without going out"),
    "few_draws": N_("Win, drawing no more than {size} cards"),
    "no_pick_up": N_("Win without taking a pick-up"),
    "few_points": N_("Win with no more than {size} points against you"),
}
_OF_ANY_SIZE = N_("Pass on a pick-up")
# For the packs whose suits go by another word.
_BY_SUIT_WORD = {
    ("match_rank", "colour"): N_("Change the colour by matching a number or sign"),
    ("match_rank", "shape"): N_("Change the shape by matching a number"),
    ("name_suit", "colour"): N_("Name a colour that makes the next player draw"),
    ("name_suit", "shape"): N_("Name a shape that makes the next player draw"),
}


def table_title(language: Language, table: Table) -> str:
    return language.gettext(_TABLES[table.kind])


def star_words(language: Language, table: Table) -> list[str]:
    """What earns each of the table's three stars: the win, and then the feats."""
    is_match = rules_for(table.game, 1 + len(table.opponents), table.rules).definition.is_match
    win = N_("Win the match") if is_match else N_("Win the game")
    return [language.gettext(win), *(feat_words(language, table, feat) for feat in table.feats)]


def feat_words(language: Language, table: Table, feat: Feat) -> str:
    _ = language.gettext
    pattern = _BY_SUIT_WORD.get((feat.kind, GAMES[table.game].suit_word), FEATS[feat.kind])
    if feat.kind == "pass_on" and not feat.size:
        pattern = _OF_ANY_SIZE
    words = _(pattern).format(size=feat.size)
    if feat.times == 1:
        return words
    repeated = _("{feat}, twice") if feat.times == 2 else _("{feat}, {times} times")
    return repeated.format(feat=words, times=feat.times)


def count_words(progress: FeatProgress) -> str:
    """Such as "2/3", or "" for a feat that has nothing to count."""
    return f"{progress.so_far}/{progress.goal}" if progress.goal else ""
