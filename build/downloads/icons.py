"""The program's icon, in each system's own format."""

from pathlib import Path

import pygame
from PIL import Image

from lastcard_gui.storage.folders import ASSETS

SVG = ASSETS / "icons" / "app.svg"


def draw(work: Path) -> None:
    surface = pygame.image.load_sized_svg(SVG, (1024, 1024))
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    image.save(work / "lastcard.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
    image.save(work / "lastcard.icns")
    image.resize((256, 256), Image.Resampling.LANCZOS).save(work / "lastcard.png")
