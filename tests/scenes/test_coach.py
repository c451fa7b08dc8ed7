"""Levels, hints and the review, in the window."""

from concurrent.futures import Future

import pygame
import pytest

from lastcard_gui.bots.process import BotTask
from lastcard_gui.bots.review import Slip
from lastcard_gui.engine.moves import CHALLENGE, Move
from lastcard_gui.host.record import Record
from lastcard_gui.host.review import Reviewed
from lastcard_gui.host.trace import Trace
from lastcard_gui.scenes.review import ReviewScene
from lastcard_gui.text.local import _
from tests.helpers import setup
from tests.styles import Mouse, check_table, play_to_the_end


@pytest.mark.slow
def test_each_computer_has_its_own_level_and_the_search_ends_with_the_table(start):
    player = start(game="checkup", opponents=3)
    for words in ("Settings", "Players", "Ada", "Mateo", "Mateo"):
        player.press(words)
    assert [seat.level for seat in player.settings.setup().seats] == [None, "normal", "expert", "easy"]
    player.press("Play")
    player.settle()
    player.key(pygame.K_d)
    player.settle()
    worker = player.shell.bot_process.process
    assert worker.poll() is None
    player.press("Pause (Esc)")
    player.press("Save and leave")
    assert worker.wait(60)


def test_a_hint_points_to_its_cards_until_the_next_move_and_hides_with_the_hand(start):
    player = start(setup("checkup", "circle-1 circle-3 wild", "star-1 star-2", top="circle-7", people=2))
    player.key(pygame.K_h)
    assert player.record.aids == set()
    player.press("Show my cards")
    player.settle()
    player.key(pygame.K_h)
    player.settle()
    assert player.table.suggested_cards == ["circle-1"]
    assert player.table.cursor == "circle-1"
    player.key(pygame.K_ESCAPE)
    player.press("Resume")
    assert player.table.hint is None
    player.settle()
    player.press("Show my cards")
    player.settle()
    player.click(player.card("circle-1"))
    player.settle()
    assert player.table.hint is None


def test_the_review_shows_a_thrown_win_and_lets_it_be_tried_again(start):
    player = start(setup("checkup", "circle-1 circle-3", "circle-10", top="circle-7"), speed="quick")
    view = player.view
    player.key(pygame.K_d)
    play_to_the_end(player, Mouse(player))
    player.press("Review")
    assert isinstance(player.scene, ReviewScene)
    assert player.review_chances[::2] == [1, 0]
    assert player.review_mistakes == [(0, "play circle-1")]
    player.press("Try it from here")
    player.settle()
    check_table(player.scene, view)
    assert player.table.hint == "play circle-1"
    assert "known_deal" in player.record.aids


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("es", 125)])
def test_the_review_lists_a_swap_and_a_challenge_before_it_has_finished(start, reader, language, text_size):
    hands = "red-7 blue-1 blue-2 wild4", "red-3 red-8", "red-1 red-2 red-4 red-5 red-6"
    game = setup("wildfour", *hands, top="red-9", rules={"seven_zero": True})
    record = Record(game, ["play red-7 with=2", "play red-3 last", "play wild4 suit=blue", "draw", "draw"])
    slips = {0: Slip(Move.parse("play red-7 with=1"), 0.3), 3: Slip(CHALLENGE, 0.1)}
    task = BotTask([], Future())
    player = start(language=language, text_size=text_size)
    player.shell.reviews.start = lambda *job: task
    player.shell.go(ReviewScene(player.shell, player.scene, record, Trace(record), print))
    task.answers.extend(Reviewed(number, 0.3, slips.get(number)) for number in range(4))
    player.wait(0.3)
    reader.look_at(player)
    assert player.button_words.count(_("Try it from here")) == 2
    assert {_("Better: {move}").format(move=_("Challenge")), _("Decisions that cost most")} <= reader.read
    assert sorted(reader.faults) == []
