"""What a page is told in set positions, and what its taps do."""

import pytest
from msgspec.structs import replace

from lastcard_gui.bots.process import BotProcess
from lastcard_gui.host.record import Record
from lastcard_gui.net.browser import messages
from lastcard_gui.net.browser.messages import (
    Press,
    Put,
    Question,
    Rejected,
    Remark,
    Select,
    Shown,
    Table,
    Timers,
)
from lastcard_gui.net.protocol import Lobby, LobbyPlayer
from lastcard_gui.net.server.online_game import OnlineGame
from lastcard_gui.tournaments.tournament import Terms

from ..helpers import setup
from .pages import Page


class Seated:
    """A page for each hand."""

    def __init__(self, game, *hands, language="en", **more):
        start = setup(game, *hands, people=len(hands), **more)
        self.pages = [Page(language, lambda _guest, request: self.game.handle(request)) for _hand in hands]
        self.game = OnlineGame(
            Record(start), [], BotProcess(), lambda each: self.pages[each.seat].session.tell(each)
        )
        sitters = tuple(LobbyPlayer(seat.name, True, True) for seat in start.seats)
        lobby = Lobby(
            "CODE",
            "",
            "friends",
            "playing",
            Terms(game, start.rules),
            len(hands),
            "easy",
            sitters,
            0,
            None,
            None,
        )
        for seat, page in enumerate(self.pages):
            page.session.tell(replace(lobby, you=seat))
        self.game.open()

    def wait(self, seconds):
        for page in self.pages:
            page.send(Shown(page.table.number))
        self.game.now += seconds
        self.game.tick()

    @property
    def moves(self):
        return self.game.host.record.moves


def ids(cards):
    return " ".join(card.id for card in cards)


def labels(question):
    return [choice.label for choice in question.choices]


def test_a_plain_card_is_played_by_one_message():
    table = Seated("wildfour", "blue-3 red-9 red-1 wild", "blue-5 blue-6", top="red-5")
    ann, bob = table.pages
    assert ids(ann.table.hand) == "red-1 red-9 blue-3 wild"
    assert ann.table.by_rank == (0, 2, 1, 3)
    assert [card.is_playable for card in ann.table.hand] == [True, True, False, True]
    assert ann.put("blue-3") == [Rejected("The blue 3 doesn’t match: you need a red card or a 5")]
    assert isinstance(ann.put("red-9")[0], Table)
    assert [each.line for each in bob.table.happenings] == ["Seat 0 played the red 9"]
    assert (bob.table.top.name, bob.table.is_your_turn, ann.table.prompt.words) == (
        "red 9",
        True,
        "Seat 1’s turn",
    )


def test_a_wild_card_asks_for_its_colour_in_the_page_s_language():
    table = Seated("wildfour", "wild red-1 red-2", "blue-5 blue-6", top="red-5", language="es-AR")
    ann, bob = table.pages
    (question,) = ann.put("wild")
    assert labels(question) == ["Rojo", "Amarillo", "Violeta", "Azul"]
    assert not table.moves
    ann.put("wild", "pile", 3)
    assert (bob.table.suit, bob.table.follow, bob.table.is_suit_named) == ("blue", "Azul", True)


def test_a_joker_in_a_meld_is_asked_about_and_then_shown_as_its_card():
    hand = "hearts-5 hearts-6 joker clubs-9 spades-K diamonds-2"
    table = Seated("ultima", hand, "spades-2 spades-3 spades-9 clubs-4", top="clubs-J")
    ann, bob = table.pages
    assert [each.why_not for each in ann.select("hearts-5 clubs-9").destinations].count("") == 0
    selection = ann.select("hearts-5 hearts-6 joker")
    assert selection.prompt.words == "These cards make a meld"
    assert [each.target for each in selection.destinations if not each.why_not] == ["meld"]
    (question,) = ann.put("hearts-5 hearts-6 joker", "meld")
    assert [ids(each.cards) for each in question.choices] == [
        "joker hearts-5 hearts-6",
        "hearts-5 hearts-6 joker",
    ]
    ann.put("hearts-5 hearts-6 joker", "meld", 1)
    assert bob.table.melds[0].cards[-1].stands_for == "hearts-7"


def test_a_play_that_waits_for_its_call_is_shown_and_the_call_saves_the_fine():
    table = Seated("lastcard", "hearts-4 clubs-9", "spades-5 spades-6", top="hearts-6")
    ann, bob = table.pages
    ann.put("hearts-4")
    assert (ids(ann.table.hand), bob.table.top.id, bob.table.seats[0].status) == (
        "clubs-9",
        "hearts-4",
        "1 card",
    )
    assert ann.table.prompt.words == "Quick: call “Last card!”"
    assert (ann.latest(Timers).call.total, bob.latest(Timers).call) == (2, None)
    ann.press("call")
    assert table.moves == ["play hearts-4 last"]
    assert bob.table.seats[0].status == "Last card"


def test_a_call_made_ahead_can_be_taken_back():
    table = Seated("wildfour", "red-4 blue-9", "blue-5 blue-6", top="red-6")
    ann = table.pages[0]
    ann.press("call")
    assert ann.button("call").is_on
    assert ann.press("call")[-1] == Remark("You have taken the call back")
    ann.put("red-4")
    assert table.moves == ["play red-4"]


def down_to_one(calls):
    table = Seated("wildfour", "red-4 blue-9", "blue-5 blue-6", "red-1 red-2", top="red-6")
    if calls:
        table.pages[0].press("call")
    table.pages[0].put("red-4")
    return table


def test_only_the_call_itself_tells_whether_a_seat_can_be_caught():
    def without_the_call(page):
        return [
            replace(each, happenings=tuple(one for one in each.happenings if one.kind != "call"))
            if isinstance(each, Table)
            else each
            for each in page.heard
            if each != Timers(None, None, None)  # with no clocks, this shows nothing
        ]

    called, silent = down_to_one(True), down_to_one(False)
    for table in (called, silent):
        table.wait(0.1)
        table.game.hand_back(2)  # as when the page is reloaded
    for seat in (1, 2):
        assert without_the_call(called.pages[seat]) == without_the_call(silent.pages[seat])

    rival = called.pages[2]
    assert rival.press(rival.table.seats[0].catch) == [Remark("Nothing to catch: Seat 0 called")]
    rival = silent.pages[2]
    rival.press(rival.table.seats[0].catch)
    assert rival.table.seats[0].cards == 3


def test_a_move_that_was_chosen_before_a_catch_still_stands():
    table = down_to_one(False)
    _ann, bob, cat = table.pages
    number = bob.table.number
    cat.press(cat.table.seats[0].catch)
    bob.send(Press("draw", number))
    table.wait(5)
    assert table.moves == ["play red-4", "catch by=2", "draw"]


@pytest.mark.parametrize("other", ["red-4 red-7 blue-1", "wild4 yellow-2 purple-0"])
def test_a_page_is_sent_the_same_whatever_the_others_hold(other):
    """The third seat may hold the twin of the card that is played, and so be able to jump in."""

    def heard(third, seed):
        hands = "red-4 blue-9 blue-2", "blue-5 blue-6 yellow-1", third
        table = Seated("wildfour", *hands, top="red-6", stock="yellow-9", rules={"jump_in": True}, seed=seed)
        table.pages[0].put("red-4")
        table.pages[1].press("draw")
        table.wait(5)
        assert table.moves == ["play red-4", "draw"]
        return [b"\n".join(map(messages.write, page.heard)) for page in table.pages[:2]]

    first, second = heard(other, 1)
    assert [first, second] == heard("purple-8 purple-7 purple-3", 2)
    assert b"yellow-9" in second
    assert not any(card in first for card in (b"yellow-9", b"yellow 9", b"blue-5", b"blue 5"))


def test_a_wild_four_looks_the_same_whether_or_not_it_is_a_bluff():
    def victim(kept):
        table = Seated("wildfour", f"wild4 {kept} blue-2", "blue-5 blue-6", top="red-6")
        table.pages[0].put("wild4", "pile", 3)
        return table.pages[1]

    bluffed, fair = victim("red-1"), victim("blue-1")
    assert bluffed.heard == fair.heard
    for page, verdict in ((bluffed, "A bluff!"), (fair, "No bluff!")):
        page.press("challenge")
        assert page.table.happenings[0].shout == verdict
        assert b"red-1" not in messages.write(page.table)


def test_a_twin_can_jump_in():
    table = Seated(
        "wildfour",
        "red-4 blue-9 blue-2",
        "blue-5 blue-6",
        "red-4 blue-1 blue-3",
        top="red-6",
        rules={"jump_in": True},
    )
    ann, bob, cat = table.pages
    ann.put("red-4")
    assert not bob.button("jump_in")
    cat.press("jump_in")
    assert [each.line for each in bob.table.happenings if each.line] == ["Seat 2 jumped in with the red 4"]


def test_a_second_tap_on_draw_does_nothing_and_is_not_scolded():
    table = Seated("lastcard", "hearts-4 clubs-9 clubs-5", "spades-5 spades-6", top="hearts-6")
    ann = table.pages[0]
    ann.send(Press("draw", 0))
    assert ann.send(Press("draw", 0)) == [Rejected("")]
    assert table.moves == ["draw"]


@pytest.mark.parametrize(
    "message",
    [
        Put(0, ("no-such-card",)),
        Put(0, ("blue-5",)),
        Put(0, ("red-1",) * 32),
        Put(0, ("red-1",), "meld"),
        Put(0, ("red-1",), "meld 0"),
        Put(0, ("red-1",), "pile", (0,)),
        Put(0, ("wild",), "pile", (4,)),
        Put(0, ("wild",), "pile", (-1,)),
        Put(-1, ("red-1",)),
        Put(10**30, ("red-1",)),
        *(
            Press(action)
            for action in ("", "deal", "time", "play red-1", "bet 5", "last by=1", "catch 9", "jump_in")
        ),
    ],
)
def test_a_message_that_no_page_would_send_is_rejected(message):
    table = Seated("wildfour", "wild red-1 red-2", "blue-5 blue-6", top="red-5")
    ann = table.pages[0]
    (answer,) = ann.send(message)
    assert isinstance(answer, Rejected)
    assert answer.words
    assert not table.moves
    assert isinstance(ann.put("wild")[0], Question)


@pytest.mark.parametrize("cards", [(), ("red-1",) * 33, ("x" * 201,)])
def test_a_selection_is_bounded(cards):
    with pytest.raises(ValueError, match="length"):
        messages.read_page(messages.write(Select(0, cards)))


def test_a_swap_asks_for_a_rival_and_shows_the_others_no_card():
    hands = "red-7 blue-9 blue-2", "yellow-5 yellow-6", "purple-1 purple-3 purple-4"
    table = Seated("wildfour", *hands, top="red-6", rules={"seven_zero": True})
    ann, bob, _cat = table.pages
    (question,) = ann.put("red-7")
    offered = [(each.label, each.detail, each.seat) for each in question.choices]
    assert offered == [("Seat 1", "2 cards", 1), ("Seat 2", "3 cards", 2)]
    ann.put("red-7", "pile", 1)
    assert ids(ann.table.hand) == hands[2]
    assert "Swap hands!" in [each.shout for each in bob.table.happenings]
    assert not any(colour in messages.write(bob.table) for colour in (b"purple", b"blue"))


def test_the_page_passes_by_itself_when_nothing_else_is_left():
    table = Seated("wildfour", "blue-9 blue-2 blue-1", "blue-5 blue-6", top="red-6", stock="yellow-1")
    table.pages[0].press("draw")
    table.wait(0)
    assert table.moves == ["draw", "pass"]


def test_a_call_that_a_forced_play_did_not_carry_can_be_made_late():
    rules = {"must_play": True}
    table = Seated("wildfour", "red-4 blue-9", "blue-5 blue-6", top="red-6", rules=rules, turn_seconds=10)
    ann = table.pages[0]
    ann.press("call")
    table.wait(11)
    ann.press("call")
    assert table.moves == ["play red-4", "last by=0"]
