"""Cups at one screen, an organiser's powers there, and the boards that show a tournament."""

import csv

import pygame
import pytest

from benchmarks.stand_ins import standing_in
from lastcard_gui.host.record import Seat
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.games.tournaments import Tournaments
from lastcard_gui.storage.languages import languages
from lastcard_gui.text.local import _, pgettext
from lastcard_gui.tournaments.tournament import Score, Terms
from tests import virtual_pad
from tests.scenes.screens import click_box, fill_in, press
from tests.scenes.test_gamepad import check_reach
from tests.scenes.test_tournaments import play_unseen, tournament_of

plug_in = virtual_pad.plug_in
NAMES = ["Ana", "Bo", "Cy", "Di"]
LONG_NAMES = [f"Wiremu Tamihana W {number}" for number in range(32)]


def saved_event(kind, names, played=0, name=""):
    """Write an event among people, with its first matches decided and one drawn, for a window to open."""
    tournaments = Tournaments(library := Library())
    saved = tournaments.create(kind, Terms("colours"), [Seat(each, None, each) for each in names])
    for number in range(played):
        if due := saved.tournament.due:
            saved.tournament.settle(due[0], Score((0,), (0, 104) if number % 3 else None))
    if played and (due := saved.tournament.due):
        saved.tournament.settle(due[-1], Score((0, 1), None))
    tournaments.rename(saved, name)
    library.flush()
    return saved.tournament


def pairing(event, index):
    return " against ".join(seat.name for seat in event.seats(event.matches[index]))


def enter(player, *names):
    for name in names:
        player.type(name)
        player.key(pygame.K_RETURN)


def begin_and_leave(player, match):
    press(player, match, "Play")
    player.settle()
    seats = player.record.setup.seats
    player.key(pygame.K_ESCAPE)
    player.press("Save and leave")
    return seats


@pytest.mark.slow
def test_a_named_cup_is_played_in_any_order_to_its_champion_and_exported(start, on_screen, home):
    player = start(game="colours", speed="quick", size=(800, 500), reduced_motion=True)
    press(player, "Tournaments", "New cup")
    fill_in(player, 0, "Copa Ñandú")
    click_box(player, 1)
    enter(player, "Ana", "")
    assert "Type a name first." in on_screen(player)
    enter(player, "=Bo", "Cy", "ANA")
    assert "ANA is already entered" in on_screen(player)
    player.type(" B")
    player.press("Begin")
    cup = tournament_of(player)
    assert ([seat.name for seat in cup.entrants], cup.terms.game) == (
        ["Ana", "=Bo", "Cy", "ANA B"],
        "colours",
    )

    assert list(begin_and_leave(player, pairing(cup, 1))) == cup.seats(cup.matches[1])
    begin_and_leave(player, pairing(cup, 0))
    player.press("Rounds")
    assert "Winner of match 2" in on_screen(player)
    player.press(pairing(cup, 1))
    play_unseen(player, "Continue")
    assert [bool(match.score) for match in tournament_of(player).matches] == [False, True]
    play_unseen(player, "Continue")
    play_unseen(player)

    cup = tournament_of(player)
    champion = cup.entrants[cup.matches[2].winner].name
    assert f"Won by {champion}" in on_screen(player)
    assert sorted(History(home / "history.sqlite").profiles()) == ["=Bo", "ANA B", "Ana", "Cy"]
    press(player, "Standings", "Export as CSV")
    (path,) = (home / "exports").glob("copa-ñandú-*.csv")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["Result"] for row in rows] == ["Champion", "Finalist", "Semi-finalist", "Semi-finalist"]
    assert "'=Bo" in [row["Name"] for row in rows]


@pytest.mark.slow
def test_a_pasted_list_fills_a_cup_and_says_who_was_left_out(start, on_screen, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "\r\n".join(["", *LONG_NAMES, " ", "Late"]))
    player = start()
    press(player, "Tournaments", "New cup")
    click_box(player, 1)
    player.key(pygame.K_v, pygame.KMOD_CTRL)
    player.wait()
    assert "there is no room for Late" in on_screen(player)
    player.press("Take off the list", LONG_NAMES[0])
    press(player, "Fill up to 32 with computers", "Begin")
    assert [seat.name for seat in tournament_of(player).entrants if seat.is_person] == LONG_NAMES[1:]
    assert len(tournament_of(player).entrants) == 32


@pytest.mark.slow
def test_the_cup_form_follows_each_change_without_being_built_again(start, on_screen):
    player = start(size=(800, 500))
    press(player, "Tournaments", "New cup")
    form = player.shell.form
    click_box(player, 1)
    enter(player, *NAMES)
    player.press("Take off the list", "Bo")
    player.press("Take off the list", "Di")
    assert form.focus.row == "Cy"
    player.press("Fill up to 4 with computers")
    shown = set(on_screen(player).splitlines())
    assert shown & set(NAMES) == {"Ana", "Cy"}
    assert "4 entrants, drawn by lot" in shown
    assert "Fill up to 8 with computers" in player.button_words
    assert player.shell.form is form
    player.move((0, 0))
    player.wait(1)
    changed_in_place = pygame.image.tobytes(player.shell.snapshot(), "RGB")
    player.shell.rebuild()
    assert pygame.image.tobytes(player.shell.snapshot(), "RGB") == changed_in_place
    player.press("New league")
    assert "drawn by lot" not in on_screen(player)


def test_a_league_refuses_two_people_of_one_name(start):
    player = start(size=(800, 500), names=["Ana", "", "", "ANA"])
    player.press("Tournaments")
    player.press("4", "People at this screen")
    player.press("Begin")
    assert "ANA is already entered" in player.notice
    assert player.shell.data.tournaments.all() == []


def test_a_cup_explains_its_numbers_and_points_only_to_matches_that_are_showing(start, on_screen):
    saved_event("cup", NAMES + LONG_NAMES[:4], played=2)
    player = start(size=(800, 500))
    press(player, "Tournaments", "Open")
    assert "Result: cards left" in on_screen(player)
    assert "another match above" in on_screen(player)
    player.press("Standings")
    assert "another match above" not in on_screen(player)


@pytest.mark.slow
def test_the_computers_play_a_cup_out_once_its_only_person_is_removed(start, on_screen):
    with standing_in(min):
        player = start(game="colours", size=(800, 500))
        press(player, "Tournaments", "New cup")
        press(player, "Fewer computers", "Fewer computers", "More computers")
        player.press("Easy", "Their level")
        press(player, "Begin", "Organise", "You", "Remove from the tournament", "Remove", "Back")
        player.wait_until(lambda: "Play again" in player.button_words)
    assert sum(bool(match.score.margins) for match in tournament_of(player).matches) == 5
    assert "Won by" in on_screen(player)


@pytest.mark.slow
def test_an_organiser_confirms_each_change_and_it_is_kept(start, on_screen, home):
    league = saved_event("league", NAMES)
    player = start(size=(800, 500), reduced_motion=True)
    press(player, "Tournaments", "Open")
    begin_and_leave(player, pairing(league, 0))
    press(player, "Ana against Di", "Award a walkover", "Di", "No, go back")
    assert len(tournament_of(player).unplayed) == 6
    press(player, "Di", "Award it")
    assert list(player.shell.data.library.unfinished()) == []
    press(player, "Organise", "Bo", "Remove from the tournament", "Remove", "Cy", "Rename")
    enter(player, "ana")
    assert "already entered" in player.message
    player.key(pygame.K_a, pygame.KMOD_CTRL)
    enter(player, "Cyra")
    player.press("Rename the tournament")
    enter(player, "Winter league")
    player.close()

    player = start(size=(800, 500))
    press(player, "Tournaments", "Open")
    assert {"Winter league", "Cyra", "Withdrawn", "Round 2 of 3"} <= set(on_screen(player).splitlines())
    assert [match.winner for match in tournament_of(player).matches] == [3, 2, None, 3, 0, None]


@pytest.mark.slow
def test_a_gamepad_reaches_every_match_and_entrant(start, plug_in):
    saved_event("cup", NAMES + LONG_NAMES[:3])
    player = start(size=(800, 500))
    pad = plug_in(player).take_up()
    for words in ("Tournaments", "New cup", "Yours", "Open", "Rounds", "Organise"):
        pad.choose(words)
        check_reach(pad)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_the_boards_and_forms_can_be_read_in_the_largest_text(start, reader, language):
    cup = saved_event("cup", LONG_NAMES, played=19, name="W" * 12 + " de la primavera 27")
    player = start(language=language, text_size=125, names=LONG_NAMES[:2], people=2)

    def visit(*buttons):
        for words in buttons:
            player.press(_(words))
            reader.look_at(player)

    rounds = pgettext("of a tournament", "Rounds")
    one, other = (seat.name for seat in cup.seats(cup.due[0]))
    visit(
        "Tournaments",
        "New cup",
        "Add",
        "Yours",
        "Open",
        _("{one} against {other}").format(one=one, other=other),
    )
    visit("Award a walkover", one, "Award it", "Next page", rounds, "Next page", "Standings", "Organise", one)
    visit("Remove from the tournament", "Remove", "Back", "Back")
    for kind, count, played in (("cup", 11, 10), ("league", 9, 6)):
        saved_event(kind, LONG_NAMES[:count], played)
        visit("Yours")
        player.click(next(each for each in player.buttons() if each.label.words == _("Open")).rect.center)
        visit(rounds, "Standings", *["Bracket"] * (kind == "cup"), "Back")
    assert sorted(reader.faults) == []


def test_a_hint_is_fainter_than_the_same_words_typed(start):
    player = start(size=(800, 500))
    player.press("Tournaments")
    box = click_box(player, 0)

    def brightest():
        click_box(player, 1)
        return max(pygame.image.tobytes(player.shell.snapshot().subsurface(box.rect), "RGB"))

    hint = brightest()
    fill_in(player, 0, "Optional")
    assert hint < 0.75 * brightest()
