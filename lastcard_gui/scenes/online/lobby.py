"""An online table before its game: the invitation, the seats and the rules."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Surface

from ...host.record import Seat
from ...net.addresses import is_loopback
from ...net.client.event_view import EventView
from ...net.client.link import Fault
from ...net.client.session import ClientSession
from ...net.features import LOBBIES
from ...net.protocol import Arrange, DenialReason, Level, Lobby, RemoveGuest, Start
from ...shell.dialogs import confirm
from ...shell.shell import Scene, Shell
from ...text.cast import faces_for
from ...text.club import time_left_words
from ...text.lobby import change_words, new_terms_words
from ...text.local import _, local_language
from ...text.names import clean_name, game_title
from ...text.summary import LEVEL_NAMES
from ...text.tournaments import terms_words
from ...typed_text import printable
from ...ui.render.faces import blank_face, face
from ...ui.render.qr_code import qr_code
from ...ui.render.style import Type
from ...ui.widgets.controls import Label, copy_to_clipboard
from ...ui.widgets.layout import FILL, Area
from ...ui.widgets.page import Page
from ..table.modes.online import OnlineTable
from ..tournaments.game_buttons import GAME_BUTTONS_WIDTH
from .event_base import event_title
from .session_scene import SessionScene
from .terms import TermsScene
from .waiting_room import waiting_room

_LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")
_TAG_PADDING, _TAG_GAP = 10, 6
_QR_SIDE = 190


class LobbyScene(SessionScene):
    def __init__(
        self, shell: Shell, back: Scene, session: ClientSession, after: Callable[[], Scene] | None = None
    ) -> None:
        """`after` returns the screen to show on leaving, if that is not always `back`."""
        super().__init__(shell, back, session)
        self._after = after
        self._address_index = 0  # which of this computer's addresses the invitation names

    def fill(self) -> None:
        lobby = self.session.lobby
        title = game_title(local_language(), lobby.terms.variant) if lobby else _("Play online")
        if not (lobby and self.session.link.is_up):
            self.add_connecting_message(self.frame(title))
            return
        if event := self._awaited_match():
            inside = self.frame(event_title(event), free_width=GAME_BUTTONS_WIDTH)
            self.add(*waiting_room(inside, event, lobby.terms))
            self.add_game_buttons(lobby.terms.rules_for(lobby.seats))
            return
        inside = self.frame(title, free_width=GAME_BUTTONS_WIDTH)
        seats, side = inside.pad(left=8, bottom=6).columns(520, FILL, gap=22)
        for seat, row in enumerate(seats.pad(top=8).grid(lobby.seats, height=64, gap=8)):
            self._draw_seat(row, lobby, seat)

        is_owner = lobby.you == lobby.owner
        page = Page(self.form, side)
        if lobby.kind != "match":
            self._add_invitation(page, lobby)
        if is_owner and lobby.kind == "friends":
            self._add_owners_choices(page, lobby)
        self._add_rules(page, lobby)
        page.close()

        if is_owner:
            self.form.focus_on(self.add_main_button(_("Start the game"), partial(self.session.send, Start())))
        self.add(self.footer_middle.text(self.countdown() or self._status(lobby), Type.STRONG))
        self.add_game_buttons(lobby.terms.rules_for(lobby.seats))

    def seconds_to_deadline(self) -> float | None:
        event = self._awaited_match()
        return event.seconds_left if event else None

    def countdown(self) -> str:
        if (seconds := self.seconds_to_deadline()) is not None:
            return time_left_words(local_language(), seconds)
        if not (lobby := self.session.lobby) or lobby.starts_in is None:
            return ""
        words = (
            _("Looking for a rival. A computer steps in after {count} s")
            if lobby.kind == "match"
            else _("Starting in {count} s")
        )
        return words.format(count=math.ceil(self.seconds_left(lobby.starts_in, lobby)))

    def update(self, seconds: float) -> None:
        session = self.session
        session.poll()
        if session.table and not session.errors:
            self.shell.go(
                OnlineTable(self.shell, session, session.table, self, self.escape, self._change_terms)
            )
        else:
            super().update(seconds)

    def is_ended_by(self, problem: DenialReason | Fault) -> bool:
        return not self.session.lobby

    def escape(self) -> None:
        self.session.leave_table()
        self.shell.go(self._after() if self._after else self.back)

    def _awaited_match(self) -> EventView | None:
        """The league or cup in which the player is waiting here for their rival."""
        event = self.session.event(self.session.lobby.event) if self.session.lobby else None
        return event if event and event.rival is not None else None

    def _status(self, lobby: Lobby) -> str:
        if lobby.owner is None:
            return _("Waiting for your rival")
        if lobby.owner == lobby.you:
            return _("Computers will take the empty seats") if len(lobby.sitters) < lobby.seats else ""
        return _("Waiting for {name} to start").format(name=clean_name(lobby.sitters[lobby.owner].name))

    def _link(self) -> str:
        hosting, lobby = self.shell.online.hosting, self.session.lobby
        addresses = (
            hosting.addresses_for_friends if hosting and self.session.is_hosted else [self.session.address]
        )
        address, code = addresses[self._address_index % len(addresses)], lobby.code if lobby else ""
        return printable(address.web_link(code) if self._has_web_page else address.link(code))

    @property
    def _has_web_page(self) -> bool:
        """The page came with the same release as this feature."""
        return LOBBIES in self.session.link.features

    def _draw_seat(self, row: Area, lobby: Lobby, seat: int) -> None:
        style, theme = self.style, self.style.theme
        if seat < len(lobby.sitters):
            player, fill = lobby.sitters[seat], theme.control
            faces = faces_for([Seat(each.name, face=each.face) for each in lobby.sitters])
            parts = [face(style, faces[seat], 52), style.line(clean_name(player.name), Type.STRONG, 220)]
            state = _("Ready") if player.is_keen else _("Looking at the result")
            if not player.is_here:
                state = _("Away")
        else:
            fill, state = theme.panel, ""
            parts = [blank_face(style, 52), style.line(_("Empty seat"), Type.BODY, 220, theme.quiet_text)]
        if seat == lobby.owner:
            parts.append(style.icon("crown", 22, theme.accent))
        may_remove = lobby.may_change and seat != lobby.you and seat < len(lobby.sitters)
        who, status = row.pad(left=10, right=62 if may_remove else 16).columns(FILL, 160)
        self.add(
            row.rounded(14, fill, theme.accent if seat == lobby.you else theme.control, 2),
            who.place(style.row(parts, gap=12), "midleft"),
            status.text(state, Type.SMALL, theme.quiet_text, "midright"),
        )
        if may_remove:
            name = lobby.sitters[seat].name
            label = Label(_("Remove {name}").format(name=clean_name(name)), "close", icon_only=True)
            area = row.pad(right=10).box(42, 42, "midright")
            self.form.button(area, label, partial(self._ask_to_remove, name), "round")

    def _add_invitation(self, page: Page, lobby: Lobby) -> None:
        style, link = self.style, self._link()
        page.heading(_("Invite your friends"))
        if not self.session.is_hosted:
            condition = _("On this server, the code will do.")
        elif is_loopback(self.settings.host_on):
            condition = _("Your settings let nobody join from another computer.")
        else:
            condition = _("They must be on your network.")
        if self._has_web_page:
            how = _("They scan this or open the link, with nothing to install.")
        else:
            how = _("They choose “Play online”, and paste this link.")
        width = page.width - (_QR_SIDE + 18 if self._has_web_page else 0)
        lines = [style.wrapped(f"{how} {condition}", Type.SMALL, width, style.theme.quiet_text)]
        if not self.session.is_hosted:  # a code alone would not say where this computer is
            lines.insert(0, style.line(" ".join(printable(lobby.code)), Type.HEADLINE, width))
        picture = [qr_code(link, style.px(_QR_SIDE))] if self._has_web_page else []
        page.picture(style.row([*picture, style.column(lines, gap=6)], gap=18))
        page.line(link, Type.ADDRESS if self.session.is_hosted else Type.BODY)
        left, right = page.take(44, gap=6).columns(270, 270, gap=10)
        page.button(left, Label(_("Copy the invitation"), "export"), self._copy)
        hosting = self.shell.online.hosting
        if hosting and self.session.is_hosted and len(hosting.addresses_for_friends) > 1:
            page.button(right, _("Try another address"), self._next_address)

    def _add_rules(self, page: Page, lobby: Lobby) -> None:
        """They come last and are set as tags, since there may be dozens."""
        style, theme, game = self.style, self.style.theme, lobby.terms.variant
        if lobby.may_change:
            label = Label(_("Game, rules and clocks"), "pencil", kind=Type.LABEL)
            page.button(page.row(_("Rules"), width=330), label, self._change_terms)
        else:
            page.heading(_("Rules"))
        language, earlier, new = local_language(), self.session.earlier_terms, []
        if earlier and not lobby.may_change and (change := change_words(language, earlier, lobby.terms)):
            new = new_terms_words(language, earlier, lobby.terms, lobby.seats)
            page.skip(6)
            page.remark(change)
        if game.text and game.blurb:
            page.note(game.blurb)
        row: list[Surface] = []
        for phrase in terms_words(language, lobby.terms, lobby.seats):
            fill, ink = (theme.accent, theme.on_accent) if phrase in new else (theme.control, theme.text)
            words = style.wrapped(phrase, Type.SMALL, page.width - 2 * _TAG_PADDING, ink)
            area = Area.sized(
                style, style.units(words.width) + 2 * _TAG_PADDING, style.units(words.height) + 10
            )
            tag = area.collage([area.rounded(9, fill), area.place(words)])
            if row and sum(style.units(each.width) + _TAG_GAP for each in row) + area.width > page.width:
                page.picture(style.row(row, gap=_TAG_GAP), gap=_TAG_GAP)
                row = []
            row.append(tag)
        page.picture(style.row(row, gap=_TAG_GAP))

    def _add_owners_choices(self, page: Page, lobby: Lobby) -> None:
        game = lobby.terms.variant
        possible = {count for count in game.seats if not game.fault_in(count, lobby.terms.rules)}

        def why_not(count: int) -> str:
            if count < len(lobby.sitters):
                return _("More people than that are already here.")
            return "" if count in possible else _("These house rules don’t suit that many seats.")

        page.choices(
            _("Seats"),
            "",
            {count: str(count) for count in game.seats},
            lambda count: count == lobby.seats,
            lambda count: self.send_if_server_knows(Arrange(count, lobby.level), lobby.terms, count),
            why_not=why_not,
        )
        page.choices(
            _("Computers"),
            "",
            {level: _(LEVEL_NAMES[level]) for level in _LEVELS},
            lambda level: level == lobby.level,
            lambda level: self.session.send(Arrange(lobby.seats, level)),
        )

    def _change_terms(self) -> None:
        lobby = self.session.lobby
        self.shell.go(TermsScene(self.shell, self, self.session, lobby) if lobby else self)

    def _ask_to_remove(self, name: str) -> None:
        def remove() -> None:
            self.session.send(RemoveGuest(name))
            self.shell.go(self)

        question = _("Remove {name}?").format(name=clean_name(name))
        confirm(self.shell, question, _("They can’t join again for five minutes."), _("Remove"), remove)

    def _copy(self) -> None:
        copy_to_clipboard(self._link())
        self.shell.notice.show(_("The invitation has been copied."), alarming=False)

    def _next_address(self) -> None:
        self._address_index += 1
        self.shell.rebuild()
