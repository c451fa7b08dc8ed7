"""Record a few seconds of a real game as docs/play.webp: `python build/make_animation.py`.

The game's own window is worked through its event queue, on a clock that gives every frame the same time.
It needs the game and Pillow, which the `lint` environment has.
"""

import math
import os
import tempfile
from collections.abc import Callable
from functools import reduce
from itertools import accumulate
from pathlib import Path
from random import Random

import pygame
from PIL import Image, ImageChops
from pygame import Event, Surface, Vector2

from lastcard_gui.app import App
from lastcard_gui.bots import BOTS
from lastcard_gui.host.record import Seat, Setup
from lastcard_gui.scenes.table import Table
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.ui.render import paint

TARGET = Path(__file__).resolve().parents[1] / "docs" / "play.webp"
SIZE = (1024, 640)
FRAME_MILLISECONDS = 40
QUALITY = 80
SMALLEST_CHANGE = 6  # in a colour channel; the encoder ignores up to 4 at this quality
MOST_BYTES = 3_000_000

# In this deal a pick-up goes right round the table, and then a rival calls and goes out. A change to the
# rules or to the computers' play may need another seed.
SEED = 2549
FIRST_MOVE = 17  # the player's turn at which the recording starts
SEATS = (Seat("You", face="kiwi"), *(Seat(name, "normal") for name in ("Tama", "Ada", "Mateo")))

_POINTER = (
    '<path d="M2 2V27L8.5 21L13 31L17.5 29L13 19.5H21.5Z" fill="#ffffff" stroke="#15151a" '
    'stroke-width="1.8" stroke-linejoin="round"/>'
)


class Recorder:
    def __init__(self) -> None:
        file = SettingsFile()
        file.settings.language, file.settings.lessons_offered = "en", ["lastcard"]
        self.app = App(file, Setup("lastcard", SEATS, SEED), SIZE)
        assert isinstance(self.app.shell.scene, Table)
        self.table = self.app.shell.scene
        self.frames: list[Image.Image] = []
        self.is_recording = False
        self._rest = self._point = Vector2(SIZE[0] * 0.73, SIZE[1] * 0.74)
        self._pointer = paint.drawn((24, 34), _POINTER)
        # A computer that thought for a different number of frames each time would change the recording.
        bots = self.app.shell.bot_process
        ask = bots.ask
        bots.ask = lambda *job: (task := ask(*job), task.finished.result())[0]  # type: ignore[method-assign]

    def wait(self, seconds: float) -> None:
        for _ in range(round(1000 * seconds / FRAME_MILLISECONDS)):
            self._step()

    def wait_until(self, condition: Callable[[], object]) -> None:
        for _ in range(60_000 // FRAME_MILLISECONDS):
            if condition():
                return
            self._step()
        raise SystemExit("The game no longer goes as it did. Choose another SEED.")

    def wait_for_turn(self) -> None:
        self.wait_until(lambda: self.table.builder.may_move and not self.table.animator.busy)

    def take_turn(self) -> None:
        """Make the move that a computer would, by dragging a card if it will be seen."""
        cards, builder = self.table.table_cards, self.table.builder
        move = BOTS["normal"](builder.view, [], Random(0))
        if not self.is_recording:
            self.table.connection.submit(0, self.number, move)
            self.wait(0.4)
            return
        x, y, height, _angle = next(each for each in cards.hand if each.card is move.cards[0]).target
        self._glide(Vector2(x - 0.2 * height, y - 0.2 * height), 0.36)
        self._post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT)
        self._glide(Vector2(cards.layout.pile[:2]) - (0.16 * height, 0.14 * height), 0.6, bow=70)
        self._post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT)
        self._step()
        self._glide(self._rest, 0.48)

    @property
    def number(self) -> int:
        """How many moves have been made."""
        return self.table.builder.update.number

    def _glide(self, end: Vector2, seconds: float, bow: float = 0) -> None:
        start, steps = self._point, round(1000 * seconds / FRAME_MILLISECONDS)
        for step in range(1, steps + 1):
            share = (1 - math.cos(math.pi * step / steps)) / 2
            self._point = start.lerp(end, share) + Vector2(bow * math.sin(math.pi * share), 0)
            self._post(pygame.MOUSEMOTION, rel=(0, 0), buttons=(bool(bow), 0, 0))
            self._step()

    def _post(self, kind: int, **details: object) -> None:
        pygame.event.post(Event(kind, {"pos": (round(self._point.x), round(self._point.y)), **details}))

    def _step(self) -> None:
        self.app.step(FRAME_MILLISECONDS / 1000)
        if self.is_recording:
            picture: Surface = self.app.window.get_surface().copy()
            picture.blit(self._pointer, self._point - (2, 2), None, pygame.BLEND_PREMULTIPLIED)
            self.frames.append(Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB")))


def record() -> list[Image.Image]:
    recorder = Recorder()
    try:
        recorder.wait_for_turn()
        while recorder.number < FIRST_MOVE:
            recorder.take_turn()
            recorder.wait_for_turn()
        recorder.wait(0.4)
        recorder.is_recording = True
        recorder.take_turn()
        recorder.wait_for_turn()
        recorder.take_turn()
        recorder.wait_until(lambda: recorder.table.table_cards.shown_seats)
        recorder.wait(1.0)
    finally:
        recorder.app.shell.close()
    return recorder.frames


def without_small_changes(shown: Image.Image, frame: Image.Image) -> Image.Image:
    """Save small changes up. The encoder would skip each one, so that a slow fade left stains behind."""
    change = reduce(ImageChops.lighter, ImageChops.difference(shown, frame).split())
    return Image.composite(frame, shown, change.point(lambda level: 255 * (level >= SMALLEST_CHANGE)))


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LASTCARD_HOME=home)
        first, *rest = accumulate(record(), without_small_changes)
    first.save(
        TARGET,
        save_all=True,
        append_images=rest,
        duration=FRAME_MILLISECONDS,
        quality=QUALITY,
        method=5,
        kmax=0,
    )
    size = TARGET.stat().st_size
    print(f"{TARGET.name}: {(1 + len(rest)) * FRAME_MILLISECONDS / 1000:.1f} s, {size / 1e6:.2f} MB")
    if size > MOST_BYTES:
        raise SystemExit("That is too large for the README. Lower QUALITY.")


if __name__ == "__main__":
    main()
