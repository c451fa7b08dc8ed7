"""Whole games, played by clients that know only the page's messages."""

import random
import re

import pytest

from lastcard_gui.engine.games import GAMES, new_own_id, variant, write_game
from lastcard_gui.net.browser import messages
from lastcard_gui.net.browser.messages import AskForRules, Problem, Rulebook
from lastcard_gui.net.server import room
from lastcard_gui.tournaments.tournament import Terms

from .pages import Site, play_to_the_end


def random_terms(name, rng):
    text = write_game("wildfour").replace("Wild Four", "Ours", 1) if name == "own" else ""
    game = variant(new_own_id() if text else name, text)
    seats = rng.choice(game.seats[:4])
    chosen = {
        each.key: rng.choice([*each.choices])
        for each in game.options
        if not each.is_list and rng.random() < 0.4
    }
    return Terms(game.id, game.fitted(seats, chosen), 30, 200, text), seats


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", [*GAMES, "own"])
def test_two_pages_play_a_whole_game_and_begin_a_rematch(name, seed, monkeypatch):
    rng, site = random.Random(f"{name} {seed}"), Site()
    deal = rng.getrandbits(100)
    monkeypatch.setattr(room, "new_seed", lambda: deal)
    pages = site.friends(*random_terms(name, rng))
    pages[0].press("start")
    play_to_the_end(site, pages, rng)

    english, spanish = (page.table.outcome for page in pages)
    assert [each.seat for each in english.standings] == [each.seat for each in spanish.standings]
    assert english.standings[0].is_winner
    assert english.standings[0].place == "1st" != spanish.standings[0].place
    for page in pages:
        (rulebook,) = page.send(AskForRules())
        assert isinstance(rulebook, Rulebook)
        assert rulebook.version == page.room.rules_version
        assert not page.latest(Problem)
        everything = b"".join(map(messages.write, page.heard)).decode()
        assert str(deal) not in everything
        assert not re.search(r"\{[a-z_]+\}", everything)
        page.press("rematch")
    assert [(page.table.number, page.table.is_fresh, page.room.shows_table) for page in pages] == [
        (0, True, True)
    ] * 2
