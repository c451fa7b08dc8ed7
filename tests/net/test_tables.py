import json
import re

import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.moves import DEAL, DRAW, TIME, Move
from lastcard_gui.host.messages import Clocks, Ready, Refused, Resign, Submit, Update
from lastcard_gui.net.protocol import (
    Arrange,
    DenialReason,
    Denied,
    Emote,
    Emoted,
    JoinTable,
    Leave,
    OpenTable,
    PlayAnyone,
    Rematch,
    Start,
)
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.next_game import WAIT_FOR_MORE_SECONDS
from lastcard_gui.net.server.online_game import MAX_ANIMATION_SECONDS, MAX_SCORES_SECONDS, RECONNECT_SECONDS
from lastcard_gui.net.server.room import MAX_DESERTED_SECONDS, STALE_AFTER_SECONDS
from lastcard_gui.tournaments.tournament import Terms
from tests.net.fake_server import FakeServer


def lobby_of(fake_server, people=2, seats=2, game="colours", **terms):
    owner, *others = visitors = [
        fake_server.visitor(name) for name in ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][:people]
    ]
    owner.say(OpenTable("Ana", Terms(game, **terms), seats))
    for other in others:
        other.join(owner.lobby.code)
    return visitors


def table_of(fake_server, *how, **terms):
    visitors = lobby_of(fake_server, *how, **terms)
    visitors[0].say(Start())
    return visitors


def mover_first(visitors):
    return sorted(visitors, key=lambda visitor: not visitor.update.view.to_move)


def host_of(visitor):
    return visitor.room.game.host


def test_the_owner_arranges_and_starts_and_computers_take_the_empty_seats(fake_server):
    ana, bo = lobby_of(fake_server, rules={"hand_size": 7})
    other_ana = fake_server.visitor("Ana")
    code = f" {ana.lobby.code[:3].lower()} {ana.lobby.code[3:]}\n"
    assert (other_ana.join(code), bo.say(Start()), bo.say(Arrange(4, "easy"))) == (
        DenialReason.TABLE_FULL,
        *[DenialReason.NOT_ALLOWED] * 2,
    )
    assert (ana.say(Arrange(8, "easy")), ana.say(Arrange(5, "easy")), other_ana.join(code)) == (
        DenialReason.BAD_TERMS,
        None,
        None,
    )
    ana.say(Leave())
    bo.say(Start())
    assert [(seat.name, seat.level) for seat in bo.update.seats][:3] == [
        ("Bo", None),
        ("Ana 3", None),
        ("Tama", "easy"),
    ]
    assert (bo.update.view.sizes, ana.join(code)) == ((7,) * 5, DenialReason.ALREADY_PLAYING)


@pytest.mark.parametrize("game", GAMES)
def test_no_message_to_a_seat_holds_a_hidden_card_or_the_seed(fake_server, game):
    """A message may name only cards that its seat has held, or has seen played, in this hand."""
    seats = GAMES[game].seats[-1]
    visitors = table_of(
        fake_server,
        min(seats, 3),
        seats,
        game,
        rules={"hands": 5} if game == "ultima" else {},
        turn_seconds=20,
    )
    host, known, read, steps = host_of(visitors[0]), [set() for _ in visitors], [0] * len(visitors), []
    faces, seed = {str(card) for card in host._table.game.rules.definition.cards}, host.record.setup.seed

    def check():
        table = host._table.game
        public = [*table.state.pile, *(card for meld in table.view(0).melds for card in meld.cards)]
        public += [card for hand in table.state.outcome.shown for card in hand] if table.state.outcome else []
        public += (
            [card for hand in table.hands for card in hand] if table.over and not table.state.stakes else []
        )
        for seat, visitor in enumerate(visitors):
            known[seat].update(str(card.held) for card in (*table.hands[seat], *public))
            for data in visitor.sent[read[seat] :]:
                text = data.decode()
                assert not any(word in text for word in ("seed", str(seed), f"{seed:x}"))
                message = json.loads(text)
                assert message["type"] != "GameRecord" or table.over  # it has the seed, compressed
                events = message.pop("events", [])
                # On rejoining, earlier hands are recalled too; their cards have been shuffled since.
                events = events[
                    max((at for at, each in enumerate(events) if each["type"] == "Dealt"), default=0) :
                ]
                assert {*re.findall(r'"([\w-]+)"', json.dumps([message, events]))} & faces <= known[seat]
            read[seat] = len(visitor.sent)

    play = type(host._table.game).play

    def watched(table, move):
        if table is host._table.game:
            check()
            for cards in known if move == DEAL else ():
                cards.clear()
        return play(table, move)

    def step():
        steps.append(1)
        if len(steps) % 25 == 0:
            visitors[1].drop()
        elif len(steps) % 25 == 20 and not visitors[1].guest:
            visitors[1].rejoin()
        return host.record.result

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(host._table.game), "play", watched)
        visitors[1].drop()
        fake_server.play(step)
    check()
    assert any(isinstance(message, Update) and message.is_jump for message in visitors[1].received)


def test_a_client_cannot_move_for_another_seat_end_the_clock_or_move_twice(fake_server):
    mover, other = mover_first(table_of(fake_server, game_seconds=600))
    seat = mover.update.seat
    assert [other.say(each) for each in (Submit(seat, 0, DRAW), Resign(seat), Ready(seat, 0))] == [
        DenialReason.NOT_ALLOWED
    ] * 3
    for visitor, move in ((other, DRAW), (mover, TIME), (mover, DEAL), (mover, Move("play"))):
        visitor.say(Submit(visitor.update.seat, 0, move))
        assert isinstance(visitor.received[-1], Refused)
    for _ in "ab":
        mover.say(Submit(seat, 0, DRAW))
    assert (host_of(mover).record.moves, mover.received[-1].refusal.reason) == (["draw"], "stale")


def test_a_clock_starts_without_its_player_and_is_not_renewed_by_reconnecting(fake_server):
    mover, _other = mover_first(table_of(fake_server, turn_seconds=10))
    fake_server.wait(MAX_ANIMATION_SECONDS + 6)
    mover.drop()
    mover.rejoin()
    assert mover.latest[Clocks].turn.left == pytest.approx(4, abs=0.6)
    fake_server.wait(5)
    assert host_of(mover).record.moves == ["draw"]


def test_a_computer_takes_over_from_someone_who_drops_and_hands_the_seat_back(fake_server):
    mover, other = mover_first(table_of(fake_server))
    seat = mover.update.seat
    mover.drop()
    assert other.update.seats[seat].level == "normal"
    fake_server.wait(RECONNECT_SECONDS - 1)
    assert other.update.number == 0
    fake_server.play(lambda: other.update.number >= 4)
    assert (
        fake_server.visitor().say(JoinTable("Ana", mover.lobby.code, "a guess"))
        == DenialReason.ALREADY_PLAYING
    )
    mover.rejoin()
    assert (mover.update.is_jump, mover.update.view) == (True, host_of(other)._table.game.view(seat))
    assert other.update.seats[seat].is_person


def test_a_deserted_game_waits_with_its_clock_and_is_closed_in_the_end(fake_server):
    (ana,) = table_of(fake_server, 1, game_seconds=60)
    ana.drop()
    fake_server.wait(600, 50)
    ana.rejoin()
    assert (ana.update.number, ana.latest[Clocks].game.left) == (0, 60)
    ana.drop()
    fake_server.wait(MAX_DESERTED_SECONDS["playing"] + 1000, 1000)
    fake_server.restart()
    assert ana.rejoin() == DenialReason.NO_SUCH_TABLE


def test_a_seat_opened_twice_goes_to_the_later_window(fake_server):
    ana, _bo = table_of(fake_server)
    assert fake_server.visitor().say(JoinTable("Ana", ana.lobby.code, ana.lobby.token)) is None
    assert (ana.received[-1], ana.say(Submit(0, 0, DRAW))) == (
        Denied(DenialReason.OPENED_ELSEWHERE),
        DenialReason.NOT_ALLOWED,
    )


def test_the_next_hand_waits_for_everyone_but_not_for_long(fake_server):
    ana, bo = table_of(fake_server, 2, 2, "points", rules={"target": 200, "joker_caught": "points"})
    bo.act = lambda act=bo.act: bo.update.view.outcome or act()
    fake_server.play(lambda: ana.update.view.outcome)
    ana.act()
    fake_server.wait(MAX_SCORES_SECONDS - 1)
    assert bo.update.view.hand_number == 1
    fake_server.wait(1)
    assert bo.update.view.hand_number == 2


def test_whoever_resigns_from_a_big_table_loses_the_seat_for_good(fake_server):
    ana, bo = table_of(fake_server, 2, 3)
    assert (ana.say(Resign(0)), ana.rejoin()) == (DenialReason.RESIGNED, DenialReason.ALREADY_PLAYING)
    fake_server.play(lambda: bo.update.result)
    bo.say(Rematch())
    assert [seat.name for seat in bo.update.seats if seat.is_person] == ["Bo"]


def test_a_rematch_begins_when_all_have_asked_or_the_owner_tires_of_waiting(fake_server):
    ana, bo = table_of(fake_server)
    for starter in (lambda: bo.say(Rematch()), lambda: ana.say(Start())):
        fake_server.play(lambda: ana.update.result)
        ana.say(Rematch())
        assert (ana.lobby.state, [sitter.is_keen for sitter in bo.lobby.sitters]) == ("over", [True, False])
        starter()
        assert (ana.update.number, ana.update.result) == (0, None)
    assert (bo.received[-1], ana.update.seats[1].level) == (Denied(DenialReason.LEFT_BEHIND), "normal")


def test_strangers_waiting_for_the_same_game_are_seated_together(fake_server):
    games = ("checkup", "points", "checkup", "points")
    visitors = [fake_server.visitor(name) for name in "ABCD"]
    for visitor, game in zip(visitors, games, strict=True):
        visitor.say(PlayAnyone(visitor.name, game))
    assert [visitor.lobby.state for visitor in visitors] == ["waiting", "playing"] * 2
    fake_server.wait(WAIT_FOR_MORE_SECONDS)
    assert [seat.name for seat in visitors[0].update.seats] == ["A", "C", "Tama", "Ada"]
    assert fake_server.visitor().say(PlayAnyone("E", "snap")) == DenialReason.BAD_TERMS


def test_emotes_reach_the_table_but_not_in_a_flood(fake_server):
    ana, bo = table_of(fake_server)
    for _ in range(5):
        bo.say(Emote("oops"))
    assert [each for each in ana.received if isinstance(each, Emoted)] == [Emoted(1, "oops")]


def test_lobbies_and_games_go_on_after_a_restart_at_any_move(fake_server):
    ana, bo = lobby_of(fake_server, 2, 3, "checkup", game_seconds=600)
    fake_server.restart()
    assert (bo.rejoin(), ana.rejoin(), ana.say(Start())) == (None,) * 3
    while not ana.update.result:
        number = ana.update.number
        fake_server.play(lambda: ana.update.number > number)  # noqa: B023
        before = [(each.update.number, each.update.view, each.update.result) for each in (ana, bo)]
        fake_server.restart()
        assert (ana.rejoin(), bo.rejoin()) == (None, None)
        assert [(each.update.number, each.update.view, each.update.result) for each in (ana, bo)] == before
    assert ana.latest[Clocks].game.left < 595


def test_limits_on_tables_and_on_guesses_at_codes():
    fake_server = FakeServer(limits=Limits(tables=3, tables_per_address=2, guesses=(3, 1)))
    opening = OpenTable("Ana", Terms("colours"), 8)
    addresses = ("192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3")
    assert [fake_server.visitor(address=each).say(opening) for each in addresses] == [
        None,
        None,
        DenialReason.TOO_MANY_TABLES,
        None,
        DenialReason.TOO_MANY_TABLES,
    ]
    owner, guesser = fake_server.visitors[0], fake_server.visitor(address="192.0.2.1")
    assert [guesser.join(owner.lobby.code) for _ in range(5)] == [None] * 5
    assert [guesser.join(code) for code in ("A", "B", "C", owner.lobby.code)] == [
        DenialReason.NO_SUCH_TABLE
    ] * 3 + [DenialReason.TOO_MANY_GUESSES]
    assert (owner.rejoin(), fake_server.visitor(address="192.0.2.9").join(owner.lobby.code)) == (None, None)
    fake_server.wait(1)
    assert guesser.join(owner.lobby.code) is None


def test_a_players_own_server_takes_guests_but_opens_no_tables_for_them():
    fake_server = FakeServer(host_address="0.0.0.0")
    (ana,), friend = lobby_of(fake_server, 1), fake_server.visitor(address="192.0.2.1")
    assert (friend.say(OpenTable("Bo", Terms("colours"), 2)), friend.sign_in()) == (
        DenialReason.NOT_ALLOWED,
        DenialReason.NO_ACCOUNTS,
    )
    assert friend.join(ana.lobby.code) is None


def test_a_fault_at_one_table_closes_only_that(fake_server):
    (ana,), (bo,) = table_of(fake_server, 1), table_of(fake_server, 1)
    ana.room.game.tick = lambda: 1 / 0
    fake_server.play(lambda: bo.update.result)
    assert ana.received[-1] == Denied(DenialReason.TABLE_CLOSED)


def test_a_resignation_does_not_end_the_game_of_someone_who_has_only_dropped(fake_server):
    ana, bo = table_of(fake_server, 2, 4)
    bo.drop()
    ana.say(Resign(0))
    bo.rejoin()
    assert (bo.update.result, bo.lobby.state) == (None, "playing")


def test_a_table_given_up_long_ago_does_not_live_again_at_each_start(fake_server):
    (ana,) = table_of(fake_server, 1)
    fake_server.now += 2 * STALE_AFTER_SECONDS
    fake_server.restart()
    fake_server.wait(0.5)
    assert ana.rejoin() == DenialReason.NO_SUCH_TABLE


def test_a_refused_join_changes_nothing_and_passers_by_leave_no_trace(fake_server):
    (ana,), (bo,) = table_of(fake_server, 1), lobby_of(fake_server, 1)
    room = bo.room
    assert (bo.join(ana.lobby.code), bo.room) == (DenialReason.ALREADY_PLAYING, room)
    fake_server.play(lambda: ana.update.result)
    for _ in range(5):
        bo.join(ana.lobby.code)
        bo.say(Leave())
    assert len(ana.room.data.members) == 1


def test_when_both_people_resign_neither_wins(fake_server):
    ana, bo = table_of(fake_server, 2, 3)
    ana.say(Resign(0))
    bo.say(Resign(1))
    assert (bo.update.result.winners, bo.update.resigned) == ((2,), (0, 1))


def test_a_host_who_listens_on_one_address_of_their_network_can_open_a_table():
    fake_server, opening = FakeServer(host_address="192.0.2.7"), OpenTable("Ana", Terms("colours"), 2)
    assert [fake_server.visitor(address=each).say(opening) for each in ("192.0.2.7", "192.0.2.8")] == [
        None,
        DenialReason.NOT_ALLOWED,
    ]
