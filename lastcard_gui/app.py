"""The loop that runs one scene at a time in the window."""

import math
import time
from contextlib import suppress
from datetime import date
from pathlib import Path

import pygame
from pygame import Event

from .host.record import Setup
from .scenes.games.bringing_in import bring_in_file
from .scenes.menu import Menu
from .shell.dialogs import report, report_problem
from .shell.leaving import quit_game
from .shell.online import sleep_unless_woken
from .shell.pacing import FramePacer
from .shell.shell import Shell, apply_language
from .shell.window import DesktopWindow
from .shell.window import NoDisplay as NoDisplay
from .storage.error_log import log_error
from .storage.files import UnreadableFile
from .storage.games import record_file
from .storage.games.record_file import StoredGame
from .storage.own_games.reading import is_game_file
from .storage.settings.file import SettingsFile
from .text.local import _
from .tournaments.daily import dates
from .typed_text import printable
from .ui.input.actions import Action, actions_for
from .ui.input.gamepads import PAD_LOST, SDL_EVENTS, Gamepads
from .ui.render import memory
from .ui.render.paint import Size

POLL_SECONDS = 1 / 25  # between checks of the event queue, while nothing moves
AWAKE_SECONDS = 0.4  # frames go on this long after any input, since pygame-gui reacts over several
RESIZE_SECONDS = 0.12  # a new size must last this long to be laid out, which is too slow to follow a drag
WRITE_POLL_SECONDS = 0.25  # between checks on a file that is being written
REPEATED_ERROR_SECONDS = 0.5  # a second error within this time shows that going to the menu is no cure
LONGEST_SLEEP = 60.0  # in seconds, so that midnight, or a changed clock, is noticed without any input
LONGEST_STEP = 1.0  # in seconds, so that a computer that was suspended has not used up anyone's turn


class App:
    def __init__(
        self,
        file: SettingsFile,
        start: Setup | date | StoredGame | str | None = None,
        size: Size | None = None,
        known_deal: bool = False,
    ) -> None:
        """`start` is a table to deal, a daily deal's date, a record to watch or an invitation to join."""
        apply_language(file.settings)
        memory.configure_allocator()
        self._desktop = DesktopWindow(size)
        self.window = self._desktop.window
        pygame.font.init()
        self._desktop.set_full_screen(file.settings.full_screen)
        self._laid_out_for = self._desktop.measure()
        self.shell = Shell(file, *self._laid_out_for)
        self.gamepads = Gamepads()
        self._awake_for = AWAKE_SECONDS
        self._resizing_to: tuple[Size, float] | None = None
        self._resize_in = 0.0
        self._failed_at = -math.inf
        self._menu_date = dates.today()
        menu = Menu(self.shell)
        self.shell.go(menu)
        if isinstance(start, Setup):
            menu.deal(start, known_deal)
            # `--game FILE` chooses its game. A faulty settings file is not replaced without asking.
            if start.game_file and start.game == file.settings.game and not file.problems:
                self.shell.data.save_settings()
        elif isinstance(start, date):
            from .scenes.daily import DailyScene  # at the top, it would slow every start

            self.shell.go(daily := DailyScene(self.shell, menu, start))
            daily.play()
        elif isinstance(start, str):
            menu.go_online().join(start)
        elif start:
            menu.watch(start)
        if file.problems:
            from .scenes.settings import problems_dialog  # at the top, it would slow every start

            self.shell.go(problems_dialog(self.shell))

    def run(self) -> None:
        while not self.shell.closing:
            try:
                self._loop()
            except Exception as error:
                self.recover(error)
        self.gamepads.close()
        self._desktop.close()
        self.shell.audio.close()
        pygame.quit()

    def recover(self, error: Exception) -> None:
        """Go back to the menu and say what happened. If that is itself what failed, raise the error again."""
        if self.shell.closing or time.monotonic() - self._failed_at < REPEATED_ERROR_SECONDS:
            raise error
        words = _log_and_describe(error)
        self.shell.abandon()
        self.shell.go(Menu(self.shell))
        report(self.shell, _("Something went wrong"), words)
        self._failed_at = time.monotonic()

    def _loop(self) -> None:
        # On Windows, `time.monotonic` advances only every 16 ms, which would make motion uneven.
        pacer, last = FramePacer(), time.perf_counter()
        while not self.shell.closing:
            now = time.perf_counter()
            self.step(min(now - last, LONGEST_STEP))
            last, interval = now, self._desktop.frame_seconds
            if (rest := self.idle_seconds()) > interval:
                last += self._sleep_until(now + min(rest, self.shell.audio.idle_seconds(), LONGEST_SLEEP))
            else:
                time.sleep(pacer.seconds_to_wait(now, time.perf_counter(), interval))

    def step(self, seconds: float) -> None:
        """Run one frame: handle input, let `seconds` pass, and repaint whatever has changed."""
        self._awake_for -= seconds
        self.gamepads.receive(pygame.event.get(SDL_EVENTS))
        for event in _new_events() + self.gamepads.take_events(seconds):
            self._awake_for = AWAKE_SECONDS
            self._handle(event)
            if self.shell.closing:
                return
        self._report_storage_problems()
        self._desktop.set_full_screen(self.shell.settings.full_screen)
        self._desktop.update(seconds)
        self._follow_size(seconds)
        self._follow_date()
        self.shell.update(seconds)
        self.shell.audio.update()
        if self.shell.wants_attention:
            self.shell.wants_attention = False
            self._desktop.flash()
        title = " – ".join(filter(None, (self.shell.scene.title, _("Last Card"))))
        if title != self.window.title:
            self.window.title = title
        if self._resizing_to:
            return
        if self.shell.canvas.paint(self.window.get_surface(), self.shell.draw_items()):
            self.window.flip()
        self.gamepads.start()  # only once there is a picture, since some systems are slow to list their pads

    def has_input(self) -> bool:
        """True if there is something for a frame to handle."""
        self.gamepads.receive(pygame.event.get(SDL_EVENTS))
        return self.gamepads.is_active or pygame.event.peek(pump=False)

    def idle_seconds(self) -> float:
        """Return how many seconds the loop may sleep if there is no input."""
        if self.gamepads.is_active:
            return 0
        if self._awake_for > 0 or self._resizing_to or self._desktop.is_settling or self._can_report_problem:
            return 0
        # A write that is under way may yet fail, and the player should see that without touching anything.
        writer = self.shell.data.library.writer
        return min(
            self.shell.idle_seconds(), WRITE_POLL_SECONDS if writer.busy or writer.failures else math.inf
        )

    @property
    def _can_report_problem(self) -> bool:
        """True if a storage problem is waiting and can be shown now. A table shows one notice at a time."""
        return bool(self.shell.data.library.problems.messages) and (
            self.shell.scene.may_interrupt or not self.shell.notice.text
        )

    def _report_storage_problems(self) -> None:
        self.shell.data.poll()
        if self._can_report_problem:
            report_problem(self.shell, self.shell.data.library.problems.messages.popleft())

    def _open_link(self, link: str) -> None:
        """On macOS, an invitation that is clicked arrives as a dropped file."""
        self.shell.close_table()
        Menu(self.shell).go_online().join(link)
        self.shell.build_if_needed()

    def _open_dropped(self, path: Path) -> None:
        """Watch a dropped record. There is no need to ask, since any game at the table is already saved."""
        try:
            stored = record_file.read(path)
        except (OSError, UnreadableFile) as error:
            self.shell.data.library.problems.messages.append(record_file.open_error_words(path, error))
        else:
            self.shell.online.end_session()
            Menu(self.shell).watch(stored)
            self.shell.build_if_needed()

    def _sleep_until(self, until: float) -> float:
        """Sleep until that time or until there is input, and return the seconds slept.

        It polls, because pygame.event.wait would wake a thousand times a second.
        """
        start = time.perf_counter()
        while (left := until - time.perf_counter()) > 0 and not self.has_input():
            sleep_unless_woken(min(left, POLL_SECONDS))
        slept = time.perf_counter() - start
        # The time is passed on before the input is handled, so that any animation it starts is seen whole.
        self.shell.update(min(slept, LONGEST_STEP))
        return slept

    def _handle(self, event: Event) -> None:
        shell = self.shell
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            quit_game(shell)
        elif event.type == pygame.DROPFILE and event.file.lower().startswith(("lastcard://", "lastcards://")):
            self._open_link(event.file)
        elif event.type == pygame.DROPFILE and is_game_file(Path(event.file)):
            bring_in_file(shell, Path(event.file))
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == PAD_LOST:
            shell.on_pad_lost()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            shell.look_for_changed_games()
        elif event.type == pygame.WINDOWFOCUSLOST:
            shell.scene.cancel_gesture()
        elif event.type == pygame.WINDOWMINIMIZED:
            shell.scene.on_minimised()
            shell.build_if_needed()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.shell.canvas.invalidate()
        elif Action.FULL_SCREEN in actions_for(event):
            shell.settings.full_screen = not shell.settings.full_screen
            shell.data.save_settings()
        else:
            shell.handle(event)

    def _follow_date(self) -> None:
        """The menu says how today's daily deal stands."""
        shell = self.shell
        if isinstance(shell.scene, Menu) and not shell.form.is_held and dates.today() != self._menu_date:
            self._menu_date = dates.today()
            shell.rebuild()

    def _follow_size(self, seconds: float) -> None:
        """Stretch the old picture while the window is being resized, and lay it out again afterwards."""
        # The scale is compared too, since on another display it can change while the pixels do not.
        measured = self._desktop.measure()
        if measured == self._laid_out_for:
            self._resizing_to = None
        elif measured != self._resizing_to:
            self.shell.scene.cancel_gesture()
            self._resizing_to = measured
            self._resize_in = RESIZE_SECONDS
            surface = self.window.get_surface()
            surface.blit(pygame.transform.scale(self.shell.snapshot(), surface.size))
            self.window.flip()
            self.shell.canvas.invalidate()
        elif self._resize_in > seconds:
            self._resize_in -= seconds
        else:
            self._resizing_to = None
            self._laid_out_for = measured
            self.shell.resize(*measured)


def _new_events() -> list[Event]:
    """Closing the window sends both WINDOWCLOSE and QUIT. They must count as one request, not as two."""
    events = pygame.event.get(pump=False)
    if any(event.type == pygame.QUIT for event in events):
        return [event for event in events if event.type != pygame.WINDOWCLOSE]
    return events


def _log_and_describe(error: Exception) -> str:
    """Log an unexpected error, and return a message for the player."""
    saved = _("Any game that you were playing is saved: choose “Continue” on the menu.")
    if log := log_error(error):
        return f"{saved} " + _("The details are in {path}.").format(path=printable(str(log)))
    return f"{saved} {printable(repr(error))[:200]}"


def report_fatal_error(error: Exception) -> str:
    """Log an error that ends the program and show it in a message box. Returns the message, for printing."""
    words = _log_and_describe(error)
    if pygame.display.get_init() and pygame.display.get_driver() != "dummy":
        with suppress(pygame.error):
            pygame.display.message_box(_("Something went wrong"), words, "error")
    return words
