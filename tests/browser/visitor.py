"""What a visitor does on the page before a game, and a friend who plays from the desktop."""

from contextlib import contextmanager

from playwright.sync_api import expect

from lastcard_gui.net.protocol import OpenTable, Start
from lastcard_gui.tournaments.tournament import Terms
from tests.net.sockets import HeadlessClient, until


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page):
    return page.get_by_role("heading", level=1)


def players(page):
    return page.get_by_role("list", name="Players")


def sit_down(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").tap()
    expect(players(page)).to_contain_text(name)


class Friend(HeadlessClient):
    @property
    def code(self):
        return self.lobby.code

    def sees(self, *names):
        until(lambda: tuple(each.name for each in self.lobby.sitters) == names, self)

    def start(self):
        self.send(Start())
        until(lambda: self.update, self)


@contextmanager
def friends_table(site, folder, seats=2, **terms):
    friend = Friend(site.address, OpenTable("Host", Terms(**{"game": "lastcard", **terms}), seats), folder)
    try:
        until(lambda: friend.lobby, friend)
        yield friend
    finally:
        friend.close()
