"""The ways to a seat: a link, a code, practice and strangers."""

import re

import pytest
from playwright.sync_api import expect

from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.sockets import SocketServer
from lastcard_gui.net.server.store import Store
from tests.browser.site import Site
from tests.browser.visitor import button, friends_table, heading, players, sit_down
from tests.net.sockets import listening

pytestmark = pytest.mark.browser

MARKUP = "<img src=x>{name}&lt"


def test_a_link_asks_for_a_name_and_a_face_and_remembers_them(site, phone, tmp_path):
    with friends_table(site, tmp_path) as friend:
        phone.goto(site.url(friend.code))
        phone.get_by_label("Your name").fill(MARKUP)
        phone.get_by_role("radio", name="Owl").tap()
        button(phone, "Sit down").tap()
        expect(players(phone)).to_contain_text(MARKUP)
        expect(heading(phone)).to_be_focused()
        friend.sees("Host", MARKUP)
        assert friend.lobby.sitters[1].face == "owl"
        assert phone.url == site.url(friend.code)

        button(phone, "Leave").tap()
        button(phone, "Stay here").tap()
        button(phone, "Leave").tap()
        button(phone.get_by_role("dialog"), "Leave").tap()
        friend.sees("Host")
        expect(button(phone, f"Playing as {MARKUP}")).to_be_visible()

        phone.goto(site.url(friend.code))
        expect(phone.get_by_label("Your name")).to_have_value(MARKUP)
        expect(phone.get_by_role("radio", name="Owl")).to_be_checked()


def test_a_code_is_typed_on_the_front_page_and_back_asks_before_leaving(site, phone, tmp_path):
    with friends_table(site, tmp_path) as friend:
        phone.goto(site.url())
        for typed, answer in (("abc", "a code of six letters"), ("AAAAAA", "no table with that code")):
            phone.get_by_label("Table code").fill(typed)
            button(phone, "Join").tap()
            expect(phone.get_by_role("alert")).to_contain_text(answer)
        phone.get_by_label("Table code").fill(f" {friend.code[:3]}-{friend.code[3:]}".lower())
        phone.keyboard.press("Enter")
        expect(players(phone)).to_contain_text("Host")
        assert phone.url == site.url(friend.code)

        phone.go_back()
        expect(phone.get_by_role("dialog", name="Leave the table?")).to_be_visible()
        assert phone.url == site.url(friend.code)


def test_practice_deals_the_chosen_game_and_can_be_left_and_resumed(site, phone):
    phone.goto(site.url())
    phone.get_by_role("button", name="All games").tap()
    expect(phone.get_by_role("dialog").get_by_role("listitem")).to_have_count(10)
    phone.get_by_role("button", name=re.compile("^Wild Four")).tap()
    button(phone, "Practise").tap()
    phone.get_by_role("radio", name="7").tap()
    phone.get_by_role("radio", name="Easy").tap()
    button(phone, "Deal the cards").tap()
    expect(phone).to_have_title("Wild Four")
    expect(phone.locator(".board .face")).to_have_count(8)

    link = phone.url
    phone.go_back()
    button(phone.get_by_role("dialog"), "Leave").tap()
    button(phone, "Back to your game of Wild Four").tap()
    expect(phone.locator(".board .face")).to_have_count(8)
    assert phone.url == link


def test_strangers_who_want_the_same_game_meet(site, new_phone):
    phones = new_phone(), new_phone()
    for phone, name in zip(phones, ("Ana", "Ben"), strict=True):
        phone.goto(site.url())
        phone.get_by_role("button", name="Playing as").tap()
        phone.get_by_label("Your name").fill(name)
        button(phone, "Done").tap()
        button(phone, "Play anyone").tap()
        expect(players(phone)).to_contain_text(name)
    for phone in phones:
        expect(players(phone)).to_contain_text(re.compile("Ana.*Ben"))
        expect(phone.get_by_role("timer")).to_have_text(re.compile(r"Starting in \d+ s"))


def test_a_full_table_says_so_and_can_be_tried_again(site, new_phone, tmp_path):
    first, second = new_phone(), new_phone()
    with friends_table(site, tmp_path) as friend:
        sit_down(first, site.url(friend.code), "Ana")
        second.goto(site.url(friend.code))
        button(second, "Sit down").tap()
        expect(heading(second)).to_have_text("That table is full.")
        friend.leave_table()
        expect(players(first)).not_to_contain_text("Host")
        button(second, "Try again").tap()
        expect(players(second)).to_contain_text("Ana")


def test_a_dead_link_says_so_at_once_and_a_friends_own_server_offers_only_to_join(phone):
    with listening(lambda: SocketServer(Store(None), Limits(), host_address="127.0.0.1")) as server:
        phone.goto(Site(server.address).url("AAAAAA"))
        expect(heading(phone)).to_contain_text("no table with that code")
        button(phone, "Join another table").tap()
        expect(phone.get_by_role("button")).to_have_text(["Join", re.compile("Playing as")])


def test_a_spanish_phone_is_spoken_to_in_spanish(site, new_phone, tmp_path):
    phone = new_phone(size=(360, 640), locale="es-AR")
    with friends_table(site, tmp_path) as friend:
        phone.goto(site.url(friend.code))
        expect(phone.locator("html")).to_have_attribute("lang", "es")
        phone.get_by_label("Su nombre").fill("Inés")
        phone.get_by_role("radio", name="Tortuga").tap()
        phone.keyboard.press("Enter")
        expect(phone.get_by_role("heading", name="Invite a sus amigos")).to_be_visible()
        expect(phone.get_by_role("status")).to_contain_text("Esperando")
