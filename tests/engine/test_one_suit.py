"""Limiting a rank's power to one of its cards."""

import pytest

from lastcard_gui.engine.editing.cards import CardsInForce, only_for
from lastcard_gui.engine.editing.choosing import is_editable
from lastcard_gui.engine.editing.names import ranks_of
from lastcard_gui.engine.games import GAMES, as_file, variant


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if is_editable(game)], ids=lambda game: game.id
)
def test_the_card_keeps_its_power_and_the_rest_of_its_rank_is_plain(game):
    before = CardsInForce(file := as_file(game, [{}, *game.presets.values()][-1]))
    shared = [rank for rank in ranks_of(file) if before.shares_a_power(rank)]
    assert shared
    for rank in shared:
        name = str(before.cards(rank)[0])
        after = CardsInForce(limited := only_for(file, name))
        assert (after.powers(name), after.powers(rank)) == (before.powers(name), ["plain"])
        assert variant(limited).fault_in(2, {}) is None
