"""The table, with a server for its host."""

from functools import partial

import pygame
from pygame import Event

from ...net.protocol import Emote, EmoteName
from ...net.remote import RemoteConnection
from ...net.visit import Visit
from ...net.wording import EMOTES, trouble_words
from ...text.i18n import N_, _
from ...text.names import clean_name
from ...ui import paint
from ...ui.look import Type
from ...ui.paint import Piece
from ...ui.widgets import Action, Label
from ..dialog import Answer
from ..result import Onward
from ..stage import Scene, Stage
from ..table.game import GameTable
from ..table.toolbar import Tool


class OnlineTable(GameTable):
    def __init__(
        self, stage: Stage, visit: Visit, remote: RemoteConnection, lobby: Scene, leave: Action
    ) -> None:
        def rematch() -> None:
            visit.rematch()
            stage.go(lobby)

        is_match = visit.lobby is not None and visit.lobby.kind == "match"
        ahead = (
            {N_("Back to the tournament"): leave}
            if is_match
            else {N_("Rematch"): rematch, N_("Leave"): leave}
        )
        super().__init__(stage, remote, Onward(ahead, news=partial(_who_is_keen, visit)))
        self.visit, self._remote, self._lobby = visit, remote, lobby
        self._chatting = False
        visit.emotes.clear()

    def build(self) -> None:
        super().build()
        look, corner = self.look, self.spread.layout.tool("bottomright", 0)
        for index, (emote, words) in enumerate(EMOTES.items()):
            place = look.box(
                210,
                36,
                bottomright=(
                    corner.left - look.px(8),
                    corner.bottom - look.px(39) * (len(EMOTES) - 1 - index),
                ),
            )
            label = Label(f"{index + 1}  {_(words)}", kind=Type.LABEL)
            self.form.button(place, label, partial(self._say, emote), "round", stop=False).wanted = lambda: (
                self._chatting
            )

    def _tools(self) -> dict[int, Tool]:
        chat = Tool(
            _("Say something (C)"),
            "chat",
            lambda: setattr(self, "_chatting", not self._chatting),
            corner="bottomright",
        )
        return super()._tools() | {pygame.K_c: chat}

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and pygame.K_1 <= event.key < pygame.K_1 + len(EMOTES):
            self._say([*EMOTES][event.key - pygame.K_1])
        elif self._chatting and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._chatting = False
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        visit = self.visit
        visit.pump()
        if visit.table is not self._remote:  # the lobby knows where to go from here
            self.stage.go(self._lobby)
            return
        self._remote.can_move = visit.link.is_up
        while visit.troubles:
            self.stage.tell(trouble_words(visit.troubles.pop()))
        while visit.emotes:
            emoted = visit.emotes.pop(0)
            self.director.callouts.say(emoted.seat % self.rules.seats, _(EMOTES[emoted.emote]), icon="chat")
            self.stage.audio.play("lift")
        super().update(seconds)

    def pieces_above(self) -> list[Piece]:
        look, pieces = self.look, super().pieces_above()
        if not self.visit.link.is_up:
            tag = look.tag(
                _("Connection lost. Trying again…"), Type.HEADING, paint.WHITE, look.theme.alarm, paint.CREAM
            )
            pieces.append(paint.at(tag, center=self.spread.layout.centre))
        return pieces

    def _say(self, emote: EmoteName) -> None:
        self._chatting = False
        self.visit.send(Emote(emote))

    def _ways_out(self) -> list[Answer]:
        away = _("A computer will play for you. You can rejoin from “Play online”.")
        return [self._resigning(), self._if_sure(_("Leave"), _("Leave the table?"), away, self._leave)]


def _who_is_keen(visit: Visit) -> str:
    visit.pump()
    keen = [sitter.name for sitter in visit.lobby.sitters if sitter.is_keen] if visit.lobby else []
    return _("{name} wants a rematch").format(name=clean_name(keen[-1])) if keen else ""
