"""The table, with a server for its host."""

from functools import partial

from ...net.protocol import Emote, EmoteName, GiveSeat, TakeSeatBack
from ...net.remote import RemoteConnection
from ...net.visit import Visit
from ...net.wording import EMOTES, trouble_words
from ...text.i18n import N_, _
from ...text.names import clean_name
from ...ui import paint
from ...ui.actions import SAYINGS, Action, Handlers, key_name
from ...ui.look import Type
from ...ui.paint import Piece
from ...ui.widgets import Callback, Label
from ..dialog import Answer
from ..result import Onward
from ..stage import Scene, Stage
from ..table.game import GameTable
from ..table.toolbar import Tool


class OnlineTable(GameTable):
    def __init__(
        self, stage: Stage, visit: Visit, remote: RemoteConnection, lobby: Scene, leave: Callback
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
        if not self.composer.update.is_jump:
            stage.tallies.begin_game(self.rules.variant.id, self.composer.update.seats)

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
            label = Label(f"{key_name(SAYINGS[index])}  {_(words)}", kind=Type.LABEL)
            self.form.button(place, label, partial(self._say, emote), "round", stop=False).wanted = lambda: (
                self._chatting
            )
        self._add_idle_buttons()

    def _add_idle_buttons(self) -> None:
        """They take the place of the line of guidance, which has nothing new to say at those times."""
        look, place = self.look, self.spread.layout.prompt
        for seat, name in enumerate(self.director.names):
            words = _("Let a computer play for {name}").format(name=name)
            give = partial(self.visit.send, GiveSeat(seat))
            if seat not in self._remote.seats:
                button = self.form.button(
                    look.box(480, 44, center=place.center), words, give, "primary", stop=False
                )
                button.wanted = partial(self._may_give, seat)
        words = _("A computer is playing for you. Take your seat back")
        take = partial(self.visit.send, TakeSeatBack())
        button = self.form.button(look.box(640, 44, center=place.center), words, take, "primary", stop=False)
        button.wanted = lambda: self._is_replaced

    @property
    def _is_replaced(self) -> bool:
        lobby = self.visit.lobby
        return lobby is not None and lobby.is_replaced and lobby.state == "playing"

    def _may_give(self, seat: int) -> bool:
        lobby = self.visit.lobby
        return (
            lobby is not None
            and lobby.idle_seat == seat
            and seat not in self._remote.seats
            and not self._is_replaced
        )

    def _shows_guide(self) -> bool:
        return not (self._is_replaced or any(map(self._may_give, range(self.rules.seats))))

    def _tools(self) -> dict[Action, Tool]:
        chat = Tool(_("Say something"), "chat", self._toggle_chat, corner="bottomright")
        return super()._tools() | {Action.CHAT: chat}

    def actions(self) -> Handlers:
        actions = dict(super().actions())
        for action, emote in zip(SAYINGS, EMOTES, strict=True):
            actions[action] = partial(self._say, emote)
        if self._is_replaced:
            actions[Action.CONFIRM] = partial(self.visit.send, TakeSeatBack())
        for seat in filter(self._may_give, range(self.rules.seats)):
            actions[Action.CONFIRM] = partial(self.visit.send, GiveSeat(seat))
        return actions

    def escape(self) -> None:
        if self._chatting:
            self._chatting = False
        else:
            super().escape()

    def _toggle_chat(self) -> None:
        self._chatting = not self._chatting

    def update(self, seconds: float) -> None:
        visit = self.visit
        visit.pump()
        if visit.table is not self._remote:  # the lobby knows where to go from here
            self.stage.go(self._lobby)
            return
        self._remote.can_move = visit.link.is_up
        self.composer.is_replaced = self._is_replaced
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
