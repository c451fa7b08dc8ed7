"""Areas, checked by the pixels that they come to in a window twice the design size."""

import pygame
import pytest
from pygame import Rect, Surface

from lastcard_gui.storage.themes import THEMES, theme
from lastcard_gui.ui.render import paint
from lastcard_gui.ui.render.style import Style, Type
from lastcard_gui.ui.widgets.layout import FILL, Area

THEME = theme(next(iter(THEMES)))
STYLE = Style((2560, 1600), THEME)
AREA = Area(STYLE, 10, 20, 300, 100)


@pytest.fixture
def window():
    """Pictures can be made only once there is a window to match their pixels to."""
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window()
    window.get_surface()
    yield
    window.destroy()


def rects(areas):
    return [tuple(area.rect) for area in areas]


def test_the_window_is_covered_whatever_its_shape():
    for size in ((1024, 640), (1920, 1080), (1031, 977)):
        assert Area.window(Style(size, THEME)).rect == Rect((0, 0), size)


def test_pygame_takes_an_area_for_a_rect():
    assert Rect(AREA) == Rect(20, 40, 600, 200)


def test_paddings_add_up():
    assert AREA.pad(5, x=5, top=10, right=-10).rect == Rect(40, 70, 580, 160)


@pytest.mark.parametrize(
    "align",
    [
        "topleft",
        "midtop",
        "topright",
        "midleft",
        "center",
        "midright",
        "bottomleft",
        "midbottom",
        "bottomright",
    ],
)
def test_boxes_and_pictures_align_as_pygame_names_it(align):
    picture, point = Surface((80, 40)), getattr(AREA.rect, align)
    assert AREA.point(align) == point
    assert AREA.box(40, 20, align).rect == picture.get_rect(**{align: point})
    assert AREA.place(picture, align) == (picture, AREA.around(picture, align).rect.topleft)


def test_fills_share_what_is_left():
    assert rects(AREA.columns(FILL, 80, FILL, gap=10)) == [
        (20, 40, 200, 200),
        (240, 40, 160, 200),
        (420, 40, 200, 200),
    ]
    assert rects(AREA.rows(30, FILL)) == [(20, 40, 600, 60), (20, 100, 600, 140)]
    assert AREA.rows(120, FILL)[1].height == 0


def test_parts_that_leave_space_over_are_aligned():
    assert rects(AREA.columns(40, 50, gap=10, align="midright")) == [(420, 40, 80, 200), (520, 40, 100, 200)]
    assert rects(AREA.rows(20, align="center")) == [(20, 120, 600, 40)]


def test_strips_lie_outside():
    assert rects([AREA.above(10, gap=5), AREA.below(10, gap=5)]) == [(20, 10, 600, 20), (20, 250, 600, 20)]


def test_a_grid_fills_in_reading_order():
    assert rects(AREA.grid(3, columns=2, gap=20)) == [
        (20, 40, 280, 80),
        (340, 40, 280, 80),
        (20, 160, 280, 80),
    ]
    assert rects(AREA.grid(2, height=10, row_gap=5)) == [(20, 40, 600, 20), (20, 70, 600, 20)]
    assert AREA.grid(0) == []


def test_equal_cells_have_equal_sizes_at_any_scale():
    cells = Area.window(Style((1111, 777), THEME)).grid(21, columns=7, gap=3)
    assert len({cell.rect.size for cell in cells}) == 1


def test_text_stays_inside(window):
    for draw in (AREA.text, AREA.paragraph):
        picture, corner = draw("A great many words. " * 11, Type.BODY)
        assert AREA.rect.contains(picture.get_rect(topleft=corner))


def test_a_collage_is_cut_to_its_area(window):
    left, _right = AREA.columns(FILL, FILL)
    picture = AREA.collage([left.rounded(4, paint.WHITE)])
    assert picture.size == (600, 200)
    assert picture.get_bounding_rect() == Rect(0, 0, 300, 200)
