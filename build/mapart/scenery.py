"""Where the map's small pictures stand. They keep clear of the stops and of their labels."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from cardart.svg import Point, at
from mapart import vignettes as v
from mapart.coasts import americas, old_world, outline

Placed = tuple[float, float, str, float]  # x, y, the picture and its scale
Ground = Callable[[float, float], bool]

_LANDMARKS: list[Placed] = [
    (352, 742, v.ISLET, 1),
    (348, 731, v.KIWI, 0.95),
    (425, 392, v.CACTUS, 0.95),
    (668, 262, v.SKYLINE, 0.8),
    (1062, 292, v.CLOCK_TOWER, 0.78),
    (1172, 338, v.WINDMILL, 0.95),
    (1412, 268, v.CASTLE, 0.9),
    (1378, 668, v.DRUM, 0.95),
    (1440, 790, v.ELEPHANT, 1.05),
    (1494, 560, v.PYRAMIDS, 0.9),
    (668, 622, v.LLAMA, 0.95),
    (372, 540, v.SHIP, 0.95),
    (830, 462, v.STEAMER, 0.9),
    (420, 862, v.WHALE, 0.95),
    (-190, 300, v.WHALE, 0.9),
    (1850, 830, v.SHIP, 0.95),
    (1010, 850, v.COMPASS, 0.95),
    (70, 390, v.GULLS, 1),
    (1240, 800, v.GULLS, 1),
    (480, 770, v.GULLS, 1),
]
_RANGES = [
    outline(americas, "-146 63, -132 61, -122 55, -113 49.6"),
    outline(americas, "-108 46, -104 41.5, -103 36"),
    outline(americas, "-105 27, -100 20"),
    outline(americas, "-74 6, -77 -3, -74.6 -11"),
    outline(americas, "-68.6 -21, -69.8 -30, -71.4 -37"),
    outline(old_world, "6.6 45.4, 9 46"),
    outline(old_world, "19 49.4, 24 48, 25 45.4"),
    outline(old_world, "7.4 60, 11 63, 15 66.6"),
    outline(old_world, "-6.6 30.6, 1 33"),
    outline(old_world, "38 9, 36 0"),
    outline(old_world, "46 35, 56 30, 70 35"),
    outline(old_world, "-4.6 56.8, -3.9 56.8"),
]
# Each is a picture, how many to try, and the box that they grow in.
_WOODS = [
    (v.FIR, 70, (60, -60, 740, 180)),
    (v.FIR, 56, (1290, -80, 2000, 260)),
    (v.TREE, 22, (1500, 220, 2000, 370)),
    (v.TREE, 5, (1050, 350, 1180, 410)),
    (v.TREE, 26, (660, 530, 850, 615)),
    (v.PALM, 5, (780, 570, 880, 640)),
    (v.DUNE, 16, (1050, 530, 1450, 595)),
    (v.DUNE, 10, (1600, 500, 1800, 600)),
    (v.DUNE, 12, (-400, 520, -130, 660)),
    (v.PALM, 6, (1040, 620, 1170, 680)),
    (v.TREE, 18, (1320, 690, 1500, 750)),
    (v.ACACIA, 12, (1330, 800, 1560, 930)),
    (v.ACACIA, 5, (1440, 610, 1580, 690)),
]


def _ranges() -> Iterator[Placed]:
    rng = Random(1)
    for course in _RANGES:
        for (x, y), (u, w) in pairwise(course):
            count = math.ceil(math.dist((x, y), (u, w)) / 19)
            for n in range(count):
                across, down = x + (u - x) * n / count, y + (w - y) * n / count
                yield (
                    across + (7 if n % 2 else -5),
                    down + rng.uniform(0, 8),
                    v.MOUNTAIN,
                    rng.uniform(0.8, 1.15),
                )


def pictures(is_inland: Ground, is_open_sea: Ground) -> str:
    rng, placed = Random(2), [*_ranges()]

    def is_free(point: Point, apart: float) -> bool:
        is_clear = all(math.dist(point, (x, y - 16)) > 36 + apart for x, y, *_ in _LANDMARKS)
        return is_clear and all(math.dist(point, other[:2]) > apart for other in placed)

    def scatter(
        picture: str, count: int, box: tuple[int, int, int, int], ground: Ground, apart: float
    ) -> None:
        goal = len(placed) + count
        for _ in range(count * 8):
            x, y = rng.uniform(box[0], box[2]), rng.uniform(box[1], box[3])
            if len(placed) < goal and ground(x, y) and is_free((x, y), apart):
                placed.append((x, y, picture, rng.uniform(0.85, 1.1)))

    for picture, count, box in _WOODS:
        scatter(picture, count, box, is_inland, 36 if picture in (v.DUNE, v.ACACIA) else 17)
    scatter(v.WAVE, 170, (-390, -90, 1990, 1090), is_open_sea, 62)
    far_first = sorted(placed + _LANDMARKS, key=lambda each: each[1])
    return "".join(at(x, y, picture, scale=scale) for x, y, picture, scale in far_first)
