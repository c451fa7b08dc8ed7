"""The tables that are places: the cards and the words must stand out on them, in any window."""

from functools import cache

import pygame
import pytest
from pygame import Color
from pygame.transform import average_color, smoothscale_by

from lastcard_gui.scenes.table.layout import TableLayout
from lastcard_gui.scenes.table.ultima.layout import UltimaLayout
from lastcard_gui.storage.folders import ASSETS
from lastcard_gui.storage.themes import THEMES, theme
from lastcard_gui.ui.render import felt, paint, places
from lastcard_gui.ui.render.style import Style
from tests.marks import slow_except
from tests.ui.test_appearance import contrast

PLACES = [name for name in THEMES if theme(name).place]
EACH_PLACE = pytest.mark.parametrize("name", slow_except(PLACES[0], PLACES))
SIZE = (1280, 800)


@pytest.fixture(autouse=True, scope="module")
def window():
    pygame.display.init()
    hidden = pygame.Window(size=(8, 8), hidden=True)
    hidden.get_surface()
    yield
    table.cache_clear()
    hidden.destroy()


@cache
def table(name):
    return felt.drawn_table(SIZE, theme(name), 1)


def patches(surface, side):
    """The average colour of each square of a picture, from the darkest to the lightest."""
    small = smoothscale_by(surface, 1 / side)
    colours = {small.get_at((x, y)).hex for x in range(small.width) for y in range(small.height)}
    return sorted(colours, key=lambda colour: contrast(colour, "#000000"))


def test_there_are_at_least_four_places_and_they_are_small():
    folder = ASSETS / "places"
    assert len(PLACES) >= 4
    assert {path.name for path in folder.iterdir()} == {theme(name).place for name in PLACES}
    assert sum(path.stat().st_size for path in folder.glob("*/*")) < 165_000 * len(PLACES)


@EACH_PLACE
def test_a_card_is_brighter_than_anything_on_the_table(name):
    lightest = patches(table(name), 8)[-1]
    assert contrast(paint.CREAM, "#000000") > 1.25 * contrast(lightest, "#000000")


@EACH_PLACE
def test_the_middle_is_quiet_and_its_marks_stand_out(name):
    darkest, *_, lightest = patches(table(name).subsurface(372, 170, 536, 360), 12)
    assert contrast(darkest, lightest) < 1.8
    assert contrast(theme(name).accent, lightest) >= 3


@EACH_PLACE
def test_words_that_have_no_panel_can_be_read(name):
    colours = theme(name)
    menu = felt.backdrop(SIZE, colours).subsurface(130, 110, 1040, 590)
    assert contrast(colours.text, patches(menu, 12)[-1]) >= 4.5
    floor_under_the_title = table(name).subsurface(60, 12, 300, 56)
    assert contrast(colours.quiet_text, patches(floor_under_the_title, 8)[-1]) >= 4.5


@pytest.mark.slow
@pytest.mark.parametrize("size", [(800, 500), (1023, 641), (1024, 1280), (3440, 1440)])
def test_the_table_has_its_top_and_its_floor_in_a_window_of_any_shape(size):
    style = Style(size, theme("diner"))
    picture = felt.table(style, "", [])

    def is_red(x, y, width, height):
        colour = Color(average_color(picture, (x, y, width, height)))
        return colour.r > colour.g

    step, side = style.px(40), style.px(12)
    across, down = range(0, size[0] - side, step), range(0, size[1] - side, step)
    assert all(is_red(x, 0, side, side) for x in across)
    assert all(is_red(0, y, side, side) and is_red(size[0] - side, y, side, side) for y in down)
    assert not any(is_red(size[0] // 2, y, side, side) for y in down[3:])


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080), (1024, 1280), (3440, 1440)])
@pytest.mark.parametrize(
    ("kind", "seats"), [*((TableLayout, n) for n in range(2, 9)), *((UltimaLayout, n) for n in (2, 3, 4))]
)
def test_props_keep_clear_of_the_game(size, kind, seats):
    style = Style(size, theme("pub"))
    layout = kind(style, seats)
    taken = [*(layout.seat_rect(place) for place in range(seats)), *layout.shaded_areas]
    areas = places.prop_areas(size, style.unit, [tuple(area) for area in taken])
    middle = [layout.card_rect(layout.stock), layout.card_rect(layout.pile), layout.prompt, layout.action]
    middle += [style.box(104, 104, center=point) for point in (layout.named_suit, layout.pending)]
    assert [name for name, area in areas.items() if area.collidelist(taken + middle) >= 0] == []
    if seats == 2:
        assert len(areas) == 4
