"""The lobby on the page, for a guest and for the table's owner."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import button, friends_table, heading, players, sit_down

pytestmark = pytest.mark.browser


def test_a_guest_sees_the_rules_and_can_pass_the_invitation_on(site, phone, tmp_path):
    with friends_table(site, tmp_path, seats=4, turn_seconds=20) as friend:
        sit_down(phone, site.url(friend.code), "Ana")
        expect(phone.get_by_role("status")).to_have_text("Waiting for Host to start")
        expect(players(phone)).to_contain_text("2 empty seats")
        expect(phone.get_by_role("region", name="Rules")).to_contain_text("20 s")
        expect(button(phone, "Change the game")).to_have_count(0)

        button(phone, "Copy the invitation").tap()
        expect(phone.get_by_role("alert")).to_be_visible()
        assert phone.evaluate("String(getSelection())").strip() == site.url(friend.code)

        button(phone, "How to play").tap()
        expect(phone.get_by_role("dialog", name="Rules")).to_contain_text(re.compile("pick.? ?up", re.I))
        phone.keyboard.press("Escape")
        expect(button(phone, "How to play")).to_be_focused()


def test_the_owner_changes_the_table_removes_a_guest_and_starts(site, new_phone, tmp_path):
    owner, guest = new_phone(), new_phone()
    with friends_table(site, tmp_path, seats=3) as friend:
        sit_down(owner, site.url(friend.code), "Ana")
        sit_down(guest, site.url(friend.code), "Ben")
        friend.leave_table()

        five = button(owner.get_by_role("group", name="Seats"), "5")
        five.press("Enter")
        expect(five).to_have_attribute("aria-pressed", "true")
        expect(five).to_be_focused()
        expect(players(guest)).to_contain_text("3 empty seats")

        button(owner, "Change the game").tap()
        owner.get_by_role("button", name=re.compile("^Wild Four")).tap()
        expect(heading(guest)).to_have_text("Wild Four")

        button(owner, "House rules and clocks").tap()
        owner.get_by_role("dialog").get_by_role("button", name="60 s").tap()
        expect(guest.get_by_role("region", name="Rules")).to_contain_text("60 s")
        button(owner, "Close").tap()

        button(owner, "Remove Ben").tap()
        button(owner, "Remove").tap()
        expect(heading(guest)).to_contain_text("removed you")
        expect(guest.get_by_role("button")).to_have_text(["Find another game"])

        button(owner, "Start the game").tap()
        expect(owner.locator(".board .face")).to_have_count(5)
