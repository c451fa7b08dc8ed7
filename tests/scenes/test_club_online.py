"""A club's cup in the window, with a real server on loopback and members who have no window."""

import time
from functools import partial
from pathlib import Path

import pygame
import pytest
from argon2 import PasswordHasher

from lastcard_gui.net.event_messages import (
    AboutEvent,
    AwardWalkover,
    ChangePassword,
    EnterByCode,
    ExtendRound,
    NewEvent,
    RemoveEntrant,
    SignIn,
)
from lastcard_gui.net.features import CLUBS, FEATURES
from lastcard_gui.text.club import deadline_words, time_left_words
from lastcard_gui.text.i18n import ENGLISH
from lastcard_gui.text.local import _
from lastcard_gui.tournaments.tournament import Terms
from tests.net.sockets import HeadlessClient, listening, until
from tests.scenes.screens import at_menu, at_result, fill_in, press, text_boxes
from tests.scenes.test_languages import check_translated, visit

PASSWORD = "open sesame"


class Club:
    def __init__(self, address, folder):
        self.address, self._folder = address, folder
        self.members = {}

    def register(self, *names):
        for name in names:
            self.members[name] = HeadlessClient(self.address, SignIn(name, PASSWORD, True), self._folder)
        until(lambda: all(each.events for each in self.members.values()), *self.members.values())
        return [self.members[name] for name in names]

    def wait(self, player, condition):
        until(lambda: (player.wait(0.1), condition())[1], *self.members.values(), seconds=20)

    def wait_for(self, player, button):
        self.wait(player, lambda: _(button) in player.button_words)

    def sign_in(self, player):
        press(player, _("Play online"), _("Tournaments"), _("Register"))
        for box in (2, 3):
            fill_in(player, box, PASSWORD)
        player.key(pygame.K_RETURN)
        self.wait_for(player, "Sign out")

    def set_up(self, organiser, kind="league", *others):
        """Returns the event, which is private, once the others have entered."""
        organiser.send(NewEvent(kind, Terms("eights"), 60, "Winter", is_private=True))
        until(organiser.event_views, organiser)
        (event,) = organiser.event_views()
        self.enter(event.listing.code, *others)
        return event

    def enter(self, code, *members):
        for each in members:
            each.send(EnterByCode(code))
            until(each.event_views, each)

    def join(self, player, code):
        player.press(_("Join by code"))
        player.type(code)
        player.key(pygame.K_RETURN)
        self.wait_for(player, "Withdraw")


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.setattr("argon2.PasswordHasher", partial(PasswordHasher, 1, 8, 1))  # the cheapest hashes
    with listening() as server:
        club = Club(server.address, tmp_path)
        yield club
        for each in club.members.values():
            each.close()


@pytest.fixture
def ana(start, reader, club):
    player = start(server=club.address.url(), names=["Ana"], game="eights", opponents=1)
    club.sign_in(player)
    return player


@pytest.fixture
def league(ana, club):
    """A league of four that Bo has begun, with Ana's rival in its first round."""
    bo, *others = club.register("Bo", "Cy", "Di")
    event = club.set_up(bo, "league", *others)
    club.join(ana, event.listing.code)
    bo.send(AboutEvent(event.id, "begin"))
    club.wait_for(ana, "Play my match")
    return event.id, ana.scene.event.rival_seat.name


@pytest.mark.parametrize(
    ("minutes", "words"),
    [
        (0, "1 minute"),
        (60, "1 hour"),
        (61, "1 hour 1 minute"),
        (2879, "47 hours 59 minutes"),
        (3000, "2 days 2 hours"),
    ],
)
def test_the_time_left_is_not_rounded_up_to_a_larger_unit(minutes, words):
    assert time_left_words(ENGLISH, 60 * minutes) == words


def test_a_deadline_is_given_in_local_time(monkeypatch):
    monkeypatch.setattr("time.time", lambda: time.mktime((2027, 3, 1, 23, 30, 0, 0, 0, -1)))
    assert [deadline_words(ENGLISH, 60 * minutes) for minutes in (10, 60, 1500)] == [
        "today at 23:40 (in 10 minutes)",
        "tomorrow at 00:30 (in 1 hour)",
        "on 3 Mar 2027 at 00:30 (in 25 hours)",
    ]


@pytest.mark.slow
def test_a_cup_is_set_up_played_and_exported(ana, club, on_screen):
    press(ana, "New cup")
    fill_in(ana, 0, "Winter Cup")
    ana.press("Only by code", "Who can enter")
    ana.press("Set it up")
    club.wait_for(ana, "Copy the code")
    assert {"Winter Cup", "Crazy Eights cup"} <= {*on_screen(ana).splitlines()}
    ana.press("Copy the code")
    members = club.register("Bo", "Cy", "Di", "Ed")
    assert not any(each.event_views() for each in members)
    club.enter(pygame.scrap.get_text(), *members)
    club.wait_for(ana, "Remove Ed")
    press(ana, "Remove Ed", "Remove")
    club.wait(ana, lambda: "Remove Ed" not in ana.button_words)
    ana.press("Begin")
    club.wait_for(ana, "Organise")

    press(ana, "Organise")
    ana.press("+ 1 hour", "Extend the round")
    ana.press("Extend it")
    club.wait(ana, lambda: "(in 1 hour 10 minutes)" in on_screen(ana))
    event = ana.scene.event
    other = next(match for match in event.tournament.due if match is not event.match)
    finalist, loser = (seat.name for seat in event.tournament.seats(other))
    ana.press(f"{finalist} wins", f"{finalist} – {loser}")
    press(ana, "Award it", "Back")

    for name in (event.rival_seat.name, finalist):
        club.wait(ana, lambda: f"You play {name}" in on_screen(ana))  # noqa: B023
        ana.press("Play my match")
        club.wait(ana, lambda: f"Waiting for {name}" in on_screen(ana))  # noqa: B023
        assert "The round closes to" in on_screen(ana)
        rival = club.members[name]
        rival.send(AboutEvent(event.id, "play"))
        club.wait(ana, lambda: ana.at_table and rival.update)  # noqa: B023
        rival.table.resign(rival.update.seat)
        club.wait(ana, lambda: at_result(ana))
        ana.press("Back to the tournament")
    club.wait(ana, lambda: "Won by Ana" in on_screen(ana))
    press(ana, "Standings", "Export as CSV")
    with Path(ana.message).open(encoding="utf-8-sig") as file:
        assert [line.split(",")[1] for line in file][1:3] == ["Ana", finalist]
    press(ana, "Carry on", "Back")
    assert {"Winter Cup", "You won"} <= {*on_screen(ana).splitlines()}


@pytest.mark.slow
def test_a_waiting_rival_is_announced_at_a_table_and_offered_at_the_menu(ana, club, league, on_screen):
    event_id, name = league
    press(ana, "Back", "Back", "Back")
    ana.wait(8)
    assert at_menu(ana) and ana.shell.idle_seconds() == float("inf")
    ana.press("Play Crazy Eights")
    sounds = []
    ana.shell.audio.play = sounds.append
    club.members[name].send(AboutEvent(event_id, "play"))
    club.wait(ana, lambda: ana.notice)
    assert (ana.notice, ana.at_table, "call" in sounds) == (f"Winter: {name} is waiting for you", True, True)
    press(ana, "Pause (Esc)", "Save and leave")
    club.wait_for(ana, "Play my match")
    assert f"{name} is waiting for you" in on_screen(ana)
    club.members[name].leave_table()
    club.wait(ana, lambda: at_menu(ana))
    club.members[name].send(AboutEvent(event_id, "play"))
    club.wait_for(ana, "Play my match")
    assert sounds.count("call") == 1
    ana.press("Play my match")
    club.wait(ana, lambda: ana.at_table)
    assert {*ana.table.names} == {"Ana", name}


@pytest.mark.slow
def test_whoever_the_organiser_affects_is_told_once(ana, club, league):
    (event_id, name), bo = league, club.members["Bo"]
    bo.send(ExtendRound(event_id, 0, 10))
    club.wait(ana, lambda: ana.notice == "Winter: The organiser has extended this round.")
    ana.press("Play my match")
    club.members[name].send(AboutEvent(event_id, "play"))
    club.wait(ana, lambda: ana.at_table)
    bo.send(AwardWalkover(event_id, 0, name))
    club.wait_for(ana, "Carry on")
    assert ana.message.startswith(f"Your match against {name} counts as lost.")
    press(ana, "Carry on", "Back", "Back", "Back")
    bo.send(RemoveEntrant(event_id, "Ana"))
    club.wait_for(ana, "Carry on")
    assert ana.message == "The organiser has removed you from the tournament."
    ana.press("Carry on")
    assert at_menu(ana)


@pytest.mark.slow
def test_an_entrant_sees_the_organisers_walkover_and_can_withdraw(ana, club, league, on_screen):
    event = ana.scene.event
    other = next(match for match in event.tournament.due if match is not event.match)
    club.members["Bo"].send(AwardWalkover(event.id, 0, event.tournament.seats(other)[0].name))
    ana.press("Rounds")
    club.wait(ana, lambda: "Organiser’s walkover" in on_screen(ana))
    press(ana, "Withdraw", "Withdraw", "Standings")
    club.wait(ana, lambda: "You are out" in on_screen(ana))
    assert ("Withdrawn" in on_screen(ana), "Withdraw" in ana.button_words) == (True, False)


@pytest.mark.slow
def test_a_wrong_code_is_explained_and_a_pasted_one_works_in_any_case(ana, club, on_screen):
    code = club.set_up(*club.register("Bo")).listing.code
    ana.press("Join by code")
    for typed, answer in (("abc", "six letters and digits"), ("000000", "no tournament with that code")):
        ana.type(typed)
        ana.press("Join")
        club.wait(ana, lambda: answer in on_screen(ana))  # noqa: B023
    pygame.scrap.put_text(f" {code[:3]}-{code[3:]}\n".lower())
    ana.key(pygame.K_v, pygame.KMOD_CTRL)
    ana.key(pygame.K_RETURN)
    club.wait(ana, lambda: "Waiting for Bo to start" in on_screen(ana))


@pytest.mark.slow
def test_a_password_is_changed_and_a_change_elsewhere_signs_the_window_out(ana, club, on_screen, tmp_path):
    def change(*passwords):
        for box, password in enumerate(passwords):
            fill_in(ana, box, "")
            ana.key(pygame.K_a, pygame.KMOD_CTRL)
            ana.type(password)
        ana.key(pygame.K_RETURN)

    ana.press("Change password")
    assert [box.is_text_hidden for box in text_boxes(ana)] == [True] * 3
    change(PASSWORD, "new secret", "new secert")
    assert "not the same" in on_screen(ana)
    change("a wrong one", "new secret", "new secret")
    club.wait(ana, lambda: "isn’t your current password" in on_screen(ana))
    change(PASSWORD, "new secret", "new secret")
    club.wait(ana, lambda: ana.notice == "Your password has been changed.")
    assert [each.password for each in ana.scene.session.link.greetings] == ["new secret"]

    press(ana, "Back", "Back")
    elsewhere = club.members["Ana"] = HeadlessClient(club.address, SignIn("Ana", "new secret"), tmp_path)
    until(lambda: elsewhere.events, elsewhere)
    elsewhere.ask(ChangePassword("new secret", "newer secret"))
    club.wait(ana, lambda: "signed out" in ana.notice)
    press(ana, "Play online", "Tournaments")
    assert "Whoever runs the server can reset it" in on_screen(ana)


@pytest.mark.slow
def test_a_server_without_clubs_offers_only_what_it_has(start, club, on_screen, monkeypatch):
    monkeypatch.setattr("lastcard_gui.net.client.link.FEATURES", FEATURES - {CLUBS})
    player = start(server=club.address.url(), names=["Ana"])
    club.sign_in(player)
    assert {"New cup", "Join by code"} & {*player.button_words} == set()
    assert "older version" in player.button("Change password").why_not()
    player.press("New league")
    assert "no cups, names or codes" in on_screen(player)
    player.press("Set it up")
    club.wait_for(player, "Begin")
    assert "Call it off" not in player.button_words


@pytest.mark.slow
@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("es", 125)])
def test_the_clubs_screens_can_be_read(start, reader, club, language, text_size):
    def look_once_there_is(button):
        club.wait_for(player, button)
        reader.look_at(player)

    names = [f"Wiremu Maximiliano {letter}" for letter in "ABCDEFGH"]
    player = start(server=club.address.url(), names=names[:1], language=language, text_size=text_size)
    club.sign_in(player)
    visit(player, reader, "Change password", "Change it", "Back", "Join by code", "Join", "Cancel", "New cup")
    fill_in(player, 0, "Campeonato de invierno del Club")
    player.press(_("Only by code"), _("Who can enter"))
    player.press(_("Set it up"))
    look_once_there_is("Begin")
    event = player.scene.event
    club.enter(event.listing.code, *club.register(*names[1:]))
    club.wait(player, lambda: len(player.scene.event.tournament.entrants) == len(names))
    visit(player, reader, "Call it off", "No, go back", "Begin")
    look_once_there_is("Organise")
    visit(player, reader, "Organise", "Entrants", "Back", "Play my match")
    look_once_there_is("How to play")
    visit(player, reader, "Back")
    rival = club.members[player.scene.event.rival_seat.name]
    visit(player, reader, "Back")
    rival.send(AboutEvent(event.id, "play"))
    look_once_there_is("Not now")
    visit(player, reader, "Not now", "Open", "Back", "Back", "Tournaments", "Sign out")
    assert sorted(reader.faults) == []
    check_translated(reader, language)
