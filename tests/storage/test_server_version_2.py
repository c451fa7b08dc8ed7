"""A server's database that holds a private cup. Never regenerate it: every later version must open it."""

import shutil
from contextlib import closing
from pathlib import Path

from lastcard_gui.net.event_messages import AboutEvent, EnterByCode, Events
from lastcard_gui.net.protocol import DenialReason
from tests.net.clubs import member, news_of
from tests.net.fake_server import FakeServer


def test_it_opens_with_its_organiser_its_code_its_removal_and_its_news(tmp_path):
    path = Path(shutil.copy(Path(__file__).with_name("server-version-2.sqlite"), tmp_path))
    with closing(FakeServer(path)) as fake_server:
        names = "Organiser", "P0", "P1"
        organiser, removed, player = (member(fake_server, name, is_new=False) for name in names)
        (listing,) = organiser.latest[Events].listings
        cup = listing.tournament
        assert (cup.name, listing.organiser, listing.turned_up) == ("Winter", "Organiser", ("P2",))
        assert news_of(removed) == [("removed", "")]
        assert removed.say(EnterByCode("976Y3Q")) == DenialReason.BARRED
        player.say(AboutEvent(cup.id, "play"))
        assert player.lobby.rival == "P2"
