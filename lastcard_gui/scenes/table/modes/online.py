"""The table of a game whose host is a server."""

from functools import partial

from ....host.messages import Update
from ....host.results import may_resign
from ....net.client.remote import RemoteConnection
from ....net.client.session import ClientSession
from ....net.client.wording import EMOTES, error_words
from ....net.protocol import Emote, EmoteName, GiveSeat, TakeSeatBack
from ....shell.dialogs import Answer
from ....shell.shell import Scene, Shell
from ....text.i18n import N_
from ....text.lobby import change_words
from ....text.local import _, local_language
from ....text.names import clean_name
from ....ui.input.actions import SAYINGS, Action, Handlers, with_key
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ....ui.widgets.controls import Callback, Label
from ....ui.widgets.layout import Area
from ...games.bringing_in import keep_game
from ...result import ResultActions
from ..hud.toolbar import Tool
from .game import GameTable


class OnlineTable(GameTable):
    def __init__(
        self,
        shell: Shell,
        session: ClientSession,
        remote: RemoteConnection,
        lobby: Scene,
        leave: Callback,
        change_terms: Callback,
    ) -> None:
        def rematch() -> None:
            session.rematch()
            shell.go(lobby)

        is_match = session.lobby is not None and session.lobby.kind == "match"
        main_actions = (
            {N_("Back to the tournament"): leave}
            if is_match
            else {N_("Rematch"): rematch, N_("Leave"): leave}
        )
        super().__init__(
            shell, remote, ResultActions(main_actions, news=partial(_rematch_notice, session, remote))
        )
        self.session, self._remote, self._lobby = session, remote, lobby
        self._change_terms = change_terms
        self.animator.log.was_by_computer = remote.was_by_computer
        self._chatting = False
        session.emotes.clear()
        if not self.builder.update.is_jump:
            shell.data.tallies.begin_game(self.rules.variant.id, self.builder.update.seats)

    def build(self) -> None:
        super().build()
        self._add_emote_buttons()
        self._add_idle_buttons()

    def _add_emote_buttons(self) -> None:
        """The menu of things to say opens to the left of the chat icon."""
        icon = Area.from_pixels(self.style, self.table_cards.layout.tool("bottomright", 0))
        menu = icon.box(210, 39 * len(EMOTES) - 3, "bottomright").moved(x=-icon.width - 8)
        for cell, action, (emote, words) in zip(
            menu.grid(len(EMOTES), gap=3), SAYINGS, EMOTES.items(), strict=True
        ):
            label = Label(with_key(_(words), action, "{key}  {words}"), kind=Type.LABEL)
            button = self.form.button(cell, label, partial(self._send_emote, emote), "round")
            button.should_show = lambda: self._chatting

    def _add_idle_buttons(self) -> None:
        """Add buttons to give an idle seat to a computer and to take it back. They replace the guide line."""
        place = Area.from_pixels(self.style, self.table_cards.layout.prompt)
        for seat, name in enumerate(self.animator.names):
            words = _("Let a computer play for {name}").format(name=name)
            give = partial(self.session.send, GiveSeat(seat))
            if seat not in self._remote.seats:
                button = self.form.button(
                    place.box(480, 44), words, give, "primary", focusable=False, shortcut=Action.CONFIRM
                )
                button.should_show = partial(self._may_replace, seat)
        words = _("A computer is playing for you. Take your seat back")
        take = partial(self.session.send, TakeSeatBack())
        button = self.form.button(
            place.box(640, 44), words, take, "primary", focusable=False, shortcut=Action.CONFIRM
        )
        button.should_show = lambda: self._is_replaced

    @property
    def _is_replaced(self) -> bool:
        lobby = self.session.lobby
        return lobby is not None and lobby.is_replaced and lobby.state == "playing"

    def _may_replace(self, seat: int) -> bool:
        lobby = self.session.lobby
        return (
            lobby is not None
            and lobby.idle_seat == seat
            and seat not in self._remote.seats
            and not self._is_replaced
        )

    def _shows_guide(self) -> bool:
        return not (self._is_replaced or any(map(self._may_replace, range(self.rules.seats))))

    def _tools(self) -> dict[Action, Tool]:
        chat = Tool(_("Say something"), "chat", self._toggle_chat, corner="bottomright")
        return super()._tools() | {Action.CHAT: chat}

    def actions(self) -> Handlers:
        actions = dict(super().actions())
        for action, emote in zip(SAYINGS, EMOTES, strict=True):
            actions[action] = partial(self._send_emote, emote)
        if self._is_replaced:
            actions[Action.CONFIRM] = partial(self.session.send, TakeSeatBack())
        for seat in filter(self._may_replace, range(self.rules.seats)):
            actions[Action.CONFIRM] = partial(self.session.send, GiveSeat(seat))
        return actions

    def escape(self) -> None:
        if self._chatting:
            self._chatting = False
        else:
            super().escape()

    def _toggle_chat(self) -> None:
        self._chatting = not self._chatting

    def update(self, seconds: float) -> None:
        session = self.session
        session.poll()
        if session.table is not self._remote:  # this game is gone, and the lobby decides what comes next
            self.shell.go(self._lobby)
            return
        self._remote.can_move = session.link.is_up
        self.builder.is_replaced = self._is_replaced
        while session.errors:
            self.shell.notice.show(error_words(session.errors.pop()))
        while session.emotes:
            emoted = session.emotes.pop(0)
            self.animator.callouts.show(emoted.seat % self.rules.seats, _(EMOTES[emoted.emote]), icon="chat")
            self.shell.audio.play("lift")
        super().update(seconds)

    def draw_items_above(self) -> list[DrawItem]:
        style, draw_items = self.style, super().draw_items_above()
        if not self.session.link.is_up:
            tag = style.tag(
                _("Connection lost. Trying again…"), Type.HEADING, paint.WHITE, style.theme.alarm, paint.CREAM
            )
            draw_items.append(paint.at(tag, center=self.table_cards.layout.prompt.center))
        return draw_items

    def _show_result(self, update: Update) -> None:
        def change_game() -> None:
            self.session.ask_for_another_game()
            self._change_terms()

        if self.session.lobby and self.session.lobby.may_change:
            self._result_actions = self._result_actions._replace(
                second_row={N_("Change the game"): change_game}
            )
        super()._show_result(update)

    def _send_emote(self, emote: EmoteName) -> None:
        self._chatting = False
        self.session.send(Emote(emote))

    def _keep_game(self) -> None:
        keep_game(self.shell, self.rules)
        self.shell.go(self)

    def _exit_answers(self) -> list[Answer]:
        away = _("A computer will play for you. You can rejoin from “Play online”.")
        if self.session.lobby and self.session.lobby.game_id and may_resign(self.builder.view):
            away += " " + _("Unless you do, the game counts as lost.")
        is_new_to_player = self.settings.own_folder.lacks(self.rules.variant)
        return [
            *([Answer(_("Keep this game"), self._keep_game)] if is_new_to_player else []),
            *self._resign_answers(),
            self._confirmed_answer(_("Leave"), _("Leave the table?"), away, self._leave),
        ]


def _rematch_notice(session: ClientSession, finished: RemoteConnection) -> str:
    session.poll()
    if session.table is not finished and session.lobby and session.lobby.is_replaced:
        return _("The rematch has begun. Choose “Rematch” to take your seat.")
    if session.errors and not session.lobby:
        return error_words(session.errors[0])
    if session.lobby and session.earlier_terms:
        return change_words(local_language(), session.earlier_terms, session.lobby.terms)
    names = [sitter.name for sitter in session.lobby.sitters if sitter.is_keen] if session.lobby else []
    return _("{name} wants a rematch").format(name=clean_name(names[-1])) if names else ""
