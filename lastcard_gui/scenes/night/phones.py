"""A games night during its game: the QR code again, who is away, and computers to play for them."""

from functools import partial

from ...net.night.connection import NightConnection
from ...net.night.party import Person
from ...net.night.server import NightServer
from ...shell.shell import Scene, Shell
from ...text.local import _
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback, Label
from ...ui.widgets.layout import FILL, Area
from .inviting import InvitingScene


class PhonesScene(InvitingScene):
    def __init__(
        self, shell: Shell, back: Scene, server: NightServer, game: NightConnection, play: Callback
    ) -> None:
        super().__init__(shell, back, server)
        self._game, self._play = game, play

    def fill(self, area: Area) -> None:
        self.form.focus_on(self.add_main_button(_("Continue the game"), self._play))
        rows, note = area.rows(FILL, 50, gap=6)
        people = self.night.party.people
        seats = self.night.plan.seats_for(people)
        height = min(80, (rows.height + 6) / max(len(people), 1) - 6)
        for row, person, seat in zip(
            rows.grid(len(people), height=height, gap=6), people, seats, strict=False
        ):
            self.draw_seat(row, seat, self._status(person), person.phone is not None, free_width=290)
            number = self.night.seat_of(person)
            if number in self._game.host.people and number is not None and self.night.is_playing:
                self._add_computer_button(row.pad(right=56).box(230, 40, "midright"), number, person)
            self.add_remove_button(row, person)
        words = _(
            "To get a seat back on another phone, join under the same name. Anyone new is in the next game."
        )
        self.add(note.paragraph(words, Type.SMALL, self.style.theme.quiet_text, "bottomleft"))
        self.add_back_button()

    def _add_computer_button(self, area: Area, seat: int, person: Person) -> None:
        label = Label(_("Let a computer play"), "computer", kind=Type.LABEL)
        self.form.button(area, label, partial(self._game.hand_to_computer, seat)).row = person.name

    def _status(self, person: Person) -> str:
        if (seat := self.night.seat_of(person)) is None:
            return _("In the next game")
        if seat in self._game.stand_in_seats:
            return _("A computer is playing until they are back")
        return _("Playing") if person.phone else _("Away")
