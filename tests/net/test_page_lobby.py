"""What a page is told before and between games."""

import random
import runpy
from pathlib import Path

import pytest
from msgspec.structs import replace

from lastcard_gui.engine.games import GAMES
from lastcard_gui.net.browser.messages import (
    Invite,
    Ping,
    Pong,
    Practise,
    Problem,
    Remark,
    Room,
    Said,
    Table,
    Welcome,
)
from lastcard_gui.net.protocol import (
    DenialReason,
    Denied,
    Emote,
    JoinTable,
    Lobby,
    LobbyPlayer,
    LookAtTable,
    PlayAnyone,
)
from lastcard_gui.tournaments.tournament import Terms
from tests.net.own_games import own
from tests.net.pages import play_to_the_end

from .pages import Site

MARKUP = "<b>{0}</b>&{name}"


def choice(page, key, label):
    (setting,) = [each for each in page.room.settings if each.key == key]
    return next(each for each in setting.choices if each.label == label)


@pytest.mark.parametrize(
    ("wanted", "easy"), [("es-AR", "Fácil"), ("ES", "Fácil"), ("fr", "Easy"), ("", "Easy")]
)
def test_the_welcome_is_in_the_nearest_language(wanted, easy):
    page = Site().page(wanted)
    assert page.latest(Welcome).levels[0].name == easy
    assert [game.id for game in page.latest(Welcome).games] == [*GAMES]
    assert page.send(Ping()) == [Pong()]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_practice_begins_at_once_with_as_many_computers_as_are_offered(game):
    page = Site().page()
    page.send(Practise("Ann", game.id, game.seats[-1] - 1, "easy"))
    assert [seat.is_computer for seat in page.table.seats] == [False] + [True] * (game.seats[-1] - 1)
    assert {each.state for each in page.heard if isinstance(each, Room)} == {"playing"}


@pytest.mark.parametrize(
    "request_", [Practise("A", "chess", 1), Practise("A", "lastcard", 0), Practise("A", "lastcard", 99)]
)
def test_impossible_practice_does_not_start_the_table_at_which_the_page_sits(request_):
    (owner,) = Site().friends(Terms("lastcard"), 2, ["Ann"])
    (problem,) = owner.send(request_)
    assert (problem.why, problem.is_unseated, owner.room.state) == ("bad_terms", False, "waiting")


@pytest.mark.parametrize("request_", [Practise("Ann", "lastcard", 1), PlayAnyone("Ann", "lastcard")])
def test_a_server_that_opens_no_tables_opens_none(request_):
    site = Site()
    (problem,) = site.page(opens_tables=False).send(request_)
    assert problem.why == "not_allowed"
    assert not site.server.rooms


def test_every_reason_for_a_denial_has_words():
    page = Site().page()
    for why in DenialReason:
        page.session.tell(Denied(why))
    vague = [each.why for each in page.heard[1:] if "didn’t understand" in each.words]
    assert vague == ["malformed"]


def test_the_owner_changes_the_game_a_rule_and_a_clock_and_removes_a_guest():
    owner, guest = Site().friends(Terms("lastcard"), 3, languages=("en",))
    assert not (guest.room.settings or guest.room.buttons or any(each.remove for each in guest.room.players))
    version = guest.room.rules_version
    owner.press(choice(owner, "game", "Wild Four"))
    assert (guest.room.title, guest.latest(Remark).words) == ("Wild Four", "The game is now Wild Four.")
    owner.press(choice(owner, "rule.jump_in", "On"))
    owner.press(choice(owner, "turn_seconds", "10 s"))
    owner.press(choice(owner, "seats", "5"))
    assert (guest.room.terms, guest.room.seats) == (("Jumping in: On", "Turn clock: 10 s"), 5)
    assert choice(owner, "rule.jump_in", "On").is_on
    assert guest.room.rules_version != version

    owner.press(owner.room.players[1].remove)
    assert (guest.latest(Problem).why, guest.latest(Problem).is_unseated) == ("removed", True)
    assert len(owner.room.players) == 1


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_choice_that_is_open_takes_effect(game):
    owner, _guest = Site().friends(Terms(game), 2)
    for key in [setting.key for setting in reversed(owner.room.settings)]:
        for setting in [each for each in owner.room.settings if each.key == key]:
            for button in [each for each in setting.choices if not (each.why_not or each.is_on)]:
                owner.press(button)
                assert not owner.latest(Problem)
                assert choice(owner, key, button.label).is_on


def test_a_name_full_of_markup_stays_as_it_was_typed():
    owner, guest = Site().friends(Terms("wildfour"), 2, ["Ann", MARKUP])
    assert owner.room.players[1].remove.label == f"Remove {MARKUP}"
    owner.press("start")
    assert owner.table.seats[1].name == MARKUP
    assert owner.table.seats[1].catch.label == f"Catch {MARKUP}"
    guest.send(Emote("oops"))
    assert owner.latest(Said) == Said(1, "oops", "Oops!")
    guest.press("resign")
    assert owner.table.outcome.words == f"{MARKUP} resigned"


def test_a_page_that_returns_has_its_hand_and_the_log():
    site = Site()
    owner, guest = site.friends(Terms("lastcard"), 2, languages=("en",))
    owner.press("start")
    site.server.disconnect(guest.guest, site.now)
    assert owner.table.seats[1].is_away
    again = site.page()
    again.send(JoinTable("Bob", guest.room.code, guest.room.token))
    assert (again.table.is_fresh, again.table.hand, again.room.shows_table) == (True, guest.table.hand, True)
    assert "dealt" in again.table.happenings[0].line
    assert owner.table.happenings[-1].line == "Bob is back"


def test_a_games_night_is_started_and_paused_from_the_big_screen():
    page = Site().page()
    sitters = (LobbyPlayer("Ann", False, True), LobbyPlayer("Bob", True, True))
    lobby = Lobby("CODE", "t", "night", "waiting", Terms("lastcard"), 2, "easy", sitters, 1, None, None)
    page.session.tell(lobby)
    assert (page.room.status, page.room.buttons, page.room.settings) == (
        "The game starts from the big screen.",
        (),
        (),
    )
    page.session.tell(replace(lobby, state="over"))
    assert page.room.status == "Waiting for the others"
    page.session.tell(replace(lobby, is_late=True))
    assert [each.claim for each in page.room.players] == ["I am Ann", ""]
    page.session.tell(replace(lobby, state="playing", is_paused=True))
    assert page.room.paused == "The game is paused on the big screen."


def test_the_page_s_types_are_those_of_the_messages():
    """If this fails, run build/make_page_messages.py."""
    maker = runpy.run_path(str(Path(__file__).parents[2] / "build" / "make_page_messages.py"))
    assert maker["TARGET"].read_text(encoding="utf-8") == maker["script"]()


def test_a_look_at_a_table_takes_no_seat_and_a_wrong_code_is_a_guess():
    site = Site()
    ann, _bob = site.friends(own('name = "Ours"\npack = "spanish"'), 3)
    visitor = site.page()
    (glimpse,) = visitor.send(LookAtTable(ann.room.code.lower()))
    assert (glimpse.title, [each.name for each in glimpse.players]) == ("Ours", ["Ann", "Bob"])
    assert glimpse.taken_faces == tuple(each.face for each in ann.room.players)
    assert visitor.room is None

    visitor.guest.address = "192.0.2.1"
    reasons = [visitor.send(LookAtTable("AAAAAA"))[0].why for _ in range(200)]
    assert (reasons[0], reasons[-1]) == ("no_such_table", "too_many_guesses")


@pytest.mark.parametrize("game", GAMES)
def test_a_page_opens_a_table_for_friends_only_on_a_public_server(game):
    site = Site()
    owner, guest = site.page(), site.page(opens_tables=False)
    owner.send(Invite("Ann", game))
    assert (owner.room.kind, owner.room.state, owner.room.players[0].is_owner) == ("friends", "waiting", True)
    assert guest.send(Invite("Bob", game))[0].why == "not_allowed"
    assert owner.send(Invite("Ann", "chess"))[0].why == "bad_terms"


def test_the_log_and_the_result_call_their_reader_you():
    site = Site()
    ann, bob = site.friends(Terms("lastcard"), 2, languages=("en", "en"))
    ann.press("start")
    play_to_the_end(site, [ann, bob], random.Random(1))
    for page, name, rival in ((ann, "Ann", "Bob"), (bob, "Bob", "Ann")):
        tables = [each for each in page.heard if isinstance(each, Table)]
        told = " ".join(each.line for table in tables for each in table.happenings)
        assert "You " in told
        assert rival in told
        assert name not in told + page.table.outcome.words + page.table.prompt.words
