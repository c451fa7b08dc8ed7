"""The tour's map fills the window, and its stops are on land."""

import pytest
from pygame import Color
from pygame.transform import average_color

from lastcard_gui.storage.tour_file import shipped_tour
from lastcard_gui.ui.render import tour_map
from tests.marks import slow_except
from tests.ui.test_places import window as window


@pytest.mark.parametrize(
    "size", slow_except((1024, 640), [(1024, 640), (1024, 768), (1493, 640), (801, 1001)])
)
def test_every_stop_is_on_land_and_the_ocean_is_not(size):
    picture = tour_map.picture(size)

    def is_land(position):
        x, y = tour_map.point(size, position)
        return Color(average_color(picture, (x - 4, y - 4, 8, 8))).r > 130

    assert [stop.id for stop in shipped_tour().stops if not is_land(stop.position)] == []
    assert not is_land((0.52, 0.35)) and not is_land((0.3, 0.8))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "is_filled"), [((1024, 768), True), ((1493, 640), True), ((2000, 560), False)]
)
def test_the_map_reaches_the_edges_of_windows_from_4_3_to_21_9(size, is_filled):
    picture, (width, height) = tour_map.picture(size), size
    edges = [(0, 0, 1, height), (width - 1, 0, 1, height), (0, 0, width, 1), (0, height - 1, width, 1)]
    assert all(average_color(picture, edge)[1] > 50 for edge in edges) == is_filled
