"""A real X screen with nobody in front of it (Xvfb): its pixels can be read, and its mouse moved."""

import json
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pygame

from lastcard_gui.engine.games import GAMES

PROGRAM = Path(__file__).resolve().parents[1] / "dist" / "lastcard" / "lastcard"


class Screen:
    def __init__(self, display: str, size: tuple[int, int], folder: Path) -> None:
        self.size, self.folder, self.home = size, folder, folder / "home"
        self.environment = {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "LASTCARD_HOME": str(self.home),
        }

    def use_settings(self, **settings: object) -> None:
        self.home.mkdir(parents=True, exist_ok=True)
        (self.home / "settings.json").write_text(json.dumps({"lessons_offered": list(GAMES), **settings}))

    def picture(self) -> pygame.Surface:
        surface = pygame.image.frombytes(self._read(0, self.size[0] * self.size[1]), self.size, "BGRA")
        surface.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
        return surface

    def pixel(self, x: int, y: int) -> bytes:
        return self._read(y * self.size[0] + x, 1)[:3]

    def _read(self, first: int, pixels: int) -> bytes:
        # The screen's memory is a file in XWD format: a header, a colour table, and the pixels.
        with (self.folder / "Xvfb_screen0").open("rb") as file:
            header, colours = struct.unpack(">I72xI", file.read(80))
            file.seek(header + 12 * colours + 4 * first)
            return file.read(4 * pixels)

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=os.environ | self.environment, capture_output=True, text=True
        ).stdout

    def window(self) -> str:
        return self.xdotool("search", "--onlyvisible", "--class", "lastcard").strip()

    def is_lit(self) -> bool:
        """True if a window covers the middle of the screen, which is otherwise black."""
        return any(self.pixel(self.size[0] // 2, self.size[1] // 2))

    def fill_with_window(self) -> None:
        assert wait_for(self.is_lit)
        self.xdotool("windowmove", self.window(), 0, 0, "windowsize", self.window(), *self.size)
        assert wait_for(lambda: any(self.pixel(0, 0)) and any(self.pixel(self.size[0] - 1, self.size[1] - 1)))

    def title(self) -> str:
        return self.xdotool("getwindowname", self.window()).strip()

    def drag(self, start: Sequence[float], end: Sequence[float], steps: int = 6) -> None:
        words: list[object] = []
        for step in range(steps + 1):
            x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
            words += ["mousemove", x, y, "sleep", 0.02, *(["mousedown", 1] if step == 0 else [])]
        self.xdotool(*words, "mouseup", 1)

    def click(self, point: Sequence[float]) -> None:
        self.drag(point, point, steps=1)

    def take_a_turn(self) -> None:
        """If it is the player's turn, try to play each card, and draw if none can be played."""
        for key in (*["Return", "Right"] * 9, "d"):
            if not self.title().startswith("Your turn"):
                return
            self.xdotool("key", key, "sleep", 0.03)

    @contextmanager
    def running(
        self, *arguments: str, program: Sequence[str | Path] = (PROGRAM,)
    ) -> Iterator["subprocess.Popen[bytes]"]:
        """Run the packaged program from a folder other than its own, and kill it afterwards."""
        # Under wine, Python cannot start with a file for its output.
        process = subprocess.Popen(
            [*program, *arguments],
            env=os.environ | self.environment,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            yield process
        finally:
            process.kill()
            process.wait()


@contextmanager
def virtual_screen(size: tuple[int, int]) -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        options = [
            "-screen",
            "0",
            f"{size[0]}x{size[1]}x24",
            "-fbdir",
            folder,
            "-nolisten",
            "tcp",
            "-noreset",
        ]
        command = ["Xvfb", "-displayfd", "1", "-nocursor", *options]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout
                yield Screen(f":{int(server.stdout.readline())}", size, Path(folder))
            finally:
                server.terminate()


def wait_for(condition: Callable[[], object], seconds: float = 30, pause: float = 0.05) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(pause)
    return True
