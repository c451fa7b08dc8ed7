"""Draw the tour's map into assets/map: `python build/make_map.py`. It needs numpy and Pillow."""

import numpy as np

from lastcard_gui.ui.render import tour_map
from make_places import save
from mapart import chart

if __name__ == "__main__":
    strips = np.split(chart.picture(), len(tour_map.STRIPS))
    for strip, file in zip(strips, tour_map.STRIPS, strict=True):
        save(strip, file, 86)
