"""A family's own game in the window: as a host, as a guest, and in tournaments."""

from random import Random

import pytest

from benchmarks.stand_ins import Link, standing_in
from lastcard_gui.host.messages import Resign
from lastcard_gui.net.protocol import JoinTable, Lobby, NewLeague, OpenTable, Rematch, SignIn, Start
from tests.net.own_games import BACH, own
from tests.scenes.screens import at_result, fill_in, press

LONG_LIST = {"mean_queen": True, "jump_in": True, "packs": 2, "missed_call": "catch", "ending": "wins"}


@pytest.fixture
def network():
    with standing_in(Random(1).choice) as network:
        yield network


@pytest.fixture
def begin(start, network):
    def begin(*arguments, **settings):
        player = start(*arguments, names=["Ana"], server="localhost", **settings)
        player.each_frame = lambda: network.advance(0.05)
        player.wait(0.2)
        return player

    return begin


def lobby_of(friend):
    return [message for message, _arrived in friend.inbox if isinstance(message, Lobby)][-1]


def own_titles(player):
    return [game.title for game in player.settings.games.values() if game.text]


def as_guest(begin, network):
    friend = Link(network, [OpenTable("Bo", own(rules=LONG_LIST), 2)])
    return begin(f"lastcard://localhost/{lobby_of(friend).code}"), friend


def test_a_guest_reads_the_hosts_game_and_keeps_it_with_one_click(begin, network, on_screen):
    player, _friend = as_guest(begin, network)
    for words in ("Bach rules", "As we play it on holiday.", "Cards dealt: 3", "Jumping in: On"):
        assert words in on_screen(player)
    player.press("How to play")
    assert "The next player picks up 5." in on_screen(player)
    press(player, "Back", "Keep this game")
    assert (own_titles(player), "Keep this game" in player.button_words) == (["Bach rules"], False)
    assert (player.settings.variant.text, player.settings.chosen_rules) == (BACH, LONG_LIST)


@pytest.mark.slow
def test_a_guest_who_is_reading_the_rules_does_not_miss_the_deal(begin, network):
    player, friend = as_guest(begin, network)
    player.press("How to play")
    friend.send(Start())
    player.wait_until(lambda: player.at_table, 2)
    press(player, "Menu (Esc)", "Keep this game")
    assert (player.at_table, own_titles(player)) == (True, ["Bach rules"])


@pytest.mark.slow
def test_a_guest_who_never_had_the_game_rejoins_it_and_plays_it_again(begin, network, on_screen):
    player, friend = as_guest(begin, network)
    friend.send(Start())
    player.wait_until(lambda: player.at_table, 2)
    hand = player.view.hand
    player.close()

    player = begin()
    player.press("Play online")
    assert "Bach rules · " in on_screen(player)
    player.press("Rejoin")
    player.wait_until(lambda: player.at_table, 2)
    assert {*hand} & {*player.view.hand}
    press(player, "Menu (Esc)", "Resign", "Resign")
    player.wait_until(lambda: at_result(player))
    friend.send(Rematch())
    player.press("Rematch")
    player.wait_until(lambda: player.at_table, 2)
    assert (player.view.rules.variant.text, own_titles(player)) == (BACH, [])


@pytest.mark.slow
def test_a_host_offers_their_own_game_and_only_seats_that_its_pack_can_serve(begin, network):
    player = begin(opponents=1)
    player.shell.data.own_games.bring_in(text := BACH.replace("hand_size = 3", "hand_size = 12"))
    press(player, "Play online", "Choose a game", "Bach rules", "Host a table")
    player.wait(0.2)
    friend = Link(network, [JoinTable("Bo", player.lobby_code)])
    assert (lobby_of(friend).terms.game_file, "Keep this game" in player.button_words) == (text, False)
    assert [player.button(seats, "Seats").is_enabled for seats in "34"] == [True, False]
    player.press("Start the game")
    friend.send(Resign(1))
    player.wait_until(lambda: at_result(player))


def signed_in(begin):
    player = begin()
    press(player, "Play online", "Tournaments", "Register")
    for box in (2, 3):
        fill_in(player, box, "open sesame")
    player.press("Register")
    player.wait(0.2)
    return player


@pytest.mark.slow
def test_a_strangers_league_shows_its_game_before_it_is_entered(begin, network, on_screen):
    friend = Link(network, [SignIn("Bo", "open sesame", True)])
    network.advance(0.1)
    friend.send(NewLeague(own(rules=LONG_LIST), 10))
    player = signed_in(begin)
    assert "Bach rules league" in on_screen(player)
    player.press("Open")
    player.wait(0.2)
    assert "The Queen of spades" in on_screen(player)
    press(player, "Keep this game", "Enter")
    player.wait(0.2)
    assert (own_titles(player), "Withdraw" in player.button_words) == (["Bach rules"], True)


@pytest.mark.slow
def test_a_newer_game_is_not_offered_to_an_older_server(begin, monkeypatch, on_screen):
    monkeypatch.setattr(Link, "features", frozenset())
    player = signed_in(begin)
    press(player, "New knockout", "Choose a game", "Pesten", "Set it up")
    assert "older version of Last Card" in " ".join(on_screen(player).split())
    press(player, "Carry on", "Choose a game", "Crazy Eights", "Set it up")
    player.wait(0.2)
    assert ("Crazy Eights knockout" in on_screen(player), "Pesten" in on_screen(player)) == (True, False)


@pytest.mark.slow
def test_a_tournament_at_one_screen_goes_on_after_its_game_is_deleted(start, on_screen):
    player = start()
    game = player.shell.data.own_games.bring_in(BACH)
    press(player, "Tournaments", "New knockout", "Choose a game", "Bach rules", "Begin")
    assert "Keep this game" not in player.button_words
    player.shell.data.own_games.delete(game.id)
    player.close()

    player = start()
    press(player, "Tournaments", "Open")
    assert ("Bach rules knockout" in on_screen(player), "Keep this game" in player.button_words) == (
        True,
        True,
    )
    player.press("Play")
    assert (player.view.rules.variant.text, player.view.sizes) == (BACH, (3, 3))
