"""What a phone shows at a games night while it has no cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_games_night import big_screen, scanned, sit_down, tap, until  # noqa: F401
from tests.browser.visitor import button

pytestmark = pytest.mark.browser


def test_a_late_phone_waits_for_the_next_game_or_takes_over_from_a_dead_one(big_screen, new_phone):  # noqa: F811
    player, link = big_screen, scanned(big_screen)
    dying = sit_down(player, new_phone(), link, "Ana")
    expect(dying.get_by_role("heading", name="Look at the big screen")).to_be_visible()
    expect(dying.get_by_role("button")).to_have_text(["", "How to play"])
    player.press("Start the game")
    until(player, dying.get_by_role("toolbar", name="Your hand").is_visible)
    dying.close()

    spare = new_phone(size=(360, 640))
    spare.goto(link)
    button(spare, "Sit down").tap()
    until(player, spare.get_by_text("You are in the next one").is_visible)
    tap(player, button(spare, "I am Ana"))
    until(player, spare.get_by_role("toolbar", name="Your hand").is_visible)
    spare.reload()
    until(player, spare.get_by_role("toolbar", name="Your hand").is_visible)
