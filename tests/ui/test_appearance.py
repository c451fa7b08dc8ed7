from itertools import combinations

import pytest
from pygame import Color, Rect

from lastcard_gui.scenes.table.layout import PLATE_SIZE, TableLayout
from lastcard_gui.scenes.table.ultima.layout import UltimaLayout
from lastcard_gui.scenes.table.ultima.melds import outline
from lastcard_gui.storage.themes import THEMES, theme
from lastcard_gui.ui.render.motion import Glide, Pose, Script
from lastcard_gui.ui.render.style import Style


def contrast(*colours):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in Color(colour).normalized[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", THEMES)
def test_words_can_be_read_in_every_theme(name):
    colours = theme(name)
    pairs = [
        (ink, fill) for ink in (colours.text, colours.quiet_text) for fill in (colours.panel, colours.control)
    ]
    pairs += [
        (colours.on_accent, colours.accent),
        (colours.accent, colours.panel),
        ("#ffffff", colours.alarm),
    ]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize(
    "size", [(800, 500), (1024, 640), (1280, 800), (1920, 1080), (1024, 1280), (3440, 1440)]
)
@pytest.mark.parametrize(
    ("seats", "melds"), [*((n, False) for n in range(2, 9)), *((n, True) for n in (2, 3, 4))]
)
def test_nothing_on_the_table_overlaps_or_leaves_the_window(size, seats, melds):
    style = Style(size, theme("emerald"))
    layout = (UltimaLayout if melds else TableLayout)(style, seats)
    places = [
        layout.card_rect(layout.stock),
        layout.card_rect(layout.pile),
        layout.prompt,
        *layout.shaded_areas,
    ]
    places += [layout.tool("topright", steps) for steps in range(7 if melds else 6 if seats == 2 else 5)]
    places += [layout.tool("topleft", 0), layout.tool("bottomleft", 0)]
    places += [layout.action, layout.call, layout.hand]
    places += [
        style.box(104, 104, center=point)
        for point in (layout.named_suit, layout.pot if melds else layout.pending)
    ]
    for place, centre in enumerate(layout.plates):
        cards = [layout.card_rect(pose) for pose in layout.fan(place, 30 if place else 0)]
        places.append(Rect(style.box(*PLATE_SIZE, center=centre)).unionall(cards))
    assert all(style.window.contains(place) for place in places)
    assert [pair for pair in combinations(places, 2) if pair[0].colliderect(pair[1])] == []


@pytest.mark.parametrize("sizes", [(3,), (13, 13, 13), (3, 4, 5, 3, 4, 3, 6, 3), (3,) * 16])
@pytest.mark.parametrize("place", range(4))
def test_any_number_of_melds_fits_in_front_of_a_seat(place, sizes):
    layout = UltimaLayout(Style((1024, 640), theme("emerald")), 4)
    rects = [outline(poses, layout) for poses in layout.melds(place, sizes)]
    assert all(layout.meld_areas[place].contains(rect) for rect in rects)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))


def test_a_new_motion_starts_from_where_the_card_is():
    glide = Glide(Pose(0, 0))
    glide.go(Pose(100, 0), 1)
    glide.advance(0.5)
    midway = glide.pose
    glide.go(Pose(0, 100), 1)
    glide.advance(0)
    assert glide.pose == midway
    assert 50 < midway.x < 100


@pytest.mark.parametrize("frames", [4, 16, 256])
def test_scripts_keep_time_at_any_frame_rate(frames):
    done = []

    def beats():
        for number in range(99):
            done.append(number)
            yield 0.125

    script = Script(beats())
    for _ in range(frames):
        script.advance(1 / frames)
    assert len(done) == 9
