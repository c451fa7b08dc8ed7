import re
from xml.etree import ElementTree

import pygame
import pytest

from lastcard_gui.engine import cards as cards_module
from lastcard_gui.engine.files.game_file import GameFile
from lastcard_gui.engine.games import rules_for
from lastcard_gui.storage.folders import ASSETS
from lastcard_gui.storage.settings.values import CardStyle
from lastcard_gui.text.cards import card_name
from lastcard_gui.text.i18n import ENGLISH
from lastcard_gui.ui.cards import cardart
from lastcard_gui.ui.cards.deck import Deck

FOLDER = ASSETS / "cards"
HEIGHT = 150  # the smallest that a hand is shown


def cards(suits, ranks):
    return [f"{suit}-{rank}" for suit in suits.split() for rank in ranks.split()]


PACKS = {
    "french": [*cards("clubs diamonds hearts spades", "A 2 3 4 5 6 7 8 9 10 J Q K"), "joker"],
    "colour": [
        *cards("red yellow purple blue", "0 1 2 3 4 5 6 7 8 9 draw2 draw3 skip reverse"),
        "wild",
        "wild4",
    ],
    "shapes": [
        *cards("circle triangle", "1 2 3 4 5 7 8 10 11 12 13 14"),
        *cards("cross square", "1 2 3 5 7 10 11 13 14"),
        *cards("star", "1 2 3 4 5 7 8"),
        "wild",
    ],
    "spanish": [*cards("oros copas espadas bastos", "1 2 3 4 5 6 7 8 9 10 11 12"), "joker"],
}
SUITS = sorted({card.split("-")[0] for pack in PACKS.values() for card in pack if "-" in card})


@pytest.fixture(autouse=True)
def fonts_and_display():
    pygame.font.init()
    pygame.display.init()
    pygame.display.set_mode((1, 1))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def visible_corner(card, large_index):
    return pygame.Rect(0, 0, card.width * (0.30 if large_index else 0.24), card.height * 0.33)


def changed_areas(one, other):
    same = pygame.mask.from_threshold(one, 0, (24, 24, 24, 255), other)
    same.invert()
    return same.get_bounding_rects()


@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize(("pack", "four_colour"), [*((pack, False) for pack in PACKS), ("french", True)])
def test_every_card_can_be_told_from_its_corner(pack, four_colour, large_index):
    seen = {}
    for card in PACKS[pack]:
        face = cardart.face(pack, card, HEIGHT, large_index=large_index, four_colour=four_colour)
        assert face.size == (107, HEIGHT)
        corner = pixels(face.subsurface(visible_corner(face, large_index)))
        assert seen.setdefault(corner, card) == card


@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("rank", ["10", "11", "12", "13", "14"])
def test_wide_ranks_stay_in_the_visible_corner(rank, large_index):
    wide, narrow = (cardart.face("shapes", f"circle-{n}", 270, large_index=large_index) for n in (rank, 7))
    top = [area for area in changed_areas(wide, narrow) if area.top < wide.height / 2]
    assert top
    assert all(visible_corner(wide, large_index).contains(area) for area in top)


@pytest.mark.parametrize("rank", range(2, 11))
def test_french_cards_have_as_many_pips_as_their_rank(rank):
    face = cardart.face("french", f"diamonds-{rank}", 350)
    between_indices = face.subsurface(60, 0, 130, 350)
    red = pygame.mask.from_threshold(between_indices, "#c81e2b", (30, 30, 30, 255))
    assert len(red.connected_components(50)) == rank


@pytest.mark.parametrize(("suit", "breaks"), [("oros", 0), ("copas", 1), ("espadas", 2), ("bastos", 3)])
def test_the_breaks_in_a_spanish_frame_tell_the_suit(suit, breaks):
    face = cardart.face("spanish", f"{suit}-4", 350)
    top_of_frame = "".join("-" if face.get_at((x, 6)).g < 170 else " " for x in range(20, 230))
    assert len(top_of_frame.split()) == breaks + 1


@pytest.mark.parametrize("height", [55, 151, 263, 540])
def test_cards_are_opaque_with_clear_corners_at_any_size(height):
    faces = [cardart.face(pack, names[-1], height) for pack, names in PACKS.items()]
    for card in faces + [cardart.back(name, height) for name in cardart.BACKS]:
        assert card.size == cardart.card_size(height) == (round(height * 5 / 7), height)
        assert card.get_at((0, 0)).a < 64  # the smallest card's curve just clips this pixel
        inside = card.subsurface(card.get_rect().inflate(-height // 10, -height // 10))
        assert pygame.mask.from_surface(inside, 250).count() == inside.width * inside.height


def test_drawing_on_a_card_does_not_spoil_the_next():
    first = cardart.face("french", "hearts-2", HEIGHT)
    before = pixels(first)
    first.fill("black")
    assert pixels(cardart.face("french", "hearts-2", HEIGHT)) == before


def test_backs_differ():
    assert len({pixels(cardart.back(name, 55)) for name in cardart.BACKS}) == 10


def test_every_suit_has_a_shape_of_its_own():
    signs = [cardart.suit_sign(suit, 48) for suit in SUITS]
    assert {sign.size for sign in signs} == {(48, 48)}
    assert len({pixels(sign)[3::4] for sign in signs}) == 17


def test_four_colours_make_diamonds_blue_and_clubs_green():
    def strongest(suit):
        colour = cardart.suit_sign(suit, 48, four_colour=True).get_at((24, 24))
        return max("rgb", key=lambda channel: getattr(colour, channel))

    assert [strongest(suit) for suit in ("hearts", "diamonds", "clubs")] == ["r", "b", "g"]


@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("caption", ["Hold On", "General Market", "Ọjà Gbogboògbò", "W" * 40])
def test_captions_keep_clear_of_the_index_and_the_edge(caption, large_index):
    plain = cardart.face("shapes", "circle-14", 270, large_index=large_index)
    named = cardart.face("shapes", "circle-14", 270, large_index=large_index, caption=caption)
    areas = changed_areas(named, plain)
    assert areas
    assert visible_corner(plain, large_index).collidelist(areas) == -1
    assert all(plain.get_rect().inflate(-16, -16).contains(area) for area in areas)


def test_an_unknown_pack_is_refused():
    with pytest.raises(ValueError, match="tarot"):
        cardart.face("tarot", "cups-1", HEIGHT)


def test_svgs_use_nothing_that_the_loader_drops():
    files = list(FOLDER.rglob("*.svg"))
    assert files
    tags = {"svg", "g", "path", "circle", "ellipse", "rect", "linearGradient", "stop"}
    for file in files:
        elements = list(ElementTree.parse(file).iter())
        gradients = {f"url(#{each.get('id')})" for each in elements if each.tag.endswith("Gradient")}
        for element in elements:
            assert element.tag.partition("}")[2] in tags, file
            assert not element.attrib.keys() & {"clip-path", "mask", "filter", "style"}, file
            for paint in (element.get("fill", "none"), element.get("stroke", "none")):
                assert paint in gradients or re.fullmatch("#[0-9a-f]{6}|none|currentColor", paint), file


def test_committed_files_are_what_the_generator_writes(monkeypatch):
    monkeypatch.syspath_prepend(ASSETS.parent / "build")
    import make_cards

    committed = {
        file.relative_to(FOLDER).as_posix(): file.read_text(encoding="utf-8")
        for pattern in ("*.svg", "*.json")
        for file in FOLDER.rglob(pattern)
    }
    assert committed == make_cards.files()


@pytest.mark.parametrize("pack", cards_module.PACKS.values(), ids=lambda pack: pack.name)
def test_every_card_that_a_game_file_can_have_is_drawn_and_named(pack):
    rules = rules_for(GameFile(name="Ours", pack=pack.name, jokers=0 if pack.wilds else 1), 2)
    deck, different = Deck(rules, 100, CardStyle("navy", False, False, "en")), set(rules.cards)
    assert len({pixels(deck.plain(card)) for card in different}) == len(different)
    assert len({pixels(deck.plain(card, 44)) for card in different}) == len(different)
    assert len({card_name(ENGLISH, card) for card in different} - {"wild4"}) == len(different)
