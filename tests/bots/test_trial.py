"""The editor's trial by computers."""

import pytest

from lastcard_gui.bots.trial import FEWEST_GAMES, Trial, TrialResult, try_out
from lastcard_gui.engine import write_game
from lastcard_gui.text.editor import trial_words
from lastcard_gui.text.i18n import ENGLISH


def last_result(text, seats=2, **rules):
    return [*try_out(Trial(text, seats, rules))][-1]


def test_a_match_takes_longer_than_a_hand():
    def first_game(**rules):
        return next(try_out(Trial(write_game("maumau"), 2, rules))).seconds[0]

    assert 0 < first_game() < first_game(ending="wins")


@pytest.mark.slow
def test_a_game_that_nobody_can_go_out_of_is_given_up():
    ranks = "\n".join(f'{rank} = {{finish = "never"}}' for rank in [7, 8, 9, 10, *"JQKA"])
    result = last_result(f'name = "Never"\npack = "piquet"\n[cards]\n{ranks}')
    assert result.seconds == ()
    assert result.endless >= FEWEST_GAMES


@pytest.mark.slow
@pytest.mark.parametrize("game", ["lastcard", "checkup", "points", "eights", "wildfour", "pesten"])
def test_no_shipped_game_is_warned_of(game):
    assert not last_result(write_game(game)).seldom_ends


def test_the_usual_game_is_reported_and_a_third_that_do_not_end_is_a_warning():
    assert "about 4 minutes" in trial_words(ENGLISH, TrialResult((60, 240, 9000), endless=1), 3)
    assert "finished 2 of 3" in trial_words(ENGLISH, TrialResult((60, 240), endless=1), 3)
