"""The base of the screens that show a games night's QR code beside the people who have come."""

import math
from functools import partial

from ...host.record import Seat
from ...net.addresses import is_loopback
from ...net.night.party import Person
from ...net.night.server import NightServer
from ...shell.dialogs import confirm
from ...shell.shell import Scene, Shell
from ...text.cast import face_for
from ...text.local import _
from ...ui.render.faces import face
from ...ui.render.qr_code import qr_code
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..framed import FramedScene

HELP_AFTER_SECONDS = 30.0  # with no phone getting through
_ROOMY_HEIGHT = 70  # of a seat whose name can be large


class InvitingScene(FramedScene):
    """A subclass draws the rest of the screen in `fill`, which runs again whenever the night changes."""

    def __init__(self, shell: Shell, back: Scene, server: NightServer) -> None:
        super().__init__(shell, back)
        self.server, self.night = server, server.night
        self._waited = 0.0
        self._address = server.address
        self._drawn_for: object = None

    def fill(self, area: Area) -> None:
        raise NotImplementedError

    def build(self) -> None:
        self._address = self.server.address
        self._drawn_for = self._summary
        invitation, rest = self.frame(_("Games night")).pad(y=6).columns(450, FILL, gap=24)
        self.fill(rest)
        self._add_invitation(invitation)

    def update(self, seconds: float) -> None:
        if int(self._waited + seconds) != int(self._waited) and not self.server.has_been_reached:
            self._address = self.server.address
        self._waited += seconds
        announce_arrivals(self.shell, self.server, are_all_shown=True)
        if self._summary != self._drawn_for:
            self.shell.refresh()

    def idle_seconds(self) -> float:
        """Neither a new network nor a request for the page wakes the window, so it checks each second."""
        return math.inf if self.server.has_been_reached else 1

    def draw_seat(self, cell: Area, seat: Seat, status: str, is_here: bool, free_width: float = 0) -> None:
        """`free_width` is at the right, for buttons."""
        style, theme = self.style, self.style.theme
        picture, words = cell.pad(left=8, right=8 + free_width).columns(cell.height - 12, FILL, gap=10)
        ink = theme.text if is_here else theme.quiet_text
        kind = Type.HEADING if cell.height >= _ROOMY_HEIGHT else Type.STRONG
        lines = [style.short_text(seat.name, kind, ink, words.pixel_width)]
        if status:
            colour = theme.accent if seat.is_person and not is_here else theme.quiet_text
            lines.append(style.line(status, Type.SMALL, words.width, colour))
        self.add(
            cell.rounded(14, theme.control if seat.is_person else theme.panel, theme.control, 2),
            picture.place(face(style, face_for(seat), picture.width, "pleased" if is_here else "calm")),
            words.place(style.column(lines, gap=-3), "midleft"),
        )

    def add_remove_button(self, cell: Area, person: Person) -> None:
        label = Label(_("Remove {name}").format(name=person.name), "close", icon_only=True)
        place = cell.pad(right=10).box(36, 36, "midright")
        self.form.button(place, label, partial(self._ask_to_remove, person), "round")

    @property
    def _needs_help(self) -> bool:
        return self._waited >= HELP_AFTER_SECONDS and not self.server.has_been_reached

    @property
    def _summary(self) -> object:
        return self.night.summary, self._address, self._problem()

    def _add_invitation(self, area: Area) -> None:
        style, theme, address = self.style, self.style.theme, self._address
        problem = self._problem()
        side = 340 if problem else 420
        code, caption, typed, note = area.rows(side, 42, 48, FILL)
        link = address.web_link(self.night.code)
        self.add(
            code.place(qr_code(link, style.px(side))),
            caption.text(_("Scan it with your phone, or type:"), Type.BODY, theme.quiet_text, "midbottom"),
            typed.text(address.web_link().removeprefix("http://").rstrip("/"), Type.ADDRESS, theme.accent),
        )
        if not problem:
            words = _("Phones must be on the same Wi-Fi as this computer. They need no app, and no internet.")
            self.add(note.pad(x=14).paragraph(words, Type.SMALL, theme.quiet_text))
            return
        note = note.pad(top=6)
        self.add(
            note.rounded(14, theme.panel, theme.accent, 2), note.pad(x=14, y=8).paragraph(problem, Type.BODY)
        )
        if other := self.server.next_address:
            words = _("Try {address} instead").format(address=other.host)
            self.form.button(self.footer_middle.box(360, align="midleft"), words, self._try_next_address)

    def _problem(self) -> str:
        """What may be keeping phones out, or "" if there is no reason to think that anything is."""
        if self.server.has_been_reached:
            return ""
        if is_loopback(self.settings.host_on):
            return _("Your settings let nobody join from another computer.")
        if is_loopback(self._address.host):
            return _("This computer is not on a network. Connect it to the Wi-Fi, or to a phone’s hotspot.")
        advice = _(
            "No phone has got through yet. Check that they are on the same Wi-Fi as this computer, and not "
            "on a guest network or a VPN, and that this computer’s firewall allows Last Card (port {port})."
        )
        return advice.format(port=self.night.port) if self._needs_help else ""

    def _try_next_address(self) -> None:
        self.server.use_next_address()
        self.shell.rebuild()

    def _ask_to_remove(self, person: Person) -> None:
        def remove() -> None:
            if person in self.night.party.people:  # they may have left meanwhile
                self.night.remove(person)
            self.shell.go(self)

        has_seat = self.night.is_playing and self.night.seat_of(person) is not None
        consequence = _("A computer will finish this game for them.") if has_seat else ""
        confirm(self.shell, _("Remove {name}?").format(name=person.name), consequence, _("Remove"), remove)


def announce_arrivals(shell: Shell, server: NightServer, are_all_shown: bool = False) -> None:
    """A seat that moves to another phone is always announced, so that nobody can take one unnoticed."""
    while server.night.arrivals:
        name, how = server.night.arrivals.popleft()
        shell.audio.play("lift")
        if how == "on_another_phone":
            shell.notice.show(_("{name} is back, on another phone.").format(name=name), alarming=False)
        elif not are_all_shown:
            shell.notice.show(_("{name} will join the next game.").format(name=name), alarming=False)
