import pytest
from pygame import Rect

from lastcard_gui.shell.placement import Display, default_place, opening_place, smallest_size, to_remember
from lastcard_gui.storage.window_file import Place

FRAME = (8, 31)  # of Windows 10 and 11, in points


def display(width, height, scale=1, left=0, taskbar=48):
    bounds = Rect(left, 0, round(width / scale), round(height / scale))
    return Display(bounds, Rect(bounds.topleft, (bounds.width, bounds.height - taskbar)))


def with_frame(place):
    (x, y), (width, height), (border, title_bar) = place.position, place.size, FRAME
    return Rect(x - border, y - title_bar, width + 2 * border, height + title_bar + border)


MAIN, LEFT = display(1920, 1080), display(1600, 900, left=-1600)


@pytest.mark.parametrize(
    "screen",
    [
        display(1920, 1080, 1.5),
        display(1920, 1080, 2),
        display(1366, 768, 1.5),
        display(1366, 768),
        display(1024, 600),
        display(1080, 1920),
        display(3840, 2160),
        display(5120, 1440),
        Display(Rect(0, 0, 1280, 720), Rect(120, 40, 1160, 680)),
    ],
    ids=lambda screen: "{}x{}".format(*screen.usable.size),
)
def test_the_first_window_and_the_smallest_fit_with_their_frame(screen):
    place = default_place(screen)
    assert screen.usable.contains(with_frame(place))
    assert place.size[0] / place.size[1] == pytest.approx(1.6, abs=0.01)
    assert Rect((0, 0), place.size).contains((0, 0), smallest_size([screen]))


@pytest.mark.parametrize(
    ("screen", "size"),
    [
        (display(1920, 1080), (1280, 800)),
        (display(3840, 2160), (2560, 1600)),
        (display(3840, 2160, 2), (1280, 800)),
        (display(3840, 1080), (1280, 800)),
        (display(1920, 1080, 1.5), (986, 616)),
    ],
)
def test_the_first_size_follows_the_display(screen, size):
    assert default_place(screen).size == size


def test_the_smallest_size_shrinks_only_for_a_display_that_needs_it():
    assert smallest_size([MAIN, LEFT]) == (800, 500)
    assert smallest_size([MAIN, display(1366, 768, 1.5, left=1920)]) == (653, 408)


@pytest.mark.parametrize(
    "place",
    [
        Place((300, 200), (1000, 700), FRAME),
        Place((-1500, 60), (1000, 700), FRAME, maximised=True),
        Place((0, 31), (960, 1001), FRAME),
    ],
    ids=["ordinary", "on another display", "snapped to one side"],
)
def test_a_place_that_still_fits_is_kept_exactly(place):
    assert opening_place([MAIN, LEFT], place) == place


@pytest.mark.parametrize(
    "place",
    [
        None,
        Place((-1500, 60), (1000, 700), FRAME, maximised=True),
        Place((0, 31), (2200, 900), FRAME),
        Place((100, 10), (1000, 1020), FRAME),
    ],
    ids=["none", "display gone", "too wide", "no room for the title bar"],
)
def test_any_other_place_gives_the_default(place):
    assert opening_place([MAIN], place) == default_place(MAIN)


def test_a_window_over_an_edge_is_brought_in_with_its_title_bar():
    assert opening_place([MAIN], Place((1200, -100), (1000, 700), FRAME)).position == (920, 31)


def test_a_window_under_the_smallest_size_is_enlarged_before_it_is_placed():
    assert opening_place([MAIN], Place((1400, 700), (1, 1), FRAME)) == Place((1120, 532), (800, 500), FRAME)


def test_a_snapped_window_that_was_rounded_up_keeps_its_place():
    assert opening_place([MAIN], Place((0, 31), (960, 1002), FRAME)) == Place((0, 31), (960, 1001), FRAME)


BEFORE = Place((300, 200), (1000, 700), FRAME)


def test_maximising_keeps_the_size_to_return_to():
    remembered = to_remember([MAIN], BEFORE, Place((0, 23), (1920, 1009), FRAME, maximised=True))
    assert remembered == Place(BEFORE.position, BEFORE.size, FRAME, maximised=True)


def test_a_maximised_window_is_remembered_on_the_display_that_it_was_sent_to():
    remembered = to_remember([MAIN, LEFT], BEFORE, Place((-1600, 23), (1600, 829), FRAME, maximised=True))
    assert remembered.maximised
    assert LEFT.usable.contains(with_frame(remembered))


def test_a_full_screen_that_sdl_does_not_know_of_is_not_remembered():
    assert to_remember([MAIN], BEFORE, Place((0, 0), (1920, 1080), (0, 0))) == BEFORE
