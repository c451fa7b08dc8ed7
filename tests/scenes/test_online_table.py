"""An online table in the window, with a server that has no sockets and runs on the test's clock."""

from random import Random

import pygame
import pytest

from benchmarks.stand_ins import standing_in
from lastcard_gui.engine import new_game
from lastcard_gui.engine.moves import DRAW, Move
from lastcard_gui.host.messages import Resign, Submit, Update
from lastcard_gui.net.features import FEATURES
from lastcard_gui.net.protocol import GiveSeat, JoinTable, Lobby, Rematch, Start
from lastcard_gui.net.server.guest import Guest
from lastcard_gui.net.server.online_game import IDLE_SECONDS
from tests.helpers import position


class Friend:
    def __init__(self, network, code):
        self.network, self.latest = network, {}
        self.guest = Guest(
            "127.0.0.1", lambda message: self.latest.update({type(message): message}), FEATURES
        )
        self.say(JoinTable("Bo", code))

    def say(self, message):
        self.network.server.handle(self.guest, message, self.network.now)


@pytest.fixture
def table(start, monkeypatch):
    """It is the turn of the player in the window, who holds an Ace."""
    hands = position("spades-A clubs-4 clubs-6", "spades-3 spades-4", top="hearts-9")
    monkeypatch.setattr(
        "lastcard_gui.host.record.Setup.deal", lambda setup: new_game("lastcard", 2, 1, None, hands)
    )
    with standing_in(Random(1).choice) as network:
        player = start(names=["Ana"], opponents=1)
        player.each_frame = lambda: network.advance(0.05)
        for words in ("Play online", "Host a table"):
            player.press(words)
        friend = Friend(network, player.lobby_code)
        player.press("Start the game")
        player.wait(3)
        yield player, friend, network


def test_a_rival_who_drops_and_returns_does_not_close_my_suit_picker(table):
    player, friend, network = table
    player.click(player.card("spades-A"))
    network.server.disconnect(friend.guest, network.now)
    player.wait(0.5)
    friend.say(JoinTable("Bo", friend.latest[Lobby].code, friend.latest[Lobby].token))
    player.wait(0.5)
    player.press("Clubs")
    assert (str(friend.latest[Update].view.top), friend.latest[Update].view.named) == ("spades-A", "clubs")


def test_an_idle_rivals_seat_is_given_to_a_computer(table):
    player, friend, network = table
    player.key(pygame.K_d)
    player.wait(1)
    assert "Let a computer play for Bo" not in player.button_words
    network.advance(IDLE_SECONDS)
    player.wait(0.2)
    player.press("Let a computer play for Bo")
    player.wait_until(lambda: player.view.to_move, 20)
    assert friend.latest[Lobby].is_replaced


def test_an_idle_player_is_told_and_takes_the_seat_back(table):
    player, friend, network = table
    network.advance(IDLE_SECONDS)
    friend.say(GiveSeat(0))
    player.wait_until(lambda: (network.advance(1), friend.latest[Update].view.to_move)[1], 5)
    player.press("A computer is playing for you. Take your seat back")
    friend.say(Submit(1, friend.latest[Update].number, DRAW))
    player.wait(6)
    player.key(pygame.K_d)
    assert (friend.latest[Update].number, friend.latest[Update].seats[0].is_person) == (3, True)


def test_a_win_by_resignation_is_in_the_tally_on_the_result(table):
    player, friend, _network = table
    friend.say(Resign(1))
    player.app.step(1)  # one long step, as when the news wakes a sleeping window
    player.wait_until(lambda: not player.at_table)
    assert player.tally == {0: 1}


def test_a_player_who_lingers_at_the_result_is_told_that_the_rematch_has_begun(table):
    player, friend, network = table
    friend.say(Resign(1))
    player.wait_until(lambda: not player.at_table)
    friend.say(Rematch())
    network.advance(IDLE_SECONDS)
    friend.say(Start())
    player.wait(0.2)
    assert "The rematch has begun" in player.notice
    player.press("Rematch")
    player.wait_until(lambda: player.at_table, 5)
    assert friend.latest[Update].seats[0].is_person


@pytest.mark.slow
def test_a_friend_is_jumped_in_on_and_caught(start, monkeypatch):
    hands = position("red-1 red-3 red-3 red-6 blue-4", "red-4 red-8 blue-9", top="red-5")
    monkeypatch.setattr(
        "lastcard_gui.host.record.Setup.deal", lambda setup: new_game("wildfour", 2, 1, setup.rules, hands)
    )
    with standing_in(Random(1).choice) as network:
        player = start(names=["Ana"], opponents=1, game="wildfour", rules={"wildfour": {"jump_in": True}})
        player.each_frame = lambda: network.advance(0.05)
        for words in ("Play online", "Host a table"):
            player.press(words)
        friend = Friend(network, player.lobby_code)
        player.press("Start the game")
        player.wait(3)

        def friend_plays(card):
            friend.say(Submit(1, friend.latest[Update].number, Move.parse(f"play {card}")))
            player.wait_until(lambda: player.table.top_card == card)

        player.click(player.card("red-3"))
        player.wait(0.5)
        player.key(pygame.K_j)
        player.wait(0.5)
        assert player.table.log[-1] == "Ana jumped in with the red 3"
        friend_plays("red-4")
        player.click(player.card("red-6"))
        player.wait_until(lambda: player.table.top_card == "red-6")
        friend_plays("red-8")
        player.click(player.table.plate_point(1))
        player.wait(4)
        assert (player.table.log[-1], friend.latest[Update].view.sizes) == (
            "Bo got caught, and drew 2 cards",
            (2, 3),
        )
