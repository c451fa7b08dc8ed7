"""What someone who has never seen the page meets: the table behind a link, the cards, and the sounds."""

import re

from playwright.sync_api import expect

from lastcard_gui.engine.games import GAMES, rules_for
from lastcard_gui.engine.moves import Move
from lastcard_gui.host.messages import Submit
from lastcard_gui.net.browser.cards import card_words
from lastcard_gui.text.i18n import ENGLISH
from tests.browser import table_player
from tests.browser.table_player import TablePlayer
from tests.browser.visitor import button, friends_table, players, sit_down
from tests.net.own_games import own
from tests.net.sockets import until

# The cards that are not in their sheet, or have nothing in them.
_BLANK_CARDS = """async ([art, ids]) => {
  const { cardPicture } = await import("./static/cards.js");
  const pictures = ids.map((id) => document.body.appendChild(cardPicture(art, id)));
  const blank = ids.filter((_id, index) => pictures[index].firstChild.getBBox().width < 200);
  for (const picture of pictures) picture.remove();
  return blank;
}"""
_COUNT_SOUNDS = """window.sounds = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { window.sounds++; start.call(this); };
window.decoded = 0;
const decode = AudioContext.prototype.decodeAudioData;
AudioContext.prototype.decodeAudioData = function (data) {
  return decode.call(this, data).finally(() => window.decoded++);
};"""


def test_a_friend_is_invited_from_a_browser_and_sees_the_game_and_the_free_faces(site, new_phone):
    owner, guest = new_phone((360, 640)), new_phone((360, 640))
    owner.goto(site.url())
    button(owner, "Next game").tap()
    owner.get_by_role("button", name="Playing as").tap()
    owner.get_by_role("radio", name="Owl").tap()
    button(owner, "Done").tap()
    button(owner, "Invite your friends").tap()
    expect(players(owner)).to_contain_text("Owl")
    expect(button(owner, "Copy the invitation")).to_be_in_viewport(ratio=1)

    guest.add_init_script("""localStorage.setItem("lastcard:/:face", '"owl"')""")
    guest.goto(owner.url)
    expect(guest.get_by_role("heading", name="Last Card Colours")).to_be_visible()
    expect(guest.get_by_text("With Owl")).to_be_visible()
    expect(guest.get_by_role("radio", name="Owl")).to_be_disabled()
    expect(guest.get_by_role("radio", name="Owl")).not_to_be_checked()
    expect(button(guest, "Sit down")).to_be_in_viewport(ratio=1)
    button(guest, "Sit down").tap()
    expect(players(owner).locator(".face")).to_have_count(2)
    assert players(owner).locator(".face[src*='/owl/']").count() == 1

    button(owner, "Start the game").tap()
    expect(TablePlayer(guest).cards.first).to_be_visible()
    owner.close()
    expect(TablePlayer(guest).button("Owl")).to_contain_text("Away")


def test_every_card_of_every_pack_is_drawn(site, phone):
    phone.goto(site.url())
    for game in GAMES.values():
        rules = rules_for(game, game.seats[0])
        ids = sorted({"back", *(card.id for card in card_words(ENGLISH, rules).row(rules.cards))})
        fan = phone.locator(".game-picker .showcase")
        expect(fan.locator("use").first).to_have_attribute("href", re.compile(f"/{rules.pack.art}.svg"))
        phone.wait_for_function("() => document.querySelector('.showcase use').getBBox().width > 0")
        assert phone.evaluate(_BLANK_CARDS, [rules.pack.art, [*ids, "no-such-card"]]) == ["no-such-card"]
        button(phone, "Next game").tap()


def test_your_turn_is_heard_unless_it_is_muted(site, phone, deal, tmp_path):
    deal("hearts-2 hearts-3 hearts-6 clubs-9", "hearts-4 hearts-7 hearts-8 clubs-K", top="hearts-9")
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    phone.add_init_script(_COUNT_SOUNDS)
    player = TablePlayer(phone)

    def host_plays(card):
        until(lambda: friend.update.view.to_move, friend)
        friend.send(Submit(0, friend.update.number, Move.parse(f"play {card}")))
        until(lambda: player.is_my_turn, friend)

    with friends_table(site, tmp_path) as friend:
        sit_down(phone, site.url(friend.code), "Bo")
        friend.start()
        expect(player.cards).to_have_count(4)
        assert not [url for url in asked if "sounds/" in url]
        player.button("Sort").tap()
        phone.wait_for_function("() => decoded === 2")
        host_plays("hearts-3")
        assert phone.evaluate("sounds") == 1

        player.button("Menu").tap()
        button(phone, "Mute").tap()
        player.pause()
        player.tap("4 of hearts")
        until(lambda: friend.update.number == 2, friend)
        host_plays("hearts-6")
        assert phone.evaluate("sounds") == 1


def test_house_rules_let_several_cards_go_together_and_draw_until_one_fits(site, phone, deal, tmp_path):
    game = 'name = "Ours"\npack = "french"\n[rules]\nmultiples = "always"\nafter_draw = "until_fits"\n'
    deal(
        "hearts-4 clubs-4 spades-6 spades-J",
        "clubs-3 clubs-8 clubs-K",
        top="hearts-9",
        stock="hearts-2 clubs-10",
    )
    player, _desktop = table_player.sit_down(site, phone, own(game), 2, tmp_path)
    player.tap("4 of hearts", "4 of clubs")
    player.button("Play").tap()
    expect(player.heard).to_contain_text(re.compile("You played .*4.*played .*clubs", re.S))
    player.pause()
    player.button("Draw").tap()
    expect(player.prompt).to_contain_text("keep drawing")
    player.pause()
    player.button("Draw another").tap()
    expect(player.card("10 of clubs, can be played")).to_be_visible()
    expect(player.button("Pass")).to_be_visible()
