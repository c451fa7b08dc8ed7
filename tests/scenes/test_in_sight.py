"""No tip or panel hides a seat, the named suit or the pending pick-up."""

import pygame
import pytest
from pygame import Rect, Vector2

from lastcard_gui.engine.cards import FRENCH
from lastcard_gui.scenes.table.layout import PLATE_SIZE
from tests.helpers import setup
from tests.marks import slow_except

SIZES = [(1024, 640), (1280, 800), (1920, 1080)]
TABLES = [("wildfour", seats) for seats in range(2, 9)] + [("ultima", seats) for seats in (2, 3, 4)]


def crowded(start, game, seats, size):
    """A player at a table with a special card on the pile, and another in the hand."""
    if game == "wildfour":
        rivals = [f"yellow-{rank} purple-{rank} blue-{rank}" for rank in range(1, seats)]
        return start(setup(game, "red-skip wild red-reverse red-7 red-4", *rivals, top="red-skip"), size)
    hands = [f"clubs-{rank} spades-{rank} hearts-{rank}" for rank in range(3, 3 + seats)]
    hands[:2] = [f"joker {hand}" for hand in hands[:2]]
    player = start(setup(game, *hands, top="clubs-8", people=2), size, curtain=False)
    player.drag_to_pile("joker")
    player.press("Clubs")
    player.settle()
    return player


def must_stay_in_sight(player):
    """Where the plates and the rivals' cards are drawn, and the places of the two tokens."""
    cards, style = player.scene.table_cards, player.shell.style
    layout = cards.layout
    places = [style.box(*PLATE_SIZE, center=plate.pose[:2]) for plate in cards.plates]
    places += [
        layout.card_rect(sprite.pose) for hand in cards.hands if hand is not cards.hand for sprite in hand
    ]
    return places + [
        style.box(104, 124, center=(x, y + style.px(10))) for x, y in (layout.named_suit, layout.pending)
    ]


def solid_parts(draw_items):
    """Shadows are left out."""
    return [picture.get_bounding_rect(200).move(corner) for picture, corner in draw_items]


def parts_after(player, action):
    """The solid parts of whatever an action brings to the screen, apart from cards and buttons."""

    def tips_and_panels():
        scene = player.scene
        picker = scene.builder.picker
        return [
            *scene.tips.draw_items(),
            *scene.log.draw_items(floor=player.shell.style.window.bottom),
            *(picker.draw_items if picker else ()),
        ]

    player.move((0, 0))
    assert tips_and_panels() == []
    action()
    player.wait(0.6)
    return solid_parts(tips_and_panels())


@pytest.mark.parametrize(
    "table",
    slow_except((TABLES[6], SIZES[0]), [(table, size) for table in TABLES for size in SIZES]),
    ids=str,
)
def test_tips_and_the_log_hide_nothing(start, table):
    (game, seats), size = table
    player = crowded(start, game, seats, size)
    places = must_stay_in_sight(player)
    pointed = [player.pile, player.card("joker" if game == "ultima" else "red-skip")]
    if game == "wildfour":
        pointed += [player.table.plate_point(seat) for seat in range(1, seats)]
    actions = [lambda point=point: player.move(point) for point in pointed]
    for action in (*actions, lambda: player.key(pygame.K_g)):
        parts = parts_after(player, action)
        assert parts
        assert all(player.shell.style.window.contains(part) for part in parts)
        assert [part for part in parts if part.collidelist(places) >= 0] == []


def picker_tables(seats):
    """Each with the card that opens a picker."""
    rivals = [f"clubs-{rank} diamonds-{rank}" for rank in (3, 4, 6, 7, 9, "J", "Q")[: seats - 1]]
    coloured = [f"yellow-{rank} blue-{rank}" for rank in range(1, seats)]
    yield setup("lastcard", "spades-A hearts-6 hearts-7", *rivals, top="hearts-9"), "spades-A"
    yield (
        setup("lastcard", "joker hearts-6 hearts-7", *rivals, top="hearts-9", rules={"jokers": True}),
        "joker",
    )
    yield setup("wildfour", "red-7 red-4 red-3", *coloured, top="red-5", rules={"seven_zero": True}), "red-7"
    if seats <= 4:
        yield setup("ultima", "joker hearts-6 hearts-7", *rivals, top="hearts-9"), "joker"


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("seats", [3, 4, 8])
def test_pickers_hide_nothing(start, seats, size):
    for table, card in picker_tables(seats):
        player = start(table, size)
        player.drag_to_pile(card)
        assert player.table.picker_rect.collidelistall(must_stay_in_sight(player)) == [], card


@pytest.mark.parametrize("size", slow_except(SIZES[0], SIZES), ids=str)
def test_a_notice_and_the_names_of_tools_hide_nothing(start, size):
    player = crowded(start, "wildfour", 8, size)
    shell, places = player.shell, must_stay_in_sight(player)
    shell.notice.show("The game could not be saved, because the disk is full. " * 3)
    parts = solid_parts(shell.notice.draw_items(shell.style, player.scene.notice_area()))
    for button in player.buttons():
        player.move(button.rect.center)
        if button.label.icon_only or not button.is_enabled:
            parts += solid_parts(shell.form.draw_items(show_focus=False)[-1:])
    assert [part for part in parts if part.collidelist(places) >= 0] == []


@pytest.mark.parametrize("count", slow_except(40, [1, 12, 24, 40, 50]))
def test_the_hand_makes_room_for_the_log_and_comes_back(start, count):
    cards = [str(card) for card in FRENCH.cards]
    player = start(setup("lastcard", " ".join(cards[:count]), cards[-1], top=cards[-2]))
    before = [player.table.card_rect(card) for card in cards[:count]]
    (log, *_words) = parts_after(player, lambda: player.key(pygame.K_g))
    for card in cards[:count]:
        player.move(player.card(card))
        assert player.table.hovered == card
        assert not log.colliderect(player.table.card_rect(card))
    assert log.collidelist([Rect(button.rect) for button in player.buttons()]) < 0
    player.move((0, 0))
    player.key(pygame.K_ESCAPE)
    assert [player.table.card_rect(card) for card in cards[:count]] == before


@pytest.mark.parametrize("count", slow_except(30, [2, 8, 14, 30]))
@pytest.mark.parametrize("has_log", slow_except(True, [True, False]))
def test_the_countdown_hides_nothing_and_is_not_hidden(start, count, has_log):
    cards = [str(card) for card in FRENCH.cards]
    player = start(setup("lastcard", " ".join(cards[:count]), *cards[40:47], top=cards[-2], turn_seconds=5))
    log = parts_after(player, lambda: player.key(pygame.K_g)) if has_log else []
    places = [*must_stay_in_sight(player), *log, *map(player.table.card_rect, cards[:count])]
    places += [player.scene.table_cards.layout.prompt, *(Rect(each.rect) for each in player.buttons())]
    parts = solid_parts(player.scene.countdown.draw_items())
    assert parts[0].top > player.pile.y
    assert [part for part in parts if part.collidelist(places) >= 0] == []


def test_a_drop_brings_no_tip_until_the_pointer_comes_to_the_pile_again(start):
    player = start(setup("checkup", "circle-1 circle-3 circle-4", "star-3", top="circle-7"))
    player.drag_to_pile("circle-1")
    player.wait(1)
    player.move(player.pile + Vector2(20, 30))
    player.wait(1)
    assert (player.table.top_card, player.table.tip) == ("circle-1", None)
    player.move(player.stock)
    player.move(player.pile)
    player.wait(0.6)
    assert player.table.tip == "circle-1"
