"""An online table before its game: the invitation, the seats and the rules."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect

from ...engine.games import GAMES
from ...net.client.link import Fault
from ...net.client.session import ClientSession
from ...net.protocol import Arrange, Level, Lobby, Start, Why
from ...shell.shell import Scene, Shell
from ...text.local import _, local_language
from ...text.names import clean_name, printable
from ...text.summary import LEVEL_NAMES
from ...text.tournaments import terms_words
from ...ui.render import paint
from ...ui.render.style import Type
from ...ui.widgets import controls as widgets
from ...ui.widgets.controls import Label
from ...ui.widgets.page import Page
from ..table.modes.online import OnlineTable
from .session_scene import SessionScene

_LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")


class LobbyScene(SessionScene):
    def __init__(
        self, shell: Shell, back: Scene, session: ClientSession, after: Callable[[], Scene] | None = None
    ) -> None:
        """`after` gives the screen that leaving leads to, if that is not always `back`."""
        super().__init__(shell, back, session)
        self._after = after
        self._other_address = 0

    def fill(self) -> None:
        style, lobby = self.style, self.session.lobby
        area = self.frame(_(GAMES[lobby.terms.game].title) if lobby else _("Play online"))
        if not (lobby and self.session.link.is_up):
            self.connecting(area)
            return
        self._seats(style.box(520, 580, topleft=(area.left + style.px(8), area.top + style.px(8))), lobby)
        page = Page(self.form, style.box(610, 590, topright=area.topright))
        if lobby.kind != "match":
            self._invitation(page, lobby)
        page.heading(_("Rules"))
        page.add(
            style.paragraph(
                " · ".join(terms_words(local_language(), lobby.terms, lobby.seats)), Type.BODY, page.width
            )
        )
        if lobby.you == lobby.owner and lobby.kind == "friends":
            self._arranging(page, lobby)
        page.close()
        if lobby.you == lobby.owner:
            self.form.focus_on(self.onward(_("Start the game"), partial(self.session.send, Start())))
        status = style.text(self.countdown() or self._waiting_for(lobby), Type.STRONG, room=style.px(700))
        self.static_items.append(
            paint.at(status, center=(style.window.centerx - style.px(56), self.footer_y))
        )

    @property
    def link(self) -> str:
        hosting, lobby = self.shell.online.hosting, self.session.lobby
        addresses = (
            hosting.addresses_for_friends if hosting and self.session.is_hosted else [self.session.address]
        )
        return printable(addresses[self._other_address % len(addresses)].link(lobby.code if lobby else ""))

    def countdown(self) -> str:
        if not (lobby := self.session.lobby) or lobby.starts_in is None:
            return ""
        words = (
            _("Looking for a rival. A computer steps in after {count} s")
            if lobby.kind == "match"
            else _("Starting in {count} s")
        )
        return words.format(count=math.ceil(self.left_of(lobby.starts_in, lobby)))

    def update(self, seconds: float) -> None:
        session = self.session
        session.pump()
        if session.table and not session.troubles:
            self.shell.go(OnlineTable(self.shell, session, session.table, self, self.escape))
        else:
            super().update(seconds)

    def is_stranded_by(self, trouble: Why | Fault) -> bool:
        return not self.session.lobby

    def escape(self) -> None:
        self.session.leave_table()
        self.shell.go(self._after() if self._after else self._back)

    def _waiting_for(self, lobby: Lobby) -> str:
        if lobby.owner is None:
            return _("Waiting for your rival")
        if lobby.owner == lobby.you:
            return _("Computers will take the empty seats") if len(lobby.sitters) < lobby.seats else ""
        return _("Waiting for {name} to start").format(name=clean_name(lobby.sitters[lobby.owner].name))

    def _seats(self, area: Rect, lobby: Lobby) -> None:
        style, theme = self.style, self.style.theme
        for seat in range(lobby.seats):
            row = Rect(area.left, area.top + style.px(72) * seat, area.width, style.px(64))
            sitter = lobby.sitters[seat] if seat < len(lobby.sitters) else None
            if not sitter:
                about = ""
            elif not sitter.is_here:
                about = _("Away")
            else:
                about = _("Ready") if sitter.is_keen else _("Looking at the result")
            line = theme.accent if seat == lobby.you else theme.control
            name = clean_name(sitter.name) if sitter else _("Empty seat")
            parts = [
                paint.faded(style.emblem(seat, 48), 1 if sitter else 0.25),
                style.text(
                    name,
                    Type.STRONG if sitter else Type.BODY,
                    theme.text if sitter else theme.quiet_text,
                    style.px(220),
                ),
                *[style.icon("crown", 22, theme.accent)] * (seat == lobby.owner),
            ]
            self.static_items += [
                (
                    paint.rounded(
                        row.size, style.px(14), theme.control if sitter else theme.panel, line, style.px(2)
                    ),
                    row.topleft,
                ),
                paint.at(paint.in_a_row(parts, style.px(12)), midleft=(row.left + style.px(10), row.centery)),
                paint.at(
                    style.text(about, Type.SMALL, theme.quiet_text, style.px(170)),
                    midright=(row.right - style.px(16), row.centery),
                ),
            ]

    def _invitation(self, page: Page, lobby: Lobby) -> None:
        style, hosting = self.style, self.shell.online.hosting
        page.heading(_("Invite your friends"))
        if self.session.is_hosted:  # a code alone does not say where this machine is
            page.add(style.text(self.link, Type.NAMED, room=page.width))
        else:
            page.add(style.text(" ".join(printable(lobby.code)), Type.HEADLINE, room=page.width), gap=0)
            page.add(style.text(self.link, Type.BODY, room=page.width))
        where = _("They choose “Play online”, and paste this link.")
        where += " " + (
            _("They must be on your network.")
            if self.session.is_hosted
            else _("On this server, the code will do.")
        )
        page.add(style.paragraph(where, Type.SMALL, page.width, style.theme.quiet_text))
        place = style.box(270, 44, topleft=(page.left, page.y))
        page.button(place, Label(_("Copy the invitation"), "export"), self._copy)
        if hosting and self.session.is_hosted and len(hosting.addresses_for_friends) > 1:
            page.button(place.move(style.px(280), 0), _("Try another address"), self._next_address)
        page.y += style.px(50)

    def _arranging(self, page: Page, lobby: Lobby) -> None:
        page.choices(
            _("Seats"),
            "",
            {count: str(count) for count in GAMES[lobby.terms.game].seats},
            lobby.seats.__eq__,
            lambda count: self.session.send(Arrange(count, lobby.level)),
            len(lobby.sitters).__le__,
        )
        levels = {level: _(LEVEL_NAMES[level]) for level in _LEVELS}
        page.choices(
            _("Computers"),
            "",
            levels,
            lobby.level.__eq__,
            lambda level: self.session.send(Arrange(lobby.seats, level)),
        )

    def _copy(self) -> None:
        widgets.copy(self.link)
        self.shell.notice.show(_("The invitation has been copied."), alarming=False)

    def _next_address(self) -> None:
        self._other_address += 1
        self.shell.rebuild()
