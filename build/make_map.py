"""Draw the tour's map into assets/map: `python build/make_map.py`. It needs numpy and Pillow."""

from lastcard_gui.ui.render import tour_map
from make_places import save
from mapart import chart

if __name__ == "__main__":
    save(chart.picture(), tour_map.FILE, 80)
