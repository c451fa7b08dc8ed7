"""Changing a password, and the operator's reset."""

import io
import sqlite3
import time
from contextlib import closing

import pytest

from lastcard_gui.cli import main
from lastcard_gui.net.event_messages import ChangePassword, NewKnockout, PasswordChanged, SignIn
from lastcard_gui.net.protocol import DenialReason, Denied, JoinTable, Leave
from lastcard_gui.net.server.accounts import hash_password
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.store import Store
from tests.net.clubs import Club, cheap_hashes, member  # noqa: F401

OLD, NEW = "open sesame", "open barley"


def works(fake_server, password, name="Ana"):
    return fake_server.visitor(name).sign_in(False, password) is None


def signs_in_by_seat(fake_server, lobby):
    visitor = fake_server.visitor()
    visitor.say(JoinTable("", lobby.code, lobby.token, sign_in=True))
    return visitor.guest.account is not None


@pytest.fixture
def reset(tmp_path, monkeypatch, capsys):
    """Runs the command. Returns its exit status and all that it printed."""

    def reset(name, typed, data=tmp_path / "server.sqlite"):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        try:
            status = main(["reset-password", name, "--data", str(data)])
        except SystemExit as exit:
            status = exit.code
        return status, "".join(capsys.readouterr())

    return reset


def test_a_change_needs_the_old_password_and_signs_the_other_connections_out(fake_server):
    ana, other = member(fake_server, "Ana"), member(fake_server, "Ana", is_new=False)
    assert [
        fake_server.visitor("Ana").say(ChangePassword(OLD, NEW)),
        ana.say(ChangePassword(NEW, NEW)),
        ana.say(ChangePassword(OLD, "short")),
    ] == [DenialReason.NOT_ALLOWED, DenialReason.WRONG_OLD_PASSWORD, DenialReason.SHORT_PASSWORD]
    assert (Denied in other.latest, ana.say(ChangePassword(OLD, NEW))) == (False, None)
    assert (ana.received[-1], other.received[-1]) == (
        PasswordChanged(),
        Denied(DenialReason.PASSWORD_CHANGED),
    )
    assert [each.say(NewKnockout("points", 3)) for each in (ana, other)] == [None, DenialReason.NOT_ALLOWED]
    fake_server.wait(0.5)
    assert other.tournaments == []
    fake_server.restart()
    assert (works(fake_server, OLD), works(fake_server, NEW)) == (False, True)


def test_the_old_password_cannot_be_guessed_at_for_long(fake_server):
    ana = member(fake_server, "Ana")
    answers = [ana.say(ChangePassword("a guess", NEW)) for _ in range(Limits.guesses[0])]
    assert answers[-2:] == [DenialReason.WRONG_OLD_PASSWORD, DenialReason.TOO_MANY_GUESSES]


def test_a_sign_in_that_a_change_overtakes_fails(fake_server):
    ana, late = member(fake_server, "Ana"), fake_server.visitor("Ana")
    late.join("ABC234")
    fake_server.server.handle(ana.guest, ChangePassword(OLD, NEW), fake_server.now)
    assert late.say(SignIn("Ana", OLD)) == DenialReason.WRONG_PASSWORD


@pytest.mark.parametrize("is_from_the_table", [False, True])
def test_a_seats_old_token_no_longer_signs_in_but_the_match_goes_on(fake_server, is_from_the_table):
    club = Club(fake_server, "cup", 3)
    seated, rival = club.sides(club.tournament.due[0])
    for player in (seated, rival):
        club.act(player, "play")
    before = seated.lobby
    changer = seated if is_from_the_table else member(fake_server, seated.name, is_new=False)
    club.say(changer, ChangePassword(OLD, NEW))
    assert (seated.room is not None, signs_in_by_seat(fake_server, before)) == (is_from_the_table, False)
    club.act(changer, "play")
    assert (changer.lobby.game_id, changer.lobby.state) == (before.game_id, "playing")
    fake_server.restart()
    assert [signs_in_by_seat(fake_server, each) for each in (before, changer.lobby)] == [False, True]


@pytest.mark.parametrize("is_running", [True, False])
def test_the_operator_resets_a_password_whether_or_not_the_server_runs(fake_server, reset, is_running):
    club = Club(fake_server, "cup", 3)
    player, _rival = club.sides(club.tournament.due[0])
    club.act(player, "play")
    if not is_running:
        fake_server.close()
    status, printed = reset(player.name.lower(), NEW + "\r\n")
    assert (status, player.name in printed, NEW in printed) == (0, True, False)
    if not is_running:
        fake_server.restart()
    fake_server.wait(0.5)
    assert (Denied(DenialReason.PASSWORD_CHANGED) in player.received) == is_running
    assert not signs_in_by_seat(fake_server, player.lobby)
    assert [works(fake_server, each, player.name) for each in (OLD, NEW)] == [False, True]


def test_with_no_password_given_one_is_made_up(fake_server, reset):
    member(fake_server, "Ana")
    first, second = (reset("Ana", "")[1].split()[-1] for _ in range(2))
    assert (works(fake_server, first), works(fake_server, second)) == (False, True)


def test_at_a_terminal_the_password_is_asked_for_twice(fake_server, reset, monkeypatch):
    member(fake_server, "Ana")
    terminal, typed = io.StringIO(), iter([NEW, "open barely", NEW, NEW])
    terminal.isatty = lambda: True
    monkeypatch.setattr("getpass.getpass", lambda _prompt: next(typed))
    assert ("differ" in reset("Ana", terminal)[1], works(fake_server, OLD)) == (True, True)
    assert (reset("Ana", terminal)[0], works(fake_server, NEW)) == (0, True)


@pytest.mark.parametrize(
    ("name", "typed", "file", "words"),
    [
        ("Bo", NEW, "server.sqlite", "nobody is registered as 'Bo'"),
        ("Ana", "short", "server.sqlite", "8 to 128 characters"),
        ("Ana", "open\x00sesame", "server.sqlite", "cannot be typed"),
        ("Ana", NEW, "missing.sqlite", "there is no database at"),
        ("Ana", NEW, "junk", "not a database"),
        ("Ana", NEW, "empty", "another program"),
    ],
)
def test_a_reset_that_fails_says_why_and_changes_nothing(
    fake_server, reset, tmp_path, name, typed, file, words
):
    member(fake_server, "Ana")
    (tmp_path / "junk").write_text("junk" * 99)
    (tmp_path / "empty").touch()
    files = {path: path.stat().st_size for path in tmp_path.iterdir()}
    status, printed = reset(name, typed, tmp_path / file)
    assert (status > 0, words in printed, printed.count("\n")) == (True, True, 1)
    assert ({path: path.stat().st_size for path in tmp_path.iterdir()}, works(fake_server, OLD)) == (
        files,
        True,
    )


def test_a_second_server_is_kept_out_and_so_is_the_released_one(fake_server, tmp_path):
    with pytest.raises(sqlite3.OperationalError, match="locked"):
        Store(tmp_path / "server.sqlite")
    with (
        closing(sqlite3.connect(tmp_path / "server.sqlite", timeout=0)) as released,
        pytest.raises(sqlite3.OperationalError, match="locked"),
    ):
        released.executescript("PRAGMA user_version; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")


@pytest.mark.parametrize(("password", "let_in"), [(OLD, 32), ("a guess", 0)])
def test_a_whole_club_can_sign_in_at_once_from_one_address_but_not_guess(fake_server, password, let_in):
    member(fake_server, "Ana")
    visitors = [fake_server.visitor("Ana", "192.0.2.99") for _ in range(32)]
    for visitor in visitors:
        visitor.say(Leave())  # which connects it
        fake_server.server.handle(visitor.guest, SignIn("Ana", password), fake_server.now)
    while not all(visitor.received for visitor in visitors):
        time.sleep(0.002)
        fake_server.server.tick(fake_server.now)
    assert sum(visitor.guest.account == "Ana" for visitor in visitors) == let_in
    checked = sum(each.received != [Denied(DenialReason.TOO_MANY_GUESSES)] for each in visitors)
    assert checked == (let_in or Limits.guesses[0])


def test_a_name_that_the_released_server_cut_short_still_signs_in_as_it_is_typed(fake_server, reset):
    kyaw = "\u1000\u103b\u1031\u102c\u103a"
    fake_server.store.add_account(kyaw[:3], hash_password(OLD))
    assert (works(fake_server, OLD, kyaw), reset(kyaw, NEW)[0]) == (True, 0)
