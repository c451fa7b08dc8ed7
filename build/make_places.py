"""Draw the places into assets/places: `python build/make_places.py [PLACE ...]`. It needs numpy and Pillow.

lastcard_gui.ui.render.places says what the files are, and puts them together for a window.
"""

import argparse
import json
import os
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from lastcard_gui.ui.render import places
from placeart import bach, cafe, canal, diner, garden, pub, veranda
from placeart.fields import Field
from placeart.materials import Place

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "places"
PLACES = {
    module.__name__.rpartition(".")[2]: module.PLACE
    for module in (bach, veranda, cafe, pub, garden, diner, canal)
}


def save(picture: Field, target: Path, quality: int) -> None:
    pixels = (np.clip(picture, 0, 1) * 255).round().astype(np.uint8)
    Image.fromarray(pixels).save(target, quality=quality, method=6)


def write(place: Place, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sheet, colour = place.top()
    save(colour, folder / "top.webp", 78)
    (folder / "top.json").write_text(json.dumps([sheet.width, sheet.height]) + "\n", newline="\n")
    save(place.light(), folder / "light.webp", 92)
    overlays = {
        "edge": place.edge,
        "near-left": place.near_left,
        "near-right": place.near_right,
        "far-left": place.far_left,
        "far-right": place.far_right,
    }
    for name, draw in overlays.items():
        art = draw()
        margin = places.OVERLAY_GAP // 2
        gap = art.shade[-1:].repeat(margin, axis=0), art.colour[:1].repeat(margin, axis=0)
        save(np.concatenate([art.shade, *gap, art.colour]), folder / f"{name}.webp", 76)
    save(thumbnail(folder.name), folder / "thumbnail.webp", 72)


def thumbnail(name: str) -> Field:
    """The table's near left corner, which shows its edge, its material and a prop."""
    corner = places.table((1280, 800), name, 1, taken=[]).subsurface(14, 530, 405, 270)
    small = pygame.transform.smoothscale(corner, (270, 180))
    return np.asarray(pygame.surfarray.array3d(small).swapaxes(0, 1) / 255)


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the places into assets/places.")
    parser.add_argument(
        "places", nargs="*", metavar="PLACE", help=f"any of {', '.join(PLACES)}; all by default"
    )
    names = parser.parse_args().places or list(PLACES)
    if unknown := [name for name in names if name not in PLACES]:
        parser.error(f"there is no place called {unknown[0]!r}")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))  # the game converts its pictures to the window's format
    for name in names:
        write(PLACES[name], FOLDER / name)


if __name__ == "__main__":
    main()
