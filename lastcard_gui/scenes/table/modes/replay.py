"""The table as a replay viewer."""

from functools import partial

import pygame
from pygame import Event

from ....host.replay import Replay
from ....shell.shell import Shell
from ....text.local import _
from ....ui.input.actions import Action, Handlers
from ....ui.widgets.controls import Callback
from ..hud.toolbar import Tool
from ..scene import Controls, Table
from .transport import Transport

_MOVES_PER_LEAP = 10


class ReplayTable(Table):
    foot_height = 80

    def __init__(
        self, shell: Shell, replay: Replay, leave: Callback, play_the_deal: Callback, export: Callback
    ) -> None:
        super().__init__(shell, replay, leave)
        self.replay, self._play_the_deal, self._export = replay, play_the_deal, export

    def _new_controls(self) -> Controls:
        self.transport = Transport(
            self.shell, self.table_cards.layout, self.replay, self._play_the_deal, self._export
        )
        return self.transport

    def _tools(self) -> dict[Action, Tool]:
        tools = super()._tools()
        del tools[Action.PAUSE], tools[Action.HURRY]
        back = Tool(_("Back"), "left", self._leave, corner="topleft", labelled_by=Action.BACK)
        return tools | {Action.CLOSE_REPLAY: back}

    def _card_actions(self) -> Handlers:
        """No card can be played in a replay, so the card keys work the replay instead."""
        replay = self.replay
        return {
            Action.SELECT: replay.play_or_pause,
            Action.RIGHT: replay.step,
            Action.LEFT: partial(replay.seek, replay.place - 1),
            Action.LEAP_ON: partial(replay.seek, replay.place + _MOVES_PER_LEAP),
            Action.LEAP_BACK: partial(replay.seek, replay.place - _MOVES_PER_LEAP),
            Action.FIRST: partial(replay.seek, 0),
            Action.LAST: partial(replay.seek, replay.last),
            Action.SHOW_ALL_HANDS: replay.toggle_hands,
            Action.PLAY_THIS_DEAL: self._play_the_deal,
            Action.EXPORT: self._export,
        }

    def handle(self, event: Event) -> None:
        if self.transport.handle(event):
            return
        if event.type == pygame.MOUSEMOTION and self.transport.bar.collidepoint(self.shell.pixel(event.pos)):
            self.pointer.handle(Event(pygame.WINDOWLEAVE))  # the cards under it are not being pointed at
        elif event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            super().handle(event)

    def update(self, seconds: float) -> None:
        # Steps may come faster than they can be animated.
        if self.replay.has_news:
            self.animator.catch_up()
        super().update(seconds)

    def escape(self) -> None:
        if self.log.is_open:
            self.log.toggle()
        else:
            self._leave()

    def cancel_gesture(self) -> None:
        self.transport.scrubbing = False

    def on_minimised(self) -> None:
        self.replay.playing = False
