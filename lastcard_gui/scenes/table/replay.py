"""The table as a replay viewer."""

import pygame
from pygame import Event

from ...host.replay import Replay
from ...text.i18n import _
from ...ui.widgets import Action
from ..stage import Stage
from .scene import Controls, Table
from .toolbar import Tool
from .transport import Transport

_LEAP = 10  # moves


class ReplayTable(Table):
    def __init__(
        self, stage: Stage, replay: Replay, leave: Action, play_the_deal: Action, export: Action
    ) -> None:
        super().__init__(stage, replay, leave)
        self.replay, self._play_the_deal, self._export = replay, play_the_deal, export

    def _new_controls(self) -> Controls:
        self.transport = Transport(
            self.stage, self.spread.layout, self.replay, self._play_the_deal, self._export
        )
        return self.transport

    def _tools(self) -> dict[int, Tool]:
        tools = super()._tools()
        del tools[pygame.K_p], tools[pygame.K_f]
        return tools | {pygame.K_BACKSPACE: Tool(_("Back (Esc)"), "left", self._leave, corner="topleft")}

    def handle(self, event: Event) -> None:
        replay = self.replay
        if self.transport.handle(event):
            return
        if event.type == pygame.KEYDOWN:
            leaps = event.mod & pygame.KMOD_SHIFT
            actions: dict[int, Action] = {
                pygame.K_SPACE: replay.play_or_pause,
                pygame.K_RIGHT: (lambda: replay.seek(replay.place + _LEAP)) if leaps else replay.step,
                pygame.K_LEFT: lambda: replay.seek(replay.place - (_LEAP if leaps else 1)),
                pygame.K_HOME: lambda: replay.seek(0),
                pygame.K_END: lambda: replay.seek(replay.last),
                pygame.K_a: replay.toggle_hands,
                pygame.K_d: self._play_the_deal,
                pygame.K_x: self._export,
            }
            if action := actions.get(event.key):
                action()
                return
        if event.type == pygame.MOUSEMOTION and self.transport.bar.collidepoint(self.stage.pixel(event.pos)):
            self.pointer.handle(Event(pygame.WINDOWLEAVE))  # the cards under it are not being pointed at
        elif event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            super().handle(event)

    def _card_key(self, event: Event) -> None:
        """The cards can only be looked at."""

    def update(self, seconds: float) -> None:
        # Steps may come faster than they can be played out.
        if self.replay.has_news:
            self.director.catch_up()
        super().update(seconds)

    def escape(self) -> None:
        if self.log.open:
            self.log.toggle()
        else:
            self._leave()

    def let_go(self) -> None:
        self.transport.scrubbing = False

    def out_of_sight(self) -> None:
        self.replay.playing = False
