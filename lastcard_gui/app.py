"""The loop that runs one scene at a time in the window."""

import math
import time
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Event

from .host.record import Setup
from .scenes.menu import Menu, settings_trouble
from .scenes.table import deal, watch
from .shell.dialogs import report
from .shell.leaving import quit_game
from .shell.shell import Shell, speak_as_set
from .shell.window import DesktopWindow
from .shell.window import NoDisplay as NoDisplay
from .storage.error_log import log_error
from .storage.files import UnreadableFile
from .storage.games import record_file
from .storage.games.record_file import Stored
from .storage.settings.file import SettingsFile
from .text.local import _
from .text.names import printable
from .ui.input.actions import Action, actions_for
from .ui.render import memory
from .ui.render.paint import Size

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
        self.shell = Shell(file, *self._laid_out_for)
        self._awake = AWAKE_SECONDS
        self._resizing: tuple[tuple[Size, float], float] | None = None
        self._failed_at = -math.inf
        self.shell.go(menu := Menu(self.shell))
        if isinstance(start, Setup):
            deal(self.shell, start, menu, known_deal)
        elif isinstance(start, str):
            menu.go_online().join(start)
        elif start:
            watch(self.shell, start, menu, menu)
        if file.problems:
            self.shell.go(settings_trouble(self.shell))

    def run(self) -> None:
        while not self.shell.closing:
            try:
                self._loop()
            except Exception as error:
                self.recover(error)
        self._desktop.close()
        self.shell.audio.close()
        pygame.quit()

    def recover(self, error: Exception) -> None:
        """Go back to the menu, and say what happened; unless that is itself what fails."""
        if self.shell.closing or time.monotonic() - self._failed_at < RELAPSE_SECONDS:
            raise error
        words = apology(error)
        self.shell.abandon()
        self.shell.go(Menu(self.shell))
        report(self.shell, _("Something went wrong"), words)
        self._failed_at = time.monotonic()

    def _loop(self) -> None:
        last = time.monotonic()
        while not self.shell.closing:
            now = time.monotonic()
            self.step(min(now - last, LONGEST_STEP))
            last = now
            if (rest := self.rests_for()) > FRAME_SECONDS:
                last += self._doze(now + min(rest, self.shell.audio.rests_for()))
            else:
                time.sleep(max(0.0, now + FRAME_SECONDS - time.monotonic()))

    def step(self, seconds: float) -> None:
        """One frame: input, `seconds` of time, and a picture if anything changed."""
        self._awake -= seconds
        for event in pygame.event.get():
            self._awake = AWAKE_SECONDS
            self._handle(event)
            if self.shell.closing:
                return
        self._hear_library()
        self._desktop.set_full_screen(self.shell.settings.full_screen)
        self._desktop.update(seconds)
        self._follow_size(seconds)
        self.shell.update(seconds)
        self.shell.audio.update()
        title = " – ".join(filter(None, (self.shell.scene.title, _("Last Card"))))
        if title != self.window.title:
            self.window.title = title
        if not self._resizing and self.shell.canvas.paint(self.window.get_surface(), self.shell.draw_items()):
            self.window.flip()

    def rests_for(self) -> float:
        if self._awake > 0 or self._resizing or self._desktop.is_settling or self._has_trouble:
            return 0
        # A write under way may yet fail, and that should be told.
        writer = self.shell.data.library.writer
        return min(self.shell.rests_for(), WRITING_SECONDS if writer.busy or writer.failures else math.inf)

    @property
    def _has_trouble(self) -> bool:
        """And a place to tell of it: a table has room for one notice at a time."""
        return bool(self.shell.data.library.troubles) and (
            self.shell.scene.may_interrupt or not self.shell.notice.text
        )

    def _hear_library(self) -> None:
        self.shell.data.library.poll()
        if self._has_trouble:
            report(self.shell, _("Please note"), self.shell.data.library.troubles.popleft())

    def _open_link(self, link: str) -> None:
        """On macOS, an invitation that is clicked arrives as a dropped file."""
        self.shell.clear_the_table()
        Menu(self.shell).go_online().join(link)
        self.shell.arrive()

    def _open_dropped(self, path: Path) -> None:
        """Any game at the table is saved, and can be continued from the menu."""
        try:
            stored = record_file.read(path)
        except (OSError, UnreadableFile) as error:
            self.shell.data.library.troubles.append(record_file.refusal(path, error))
        else:
            self.shell.online.end_session()
            menu = Menu(self.shell)
            watch(self.shell, stored, menu, menu)
            self.shell.arrive()

    def _doze(self, until: float) -> float:
        """Sleep until then, or until there is input. Returns the time that no scene needs to hear of.

        pygame.event.wait would wake a thousand times a second.
        """
        start = time.monotonic()
        while (left := until - time.monotonic()) > 0 and not pygame.event.peek():
            time.sleep(min(left, DOZE_SECONDS))
        slept = time.monotonic() - start
        # Clocks get their due now; what the input then sets moving starts from its beginning.
        self.shell.update(min(slept, LONGEST_STEP))
        return slept

    def _handle(self, event: Event) -> None:
        shell = self.shell
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            quit_game(shell)
        elif event.type == pygame.DROPFILE and event.file.lower().startswith(("lastcard://", "lastcards://")):
            self._open_link(event.file)
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            shell.scene.let_go()
        elif event.type == pygame.WINDOWMINIMIZED:
            shell.scene.out_of_sight()
            shell.arrive()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.shell.canvas.forget()
        elif Action.FULL_SCREEN in actions_for(event):
            shell.settings.full_screen = not shell.settings.full_screen
            shell.data.save_settings()
        else:
            shell.handle(event)

    def _follow_size(self, seconds: float) -> None:
        """A maximised window that goes to another display can change its scale but not its pixels."""
        measured = self._desktop.measure()
        if measured == self._laid_out_for:
            self._resizing = None
        elif not self._resizing or self._resizing[0] != measured:
            self.shell.scene.let_go()
            self._resizing = measured, RESIZE_SECONDS
            surface = self.window.get_surface()
            surface.blit(pygame.transform.scale(self.shell.snapshot(), surface.size))
            self.window.flip()
            self.shell.canvas.forget()
        elif self._resizing[1] > seconds:
            self._resizing = measured, self._resizing[1] - seconds
        else:
            self._resizing, self._laid_out_for = None, measured
            self.shell.resize(*measured)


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
