"""The faces at a table: who has which, how they react, what they say, and how a person chooses one."""

import math
from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from lastcard_gui.host.record import Seat
from lastcard_gui.scenes.table.animation.chatter import SPEECH_SECONDS
from lastcard_gui.scenes.table.hud.bubbles import bubble
from lastcard_gui.scenes.table.hud.plates import FACE_SIZE
from lastcard_gui.scenes.table.layout import TableLayout
from lastcard_gui.scenes.table.ultima.layout import UltimaLayout
from lastcard_gui.storage.settings.chosen_faces import ChosenFace
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.tournaments.tournament import Score
from lastcard_gui.ui.render.faces import Mood, face
from tests.helpers import setup
from tests.scenes.screens import press, text_boxes

pytestmark = pytest.mark.usefixtures("sleepy_computers")

FOX, OWL, ADA = (
    Seat("Sam", None, "Sam", face="fox"),
    Seat("Jo", None, "Jo", face="owl"),
    Seat("Ada", "normal"),
)


def table_of(seats, game, *hands, **more):
    return replace(setup(game, *hands, **more), seats=seats)


def mood(player, name):
    """The mood in which this face is drawn at the table."""
    style = player.shell.style
    size = (style.px(FACE_SIZE),) * 2
    drawn = {pygame.image.tobytes(each, "RGBA") for each, _ in player.scene.draw_items() if each.size == size}
    moods = get_args(Mood)
    (found,) = (m for m in moods if pygame.image.tobytes(face(style, name, FACE_SIZE, m), "RGBA") in drawn)
    return found


def watch(player, *names):
    """A list that gains these faces' moods in each frame."""
    frames = []
    player.each_frame = lambda: frames.append(tuple(mood(player, name) for name in names))
    return frames


@pytest.mark.slow
def test_a_pick_up_brings_a_gloat_and_a_wince_and_then_the_table_rests(start):
    hands = ("hearts-2 clubs-9 clubs-8", "spades-4 spades-6")
    player = start(table_of((FOX, ADA), "lastcard", *hands, top="hearts-7", stock="clubs-3 clubs-4 clubs-6"))
    frames = watch(player, "fox", "ada")
    player.click(player.card("hearts-2"))
    player.wait_until(lambda: player.moves[-1:] == ["draw"] and player.shell.idle_seconds() == math.inf, 20)
    assert ("pleased", "wincing") in frames
    assert frames[-1] == ("calm", "calm")


@pytest.mark.slow
def test_a_face_sweats_on_its_last_card_and_shows_who_won(start):
    hands = ("hearts-9 clubs-9", "spades-9 spades-6 spades-4")
    player = start(table_of((FOX, ADA), "lastcard", *hands, top="hearts-7"), auto_call=True)
    player.click(player.card("hearts-9"))
    player.wait_until(lambda: player.table.top_card == "spades-9" and not player.table.is_animating)
    assert (mood(player, "fox"), mood(player, "ada")) == ("nervous", "calm")
    player.click(player.card("clubs-9"))
    player.wait_until(lambda: (mood(player, "fox"), mood(player, "ada")) == ("delighted", "sad"), 10)


@pytest.mark.slow
@pytest.mark.parametrize("calls", [False, True])
def test_no_face_tells_whether_a_call_was_made(start, calls):
    hands = ("red-1 blue-2", "red-3 blue-8 blue-9")
    player = start(table_of((FOX, OWL), "wildfour", *hands, top="red-5"), curtain=False)
    frames = watch(player, "fox", "owl")
    if calls:
        player.key(pygame.K_l)
    player.click(player.card("red-1"))
    player.wait(3)
    assert ("last" in player.moves[0]) == calls
    assert set(frames) == {("calm", "calm")}


@pytest.mark.slow
def test_no_face_tells_a_bluff_before_the_verdict(start, on_screen):
    def moods(kept):
        hands = (f"wild4 {kept} blue-2", "yellow-1 yellow-2 yellow-3")
        player = start(table_of((FOX, OWL), "wildfour", *hands, top="red-5"), curtain=False)
        frames = watch(player, "fox", "owl")
        player.click(player.card("wild4"))
        player.press("Blue")
        player.wait(4)
        player.key(pygame.K_b)
        player.wait_until(lambda: "bluff" in on_screen(player), 5)
        before = frames[:]
        player.wait_until(lambda: "wincing" in frames[-1], 5)
        return before, frames[-1]

    (bluffing, found_out), (honest, cleared) = moods("red-1"), moods("blue-1")
    assert bluffing == honest
    assert (found_out, cleared) == (("wincing", "pleased"), ("pleased", "wincing"))


@pytest.mark.parametrize(
    ("rival", "chatter", "said"),
    [
        (ADA, True, {"I’ve run the numbers."}),
        (ADA, False, set()),
        (Seat("Ada", None, "Ada"), True, set()),
        (Seat("Ada", "normal", face="owl"), True, set()),  # a computer in a person's place
    ],
)
def test_only_a_character_speaks_and_only_with_chatter_on(start, rival, chatter, said):
    player = start(table_of((FOX, rival), "colours"), chatter=chatter, curtain=False)
    speech = player.scene.animator.reactions.chatter.speech
    assert ({speech.line} if speech else set()) == said
    if said:
        picture, corner = bubble(player.scene.table_cards.layout, 1, speech.line)
        assert (picture.size, corner) in [(each.size, at) for each, at in player.scene.draw_items()]
        player.wait(SPEECH_SECONDS)
        assert (picture.size, corner) not in [(each.size, at) for each, at in player.scene.draw_items()]


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "most"), [(TableLayout, 8), (UltimaLayout, 4)])
def test_every_rival_has_room_for_a_bubble_that_hides_nothing(start, kind, most):
    style = start().shell.style
    for seats in range(2, most + 1):
        layout = kind(style, seats)
        needed = [*layout.always_in_sight(), layout.hand, *layout.shaded_areas]
        for place in range(1, seats):
            picture, corner = bubble(layout, place, "I’ve read the rules.")
            # The tail may touch the speaker's own seat.
            others = [rect for rect in needed if rect != layout.seat_rect(place)]
            assert picture.get_bounding_rect(200).move(corner).collidelist(others) == -1, (seats, place)


def test_a_face_is_chosen_by_mouse_and_stays_as_a_name_is_typed(start):
    player = start()
    for words in ("Settings", "Players", "Choose a face", "Frog"):
        player.press(words)
    player.click(text_boxes(player)[0].rect.center)
    for letter in "Sam":
        player.type(letter)
    assert SettingsFile().settings.faces == [ChosenFace("", "frog"), ChosenFace("Sam", "frog")]
    player.press("Play")
    assert mood(player, "frog")


@pytest.mark.slow
def test_a_face_is_chosen_by_keyboard_from_the_online_screen(start):
    player = start(names=["Sam"])
    player.press("Play online")
    for words in ("Choose a face", "Dog"):
        for _ in player.shell.form.focusable * 2:
            if getattr(getattr(player.shell.form.focus, "label", None), "words", "") != words:
                player.key(pygame.K_TAB)
        player.key(pygame.K_RETURN)
    assert SettingsFile().settings.faces == [ChosenFace("Sam", "dog")]


@pytest.mark.slow
def test_each_new_game_brings_other_characters_and_a_restart_keeps_them(start):
    def rivals():
        return [seat.name for seat in player.record.setup.seats[1:]]

    player = start()
    player.press("Play Last Card")
    press(player, "Pause (Esc)", "Restart", "Restart")
    assert rivals() == ["Tama", "Ada", "Mateo"]
    press(player, "Pause (Esc)", "Save and leave", "Play Last Card")
    assert rivals() == ["Aroha", "Chidi", "Sofía"]


@pytest.mark.slow
def test_a_knockout_says_in_words_who_won(start, on_screen):
    player = start()
    for words in ("Tournaments", "New knockout", "Begin"):
        player.press(words)
    first, second, *_ = player.scene._saved.tournament.matches
    first.settle(Score((0,), (0, 3)))
    second.settle(Score((1,), (3, 0)))
    player.shell.rebuild()
    player.wait()
    lines = on_screen(player).splitlines()
    assert [line for line in lines if line in ("Tama", "Ada", "You won", "Beat you")] == [
        *("Tama", "You won"),
        *("Ada", "Beat you"),
    ]
