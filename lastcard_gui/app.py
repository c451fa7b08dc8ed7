"""The loop that runs one scene at a time in the window."""

import math
import time
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Event

from .host.record import Setup
from .scenes.dialog import report
from .scenes.leaving import quit_game
from .scenes.menu import Menu, settings_trouble
from .scenes.stage import Stage, speak_as_set
from .scenes.table import deal, watch
from .storage import record_file
from .storage.error_log import log_error
from .storage.files import UnreadableFile
from .storage.record_file import Stored
from .storage.settings_file import SettingsFile
from .text.i18n import _
from .text.names import printable
from .ui import memory
from .ui.actions import Action, actions_for
from .ui.paint import Size
from .ui.window import DesktopWindow
from .ui.window import NoDisplay as NoDisplay

FRAME_SECONDS = 1 / 60
DOZE_SECONDS = 1 / 25  # between looks at the event queue, while nothing moves
AWAKE_SECONDS = 0.4  # after any input, for pygame-gui to finish what it does over several frames
RESIZE_SECONDS = 0.12  # laying out takes too long to do at every step of a drag
WRITING_SECONDS = 0.25
RELAPSE_SECONDS = 0.5  # an error so soon after another is one that the menu cannot cure
LONGEST_STEP = 1.0  # a machine that slept has not used up anyone's turn


class App:
    def __init__(
        self,
        file: SettingsFile,
        start: Setup | Stored | str | None = None,
        size: Size | None = None,
        known_deal: bool = False,
    ) -> None:
        """`start` is a table to deal, a record to watch or an invitation to take up."""
        speak_as_set(file.settings)
        memory.keep_large_blocks_apart()
        self._desktop = DesktopWindow(size)
        self.window = self._desktop.window
        pygame.font.init()
        self._desktop.set_full_screen(file.settings.full_screen)
        self._laid_out_for = self._desktop.measure()
        self.stage = Stage(file, *self._laid_out_for)
        self._awake = AWAKE_SECONDS
        self._resizing: tuple[tuple[Size, float], float] | None = None
        self._failed_at = -math.inf
        self.stage.go(menu := Menu(self.stage))
        if isinstance(start, Setup):
            deal(self.stage, start, menu, known_deal)
        elif isinstance(start, str):
            menu.go_online().join(start)
        elif start:
            watch(self.stage, start, menu, menu)
        if file.problems:
            self.stage.go(settings_trouble(self.stage))

    def run(self) -> None:
        while not self.stage.closing:
            try:
                self._loop()
            except Exception as error:
                self.recover(error)
        self._desktop.close()
        self.stage.audio.close()
        pygame.quit()

    def recover(self, error: Exception) -> None:
        """Go back to the menu, and say what happened; unless that is itself what fails."""
        if self.stage.closing or time.monotonic() - self._failed_at < RELAPSE_SECONDS:
            raise error
        words = apology(error)
        self.stage.abandon()
        self.stage.go(Menu(self.stage))
        report(self.stage, _("Something went wrong"), words)
        self._failed_at = time.monotonic()

    def _loop(self) -> None:
        last = time.monotonic()
        while not self.stage.closing:
            now = time.monotonic()
            self.step(min(now - last, LONGEST_STEP))
            last = now
            if (rest := self.rests_for()) > FRAME_SECONDS:
                last += self._doze(now + min(rest, self.stage.audio.rests_for()))
            else:
                time.sleep(max(0.0, now + FRAME_SECONDS - time.monotonic()))

    def step(self, seconds: float) -> None:
        """One frame: input, `seconds` of time, and a picture if anything changed."""
        self._awake -= seconds
        for event in pygame.event.get():
            self._awake = AWAKE_SECONDS
            self._handle(event)
            if self.stage.closing:
                return
        self._hear_library()
        self._desktop.set_full_screen(self.stage.settings.full_screen)
        self._desktop.update(seconds)
        self._follow_size(seconds)
        self.stage.update(seconds)
        self.stage.audio.update()
        title = " – ".join(filter(None, (self.stage.scene.title, _("Last Card"))))
        if title != self.window.title:
            self.window.title = title
        if not self._resizing and self.stage.canvas.paint(self.window.get_surface(), self.stage.pieces()):
            self.window.flip()

    def rests_for(self) -> float:
        if self._awake > 0 or self._resizing or self._desktop.is_settling or self._has_trouble:
            return 0
        # A write under way may yet fail, and that should be told.
        writer = self.stage.library.writer
        return min(self.stage.rests_for(), WRITING_SECONDS if writer.busy or writer.failures else math.inf)

    @property
    def _has_trouble(self) -> bool:
        """And a place to tell of it: a table has room for one notice at a time."""
        return bool(self.stage.library.troubles) and (self.stage.scene.may_interrupt or not self.stage.notice)

    def _hear_library(self) -> None:
        self.stage.library.poll()
        if self._has_trouble:
            report(self.stage, _("Please note"), self.stage.library.troubles.popleft())

    def _open_link(self, link: str) -> None:
        """On macOS, an invitation that is clicked arrives as a dropped file."""
        self.stage.clear_the_table()
        Menu(self.stage).go_online().join(link)
        self.stage.arrive()

    def _open_dropped(self, path: Path) -> None:
        """Any game at the table is saved, and can be continued from the menu."""
        try:
            stored = record_file.read(path)
        except (OSError, UnreadableFile) as error:
            self.stage.library.troubles.append(record_file.refusal(path, error))
        else:
            self.stage.end_visit()
            menu = Menu(self.stage)
            watch(self.stage, stored, menu, menu)
            self.stage.arrive()

    def _doze(self, until: float) -> float:
        """Sleep until then, or until there is input. Returns the time that no scene needs to hear of.

        pygame.event.wait would wake a thousand times a second.
        """
        start = time.monotonic()
        while (left := until - time.monotonic()) > 0 and not pygame.event.peek():
            time.sleep(min(left, DOZE_SECONDS))
        slept = time.monotonic() - start
        # Clocks get their due now; what the input then sets moving starts from its beginning.
        self.stage.update(min(slept, LONGEST_STEP))
        return slept

    def _handle(self, event: Event) -> None:
        stage = self.stage
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            quit_game(stage)
        elif event.type == pygame.DROPFILE and event.file.lower().startswith(("lastcard://", "lastcards://")):
            self._open_link(event.file)
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            stage.scene.let_go()
        elif event.type == pygame.WINDOWMINIMIZED:
            stage.scene.out_of_sight()
            stage.arrive()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.stage.canvas.forget()
        elif Action.FULL_SCREEN in actions_for(event):
            stage.settings.full_screen = not stage.settings.full_screen
            stage.save()
        else:
            stage.handle(event)

    def _follow_size(self, seconds: float) -> None:
        """A maximised window that goes to another display can change its scale but not its pixels."""
        measured = self._desktop.measure()
        if measured == self._laid_out_for:
            self._resizing = None
        elif not self._resizing or self._resizing[0] != measured:
            self.stage.scene.let_go()
            self._resizing = measured, RESIZE_SECONDS
            surface = self.window.get_surface()
            surface.blit(pygame.transform.scale(self.stage.snapshot(), surface.size))
            self.window.flip()
            self.stage.canvas.forget()
        elif self._resizing[1] > seconds:
            self._resizing = measured, self._resizing[1] - seconds
        else:
            self._resizing, self._laid_out_for = None, measured
            self.stage.resize(*measured)


def apology(error: Exception) -> str:
    """Logs an unexpected error, and returns what to tell the player."""
    saved = _("Any game that you were playing is saved: choose “Continue” on the menu.")
    if log := log_error(error):
        return f"{saved} " + _("The details are in {path}.").format(path=printable(str(log)))
    return f"{saved} {printable(repr(error))[:200]}"


def last_words(error: Exception) -> str:
    """For an error that the window cannot survive."""
    words = apology(error)
    if pygame.display.get_init() and pygame.display.get_driver() != "dummy":
        with suppress(pygame.error):
            pygame.display.message_box(_("Something went wrong"), words, "error")
    return words
