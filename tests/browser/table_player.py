"""Plays at the web page's table as a person would, knowing only the roles and names of what is on it."""

import re
from random import Random

from lastcard_gui.bots import BOTS
from lastcard_gui.net.protocol import Leave, OpenTable
from tests.net.sockets import HeadlessClient, until
from tests.scenes.screens import at_result
from tests.styles import Keyboard, answer_pickers

DOUBLE_TAP_MS = 400

# Every button that has no square of this size within the window where a tap would reach it.
_HARD_TO_TAP = """(size) => [...document.querySelectorAll("main button")].filter((button) => {
  if (!button.checkVisibility() || button.closest("[inert]")) return false;
  button.closest(".melds") && button.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, right, bottom } = button.getBoundingClientRect();
  if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) return true;
  const hits = (x, y) => button.contains(document.elementFromPoint(x, y));
  const [near, half, far] = [1, size / 2, size - 1.5];
  const cross = [[near, half], [far, half], [half, near], [half, far]];
  for (let y = top; y + size <= bottom + 0.5; y += 1)
    for (let x = left; x + size <= right + 0.5; x += 1)
      if (cross.every(([across, down]) => hits(x + across, y + down))) return false;
  return true;
}).map((button) => button.ariaLabel ?? button.textContent)"""

# Clocks also run as animations, so only those on cards are awaited.
_SETTLE = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const moving = document.getAnimations().filter(({ effect }) => effect.target.matches(".held, .card"));
  await Promise.allSettled(moving.map((each) => each.finished));
}"""


class TablePlayer:
    def __init__(self, page):
        self.page = page
        self.hand = page.get_by_role("toolbar")
        self.prompt = page.locator("main").get_by_role("status").first
        self.picker = page.get_by_role("dialog")
        self.standings = page.get_by_role("list", name="Standings")

    def button(self, name):
        """The button whose name begins with this."""
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def card(self, name):
        return self.hand.get_by_role("button", name=name).first

    @property
    def cards(self):
        return self.hand.get_by_role("button")

    @property
    def is_my_turn(self):
        mine = self.page.locator("[aria-current=true][aria-label^='You:']")
        return self.hand.get_attribute("aria-busy") == "false" and mine.count() > 0

    @property
    def heard(self):
        """What a screen reader has lately been given to say."""
        return self.page.get_by_role("log")

    def hard_to_tap(self, size=44):
        self.settle()
        return self.page.evaluate(_HARD_TO_TAP, size)

    def settle(self):
        self.page.evaluate(_SETTLE)

    def pause(self):
        """Leave long enough that the next press is not taken for the second of a pair."""
        self.page.wait_for_timeout(DOUBLE_TAP_MS)

    def corner(self, card):
        """The part of a card that its neighbours leave in sight."""
        self.settle()
        box = card.bounding_box()
        return box["x"] + 24, box["y"] + 24

    def tap(self, *names):
        for name in names:
            self.page.touchscreen.tap(*self.corner(self.card(name)))

    def swipe(self, name, rise, seconds):
        """Move a finger up from a card. The events carry their own times, so a busy machine is no slower."""
        x, y = self.corner(self.card(name))
        session, began = self.page.context.new_cdp_session(self.page), self.page.evaluate("Date.now() / 1000")
        for step, kind in enumerate(["touchStart", *["touchMove"] * 4, "touchEnd"]):
            share = min(step, 4) / 4
            points = [] if kind == "touchEnd" else [{"x": x, "y": y - rise * share}]
            event = {"type": kind, "touchPoints": points, "timestamp": began + seconds * share}
            session.send("Input.dispatchTouchEvent", event)
        session.detach()

    def tab_to(self, name):
        for _ in range(40):
            if self.focused.startswith(name):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def arrow_to(self, name):
        for _ in range(self.cards.count() + 1):
            if name in self.focused:
                return
            self.page.keyboard.press("ArrowRight")
        raise AssertionError(f"the arrow keys never reach {name!r}")

    @property
    def focused(self):
        return self.page.evaluate(
            "(({ariaLabel, textContent}) => ariaLabel ?? textContent)(document.activeElement)"
        )


class Desktop:
    """A real window at the same table. It runs only while a test waits."""

    def __init__(self, player):
        self.player = player

    def act(self):
        self.player.wait(0.3)

    def wait(self, condition):
        until(condition, self)

    @property
    def is_my_turn(self):
        player = self.player
        return player.at_table and player.table.is_my_turn and not player.table.is_animating

    @property
    def is_at_result(self):
        return at_result(self.player)

    def make(self, move=None):
        """Wait for its turn, and then make a move, or else the one that `normal` would."""
        self.wait(lambda: self.is_my_turn)
        player = self.player
        player.wait(1)  # the table ignores input for a moment after a move, in case of a double click
        move = move or BOTS["normal"](player.view, [], Random(1))
        Keyboard(player).make(move)
        answer_pickers(player, Keyboard(player), move)


def sit_down(site, page, terms, seats, folder, start=None):
    """Begin a game with the page in the first seat, and a window in the second if `start` can open one."""
    opener = HeadlessClient(site.address, OpenTable("Opener", terms, seats), folder)
    until(lambda: opener.lobby, opener)
    page.goto(site.url(opener.lobby.code))
    page.get_by_role("textbox").fill("Bo")
    page.keyboard.press("Enter")
    until(lambda: len(opener.lobby.sitters) == 2, opener)
    code, desktop = opener.lobby.code, None
    opener.send(Leave())
    begin = page.get_by_role("button", name=re.compile("^(Start|Empezar)"))
    begin.wait_for()
    opener.close()
    if start:
        link = f"lastcard://127.0.0.1:{site.address.port}/{code}"
        desktop = Desktop(start(link, names=["Ana"], speed="quick", size=(800, 500)))
        desktop.wait(page.get_by_text("Ana").count)
    begin.click()
    player = TablePlayer(page)
    player.cards.first.wait_for()
    if desktop:
        desktop.wait(lambda: desktop.player.at_table)
    return player, desktop
