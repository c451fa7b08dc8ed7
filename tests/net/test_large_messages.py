"""Features and game files over real sockets."""

import json
import threading
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from lastcard_gui.engine.files.read import MAX_BYTES
from lastcard_gui.net.addresses import Address
from lastcard_gui.net.client.link import Fault
from lastcard_gui.net.features import FEATURES
from lastcard_gui.net.protocol import JoinTable, OpenTable, PlayAnyone, Start
from lastcard_gui.net.server.hosting import Hosting
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.storage.games.library import Library
from lastcard_gui.tournaments.tournament import Terms
from tests.net.own_games import BACH, OWN_ID, own, padded
from tests.net.sockets import HeadlessClient, until

TOO_BIG = 1009


@pytest.fixture
def hosting(home):
    hosting = Hosting("127.0.0.1", Library(), 0)
    yield hosting
    hosting.stop()
    hosting.wait_until_stopped()


def opening(text, game=OWN_ID, name="Ana"):
    return {"type": "OpenTable", "name": name, "terms": {"game": game, "game_file": text}, "seats": 2}


def answers(hosting, features, request):
    """The server's `Hello`, and then the type of its answer or the code with which it hangs up."""
    with connect(f"{hosting.address.url('ws')}/", proxy=None) as connection:
        connection.send(json.dumps({"type": "Hello", "version": 1, "features": [*features]}))
        hello = json.loads(connection.recv(5))
        try:
            connection.send(json.dumps(request))
            return hello, json.loads(connection.recv(5))["type"]
        except ConnectionClosed as closed:
            return hello, closed.rcvd.code


def test_the_server_answers_with_the_features_that_both_have(hosting):
    hello, request = {"type": "Hello", "version": 1}, opening(BACH)
    assert answers(hosting, [], request) == (hello, "Denied")
    assert answers(hosting, ["telepathy", *FEATURES], request) == (
        hello | {"features": sorted(FEATURES)},
        "OwnGame",
    )


def test_only_a_games_file_may_make_a_message_large(hosting):
    long = "x" * Limits.message_bytes
    assert answers(hosting, FEATURES, opening(padded(MAX_BYTES, "é")))[1] == "OwnGame"
    assert answers(hosting, FEATURES, opening(padded(MAX_BYTES + 1)))[1] == "Denied"
    for features, request in (
        ([], opening(padded(5000))),
        (FEATURES, opening(padded(5000), game="colours")),
        (FEATURES, opening(BACH, name=long)),
        (FEATURES, opening(padded(Limits.file_message_bytes))),
        (FEATURES, {"type": "Leave", "padding": long}),
        (FEATURES, [long]),
    ):
        assert answers(hosting, features, request)[1] == TOO_BIG


@pytest.mark.slow
def test_a_hosted_own_game_goes_on_when_the_host_starts_again(hosting, tmp_path):
    ana = HeadlessClient(hosting.address, OpenTable("Ana", own(padded(MAX_BYTES)), 2), tmp_path / "ana")
    until(lambda: ana.lobby, ana)
    bo = HeadlessClient(hosting.address, JoinTable("Bo", ana.lobby.code), tmp_path / "bo")
    until(lambda: bo.lobby, bo)
    ana.send(Start())
    until(lambda: ana.update and bo.update, ana, bo)
    hosting.stop()
    hosting.wait_until_stopped()
    again = Hosting("127.0.0.1", Library(), hosting.port)
    with closing(ana), closing(bo):
        until(lambda: again.connections == 2 and ana.link.is_up and bo.link.is_up, ana, bo)
        ana.is_playing = bo.is_playing = True
        until(lambda: bo.update.result, ana, bo)
    again.stop()
    again.wait_until_stopped()
    assert (bo.update.view.rules.variant.title, bo.errors) == ("Bach rules", [])


@pytest.mark.parametrize(
    ("request_", "is_sent"),
    [
        (OpenTable("Ana", Terms("lastcard", {"hand_size": 7, "packs": 2}), 6), True),
        (OpenTable("Ana", Terms("lastcard", {"hand_size": 7, "packs": 2}), 7), False),
        (OpenTable("Ana", Terms("lastcard", {"jump_in": True}), 2), False),
        (OpenTable("Ana", own(), 2), False),
        (PlayAnyone("Ana", "maumau"), False),
    ],
)
def test_a_server_with_no_features_is_asked_only_for_what_it_knows(tmp_path, request_, is_sent):
    requests = []

    def answer(connection):
        connection.recv()
        connection.send('{"type": "Hello", "version": 1}')
        for data in connection:
            requests.append(data)

    with serve(answer, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = Address("127.0.0.1", server.socket.getsockname()[1], False)
        with closing(HeadlessClient(address, request_, tmp_path)) as client:
            until(lambda: requests or client.errors, client)
    assert (len(requests), client.errors) == ((1, []) if is_sent else (0, [Fault.RULES_TOO_NEW]))
