"""Draws one fixture as a card, with a line for each side. The bracket and the lists of rounds share it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cached_property, partial

from pygame import Surface

from ...text import tournaments as words
from ...text.cast import faces_for
from ...text.local import _, local_language
from ...text.names import seat_name
from ...tournaments.bracket import Place, WinnerOf
from ...tournaments.fixtures import Fixture, fixtures, match_numbers
from ...tournaments.tournament import Match, Tournament
from ...ui.render import paint
from ...ui.render.faces import Mood, blank_face, face
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..framed import FramedScene

_CAPTION_HEIGHT = 22
_TALL_LINE = 36  # from this height, a side's line has larger letters


@dataclass
class MatchCards:
    scene: FramedScene
    tournament: Tournament
    own: Collection[int | None]  # the entrants to pick out
    playing: Collection[Match] = ()  # now, by two computers or on a server
    begun: Collection[Match] = ()  # half played
    on_match: Callable[[Match], None] | None = None  # if given, each undecided match is a button
    awarded: Collection[Match] = ()  # by the organiser, on a server
    offered: list[Match] = field(default_factory=list[Match], init=False)  # the buttons added so far

    @cached_property
    def rounds(self) -> list[list[Fixture]]:
        return fixtures(self.tournament)

    @cached_property
    def faces(self) -> list[str]:
        return faces_for(self.tournament.entrants)

    @cached_property
    def _numbers(self) -> dict[tuple[int, int], int]:
        return match_numbers(self.tournament)

    def name(self, entrant: int, kind: Type, width: float, colour: str | None = None) -> Surface:
        style, name = self.scene.style, seat_name(local_language(), self.tournament.entrants[entrant])
        return style.short_text(name, kind, colour, style.px(width))

    def add(self, area: Area, fixture: Fixture, is_captioned: bool = False) -> None:
        """A bye takes only the middle of the area. A caption says how the match stands."""
        theme, match = area.style.theme, fixture.match
        if fixture.is_bye:
            self._add_bye(area.box(height=30 if is_captioned else area.height / 2), fixture)
            return
        sides, caption = area.pad(2).rows(FILL, _CAPTION_HEIGHT if is_captioned else 0)
        draw_items = []
        for side, line in enumerate(sides.rows(FILL, FILL)):
            draw_items += self._line(line, fixture, fixture.sides[side], names_source=is_captioned)
            draw_items += self._score(line.pad(right=8), match, side)
        if is_captioned:
            draw_items.append(
                caption.pad(x=8).text(self._caption(fixture), Type.TINY, theme.quiet_text, "midleft")
            )
        if icon := self._icon(match):
            draw_items.append(sides.pad(right=6).place(area.style.icon(icon, 18, theme.accent), "midright"))
        if match and not match.score and self.on_match:
            label = Label(
                words.pairing(local_language(), self.tournament, match), picture=area.collage(draw_items)
            )
            self.scene.form.button(area, label, partial(self.on_match, match), "choice")
            self.offered.append(match)
        else:
            fill = paint.mix(theme.panel, theme.control, 0.7 if match else 0.3)
            self.scene.add(area.rounded(8, fill), *draw_items)

    def _add_bye(self, area: Area, fixture: Fixture) -> None:
        theme = area.style.theme
        self.scene.add(area.rounded(8, paint.mix(theme.panel, theme.control, 0.3)))
        place = next((side for side in fixture.sides if side is not None), None)
        note = area.style.line(_("Nobody") if place is None else _("Bye"), Type.TINY, 70, theme.quiet_text)
        if place is not None:
            line = area.pad(x=2, y=1)
            self.scene.add(*self._line(line, fixture, place, right=area.style.units(note.width) + 14))
        self.scene.add(area.pad(right=10).place(note, "midright"))

    def _line(
        self, line: Area, fixture: Fixture, place: Place, names_source: bool = False, right: float = 46
    ) -> list[DrawItem]:
        style, theme = line.style, line.style.theme
        size = min(line.height - 3, 44)
        picture, name = line.pad(left=4, right=right).columns(size, FILL, gap=6)
        if isinstance(place, WinnerOf):
            source = _("Winner of match {number}").format(number=self._numbers[fixture.round - 1, place.pair])
            return [
                picture.place(blank_face(style, size - 2)),
                name.text(source if names_source else "", Type.SMALL, theme.quiet_text, "midleft"),
            ]
        assert place is not None
        is_decided = bool(fixture.match and fixture.match.score)
        has_lost = is_decided and fixture.winner != place
        mood: Mood = "sad" if has_lost else "pleased" if is_decided else "calm"
        ink = theme.quiet_text if has_lost else theme.accent if is_decided else theme.text
        kinds = (Type.BODY, Type.STRONG) if line.height >= _TALL_LINE else (Type.SMALL, Type.LABEL)
        outline = [line.rounded(7, "none", theme.accent, 1.5)] if place in self.own else []
        return [
            *outline,
            picture.place(paint.faded(face(style, self.faces[place], size, mood), 0.55 if has_lost else 1)),
            name.place(self.name(place, kinds[not has_lost], name.width, ink), "midleft"),
        ]

    def _score(self, line: Area, match: Match | None, side: int) -> list[DrawItem]:
        if not (match and match.score):
            return []
        theme, has_won = line.style.theme, side in match.score.winners
        if match.score.margins:
            margin, ink = str(abs(match.score.margins[side])), theme.accent if has_won else theme.quiet_text
            return [line.box(34, align="midright").text(margin, Type.LABEL, ink, "midright")]
        return [] if has_won else [line.place(line.style.icon("skip", 16, theme.quiet_text), "midright")]

    def _icon(self, match: Match | None) -> str:
        if not match or match.score:
            return ""
        if match in self.playing:
            return "play"
        return "pause" if match in self.begun else "again" if match.draws else ""

    def _caption(self, fixture: Fixture) -> str:
        state = self._state(fixture.match)
        if self.tournament.kind != "cup":
            return state
        number = self._numbers[fixture.round, self.rounds[fixture.round].index(fixture)]
        return _("Match {number}").format(number=number) + " · " + state

    def _state(self, match: Match | None) -> str:
        if match and match.score and match.score.margins:
            return words.result_words(local_language(), self.tournament.terms)
        if match in self.awarded:
            return _("Organiser’s walkover")
        if match and match.score:
            return _("Walkover") if match.score.winners else _("Forfeited by both")
        if match in self.playing:
            return _("Being played…")
        if match in self.begun:
            return _("Half played")
        return _("Drawn: to be played again") if match and match.draws else _("To be played")
