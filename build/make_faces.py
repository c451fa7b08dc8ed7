"""Write the players' faces to assets/faces: `python build/make_faces.py`.

Each file, FACE/MOOD.svg, is a whole picture that a browser can show as it is.
"""

from pathlib import Path

from faceart import animals, people
from faceart.portrait import POSES, portrait
from generated import write_drawings

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "faces"


def files() -> dict[str, str]:
    """The text of every file, by its path inside the folder."""
    figures = people.figures() | animals.figures()
    return {f"{name}/{mood}.svg": portrait(each, mood) for name, each in figures.items() for mood in POSES}


if __name__ == "__main__":
    write_drawings(FOLDER, files())
