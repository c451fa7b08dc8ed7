from msgspec.structs import replace

from lastcard_gui.host.record import Seat
from lastcard_gui.net.client.remote import RemoteConnection
from lastcard_gui.net.protocol import (
    AboutEvent,
    Events,
    JoinTable,
    Leave,
    NewKnockout,
    OpenTable,
    SignIn,
    Start,
)
from lastcard_gui.text.cast import ANIMALS, faces_for
from lastcard_gui.tournaments.tournament import Terms


def table_with(fake_server, guests_face):
    ana, ada = fake_server.visitor("Ana"), fake_server.visitor("Ada")
    ana.say(OpenTable("Ana", Terms("colours"), 3, face="frog"))
    ada.say(JoinTable("Ada", ana.lobby.code, face=guests_face))
    ana.say(Start())
    return ana, ada


def test_everyone_sees_the_chosen_faces_even_after_a_restart(fake_server):
    ana, _ada = table_with(fake_server, "dog")
    fake_server.restart()
    ana.rejoin()
    assert [player.face for player in ana.lobby.sitters] == ["frog", "dog"]
    assert faces_for(ana.update.seats) == ["frog", "dog", "tama"]


def test_an_unknown_face_is_not_passed_on(fake_server):
    ana, _ada = table_with(fake_server, "../../secret")
    assert not any(b"secret" in data for data in ana.sent)
    assert ana.update.seats[1].face in ANIMALS


def test_a_person_with_a_characters_name_keeps_their_face_while_away(fake_server):
    ana, ada = table_with(fake_server, "")
    before = faces_for(ana.update.seats)
    ada.say(Leave())
    assert not ana.update.seats[1].is_person
    assert faces_for(ana.update.seats) == before


def test_a_client_keeps_only_faces_that_it_knows(fake_server):
    ana, _ada = table_with(fake_server, "")
    remote = RemoteConnection(0, lambda message: None, lambda: None)
    seats = (Seat("Ana", face="frog"), Seat("Ada", face="../x"), Seat("Tama", "easy"))
    remote.receive(replace(ana.update, seats=seats), 0)
    assert [seat.face for seat in remote.advance(0)[0].seats] == ["frog", "", ""]


def test_a_face_goes_with_its_player_into_a_tournament(fake_server):
    ana = fake_server.visitor("Ana")
    ana.say(SignIn("Ana", "open sesame", True, "cat"))
    fake_server.play(until=lambda: Events in ana.latest)
    ana.say(NewKnockout("colours", 3))
    fake_server.wait(1)
    knockout = ana.latest[Events].listings[0].tournament
    ana.say(AboutEvent(knockout.id, "play"))
    assert (knockout.entrants[0].face, ana.lobby.sitters[0].face) == ("cat", "cat")
