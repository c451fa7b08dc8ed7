"""What the table announces for a card whose players have not named it. Titles are stored in English."""

from functools import cache

from ..definition import Effect
from ..files.game_file import GameFile
from ..games import GAMES, rules_for
from ..words import N_
from .powers import Power, powers_in

_TITLES: dict[Power, str] = {
    "pick_up": N_("Pick up"),
    "swap": N_("Swap hands"),
    "rotate": N_("Pass the hands"),
    "rivals_draw": N_("Everyone draws"),
    "skip": N_("Skip"),
    "reverse": N_("Reverse"),
    "again": N_("Go again"),
    "wild": N_("Change of suit"),
    "names_suit": N_("Change of suit"),
    "fits_anything": N_("Wild card"),
    "cancel": N_("Block"),
}
_PICK_UPS = {
    1: N_("Pick up one"),
    2: N_("Pick up two"),
    3: N_("Pick up three"),
    4: N_("Pick up four"),
    5: N_("Pick up five"),
    6: N_("Pick up six"),
    7: N_("Pick up seven"),
    8: N_("Pick up eight"),
    9: N_("Pick up nine"),
    10: N_("Pick up ten"),
}
_AT_THE_MARKET = {
    "Go again": N_("Hold On"),
    "Pick up two": N_("Pick Two"),
    "Pick up three": N_("Pick Three"),
    "Skip": N_("Suspension"),
    "Everyone draws": N_("General Market"),
}
_IN_COLOUR = {
    "Change of suit": N_("Colour Change"),
    "Pick up two": N_("Draw 2"),
    "Pick up three": N_("Draw 3"),
}
_IN_SHAPES = {"Change of suit": N_("Change of shape")}
_BY_PACK = {"colour": _IN_COLOUR, "colour108": _IN_COLOUR, "shapes": _IN_SHAPES}


def fitting_title(file: GameFile, effect: Effect, cancels: bool) -> str:
    """The title for what a card does, in the words of this game's table. A plain card has none."""
    powers: list[Power] = powers_in(effect) or (["cancel"] if cancels else [])
    if not powers:
        return ""
    title = _PICK_UPS.get(effect.pick_up, _TITLES[powers[0]])
    if file.table_talk == "market":
        title = _AT_THE_MARKET.get(title, title)
    return _BY_PACK.get(file.pack, {}).get(title, title)


def is_typed(title: str) -> bool:
    """True for a title that neither the editor nor any shipped game gives, so that a player chose it."""
    return title not in _usual_titles()


@cache
def _usual_titles() -> frozenset[str]:
    shipped = (
        effect.title
        for game in GAMES.values()
        for options in ({}, *game.presets.values())
        for effect in rules_for(game, game.seats[0], options).effects_as_answers.values()
    )
    in_other_words = (title for table in (_AT_THE_MARKET, *_BY_PACK.values()) for title in table.values())
    return frozenset({"", *shipped, *_TITLES.values(), *_PICK_UPS.values(), *in_other_words})
