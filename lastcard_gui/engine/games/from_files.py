"""Puts a game file on the menu: one of the four in `files/`, or a player's own."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal

from ..cards import PACKS, Card
from ..definition import cards_of, entry_for
from ..files.game_file import GameFile
from ..files.read import parse_game
from ..options import Value
from ..variant import Variant
from ..words import N_

FOLDER = Path(__file__).with_name("files")

_SUIT_WORDS: dict[str, Literal["colour", "shape"]] = {"colour": "colour", "shapes": "shape"}


def variant_of(file: GameFile, game_id: str, text: str = "", showcase: str = "") -> Variant:
    return Variant(
        id=game_id,
        title=file.name,
        blurb=file.about,
        seats=file.seats,
        options=file.options,
        describe=lambda choices: file,
        showcase=showcase or _showcase(file),
        dialect=file.table_talk,
        suit_word=_SUIT_WORDS.get(PACKS[file.pack].art, "suit"),
        call=file.call,
        text=text,
    )


def _showcase(file: GameFile) -> str:
    """Four cards, with as many different powers, ranks and suits as the game has."""
    chosen: list[Card] = []
    for _ in range(4):
        ranks, suits = {card.rank for card in chosen}, {card.suit for card in chosen}
        unused = (card for card in cards_of(file) if card.rank not in ranks)
        chosen.append(
            max(unused, key=lambda card: (entry_for(card, file.cards).has_power, card.suit not in suits))
        )
    return " ".join(map(str, chosen))


def _shipped(game_id: str, showcase: str, presets: Mapping[str, Mapping[str, Value]]) -> Variant:
    file = parse_game((FOLDER / f"{game_id}.toml").read_text("utf-8"))
    return replace(variant_of(file, game_id, showcase=showcase), presets=presets, differs_by_house=True)


WILDFOUR = _shipped(
    "wildfour",
    "yellow-skip blue-0 red-draw2 wild4",
    {
        N_("Stacking"): {"stacking": True},
        N_("Party"): {"stacking": True, "seven_zero": True, "jump_in": True},
        N_("Draw to match"): {"after_draw": "until_fits"},
        N_("To 500"): {"ending": "points"},
    },
)
MAUMAU = _shipped(
    "maumau",
    "spades-7 hearts-8 clubs-J diamonds-A",
    {
        N_("9 reverses"): {"nine_reverses": True},
        N_("For places"): {"ending": "places"},
        N_("To 100"): {"ending": "points"},
    },
)
SWITCH = _shipped(
    "switch",
    "diamonds-2 clubs-J hearts-J spades-J",
    {
        N_("Doubles"): {"multiples": "always"},
        N_("For places"): {"ending": "places"},
        N_("Sharp eyes"): {"missed_call": "catch"},
    },
)
PESTEN = _shipped(
    "pesten",
    "hearts-7 clubs-8 diamonds-2 joker",
    {
        N_("For places"): {"ending": "places"},
        N_("First to three"): {"ending": "wins"},
        N_("Sharp eyes"): {"missed_call": "catch"},
    },
)
