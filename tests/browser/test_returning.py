"""The page gets its seat back. It is behind a proxy's path throughout."""

import pytest
from playwright.sync_api import expect

from tests.browser.relay import relayed
from tests.browser.visitor import button, friends_table, heading, players, sit_down
from tests.net.sockets import until

pytestmark = pytest.mark.browser

REFUSE_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});"""


@pytest.fixture
def relay(site):
    with relayed(site) as relay:
        yield relay


@pytest.fixture
def friend(site, tmp_path):
    with friends_table(site, tmp_path, seats=3) as friend:
        yield friend


def away(phone):
    return phone.get_by_role("complementary", name="Connection")


def test_a_turn_survives_a_reload_and_a_lost_connection(site, relay, phone, deal, tmp_path):
    deal("hearts-4 clubs-3 clubs-K", "hearts-7 spades-9 spades-K", top="hearts-9")
    seven = phone.get_by_role("button", name="7 of hearts")
    with friends_table(site, tmp_path) as friend:
        sit_down(phone, relay.site.url(friend.code), "Ana")
        friend.start()
        friend.is_playing = True
        until(lambda: friend.update.number == 1, friend)
        friend.is_playing = False
        expect(seven).to_be_visible()

        phone.reload()
        expect(seven).to_be_visible()

        relay.cut()
        expect(away(phone)).to_contain_text("Getting your seat back")
        expect(phone.locator("main")).to_have_attribute("inert", "")
        relay.is_down = False
        expect(away(phone)).to_be_hidden()
        seven.tap()
        until(lambda: friend.update.number == 2, friend)
        assert str(friend.update.view.top) == "hearts-7"


def test_a_socket_that_died_during_sleep_is_replaced_on_waking(relay, phone, friend):
    sit_down(phone, relay.site.url(friend.code), "Ana")
    relay.silence()
    friend.leave_table()
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(phone, "Start the game")).to_be_visible(timeout=12_000)  # sooner than an idle page checks
    expect(players(phone).locator("strong")).to_have_text(["Ana"])


def test_a_seat_survives_a_reload_where_storage_is_refused(relay, phone, friend):
    phone.add_init_script(REFUSE_STORAGE)
    sit_down(phone, relay.site.url(friend.code), "Ana")
    phone.reload()
    expect(players(phone).locator("strong")).to_have_text(["Host", "Ana"])
    assert phone.url == relay.site.url(friend.code)


def test_two_tabs_share_one_seat_without_fighting_over_it(site, relay, phone, friend):
    sit_down(phone, relay.site.url(friend.code), "Ana")
    other = phone.context.new_page()
    other.goto(phone.url)
    expect(heading(phone)).to_have_text("Your seat has been opened in another window.")
    button(phone, "Play here instead").tap()
    expect(heading(other)).to_have_text("Your seat has been opened in another window.")

    relay.silence()  # so the first tab is not told that the other takes the seat again
    other.reload()
    expect(players(other).locator("strong")).to_have_text(["Host", "Ana"])
    relay.cut()
    relay.is_down = False
    expect(heading(phone)).to_have_text("Your seat has been opened in another window.")
    expect(away(other)).to_be_hidden()
    expect(players(other)).to_be_visible()
