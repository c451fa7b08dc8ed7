"""A replay's controls: play, pause, step, the scrubber, and all the hands."""

import pygame
from pygame import Event, Rect

from ...host.replay import Replay
from ...text.i18n import _, pgettext
from ...ui import paint
from ...ui.actions import Action, with_key
from ...ui.look import Type
from ...ui.paint import Piece
from ...ui.table_layout import TableLayout
from ...ui.widgets import Callback, Label
from ..stage import Stage


class Transport:
    def __init__(
        self, stage: Stage, layout: TableLayout, replay: Replay, play_the_deal: Callback, export: Callback
    ) -> None:
        self._stage, self._replay = stage, replay
        self.scrubbing = False
        look, form = stage.look, stage.form
        self.bar = bar = look.box(1180, 58, midbottom=(look.window.centerx, look.window.bottom - look.px(14)))
        self._panel = look.panel(bar, 29)

        def place(left: int, size: int = 40) -> Rect:
            return look.box(size, size, center=(bar.left + look.px(left), bar.centery))

        back, on = (
            Label(with_key(_("Step back"), Action.LEFT), "step-back", silent=True),
            Label(with_key(_("Step on"), Action.RIGHT), "step-on", silent=True),
        )
        form.button(place(31), back, lambda: replay.seek(replay.place - 1), "round", stop=False)
        self._play = form.button(
            place(80, 46), self._play_label(), replay.play_or_pause, "primary", stop=False
        )
        form.button(place(129), on, replay.step, "round", stop=False)
        self.track = look.box(580, 10, midleft=(bar.left + look.px(178), bar.centery))
        self._count = (self.track.right + look.px(84), bar.centery)
        form.button(
            look.box(240, 42, midright=(bar.right - look.px(20), bar.centery)),
            Label(_("Show all hands"), "eye", kind=Type.LABEL),
            replay.toggle_hands,
            "choice",
            chosen=lambda: replay.shows_all,
            stop=False,
        )
        form.button(layout.call, Label(_("Export"), "export"), export, stop=False)
        form.button(layout.action, Label(_("Play this deal")), play_the_deal, stop=False)

    def handle(self, event: Event) -> bool:
        """Returns whether the event was for the scrubber."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            reach = self._stage.look.px(40)
            self.scrubbing = self.track.inflate(reach, reach).collidepoint(self._stage.pixel(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP or (
            event.type == pygame.MOUSEMOTION and not event.buttons[0]
        ):
            self.scrubbing = False
        elif event.type != pygame.MOUSEMOTION:
            return False
        if self.scrubbing:
            replay, along = (
                self._replay,
                (self._stage.pixel(event.pos)[0] - self.track.left) / self.track.width,
            )
            place = round(max(0, min(along, 1)) * replay.last)
            if place != replay.place or replay.playing:
                replay.seek(place)
        return self.scrubbing

    def refresh(self) -> None:
        self._play.relabel(self._play_label())

    def pieces(self) -> list[Piece]:
        look, theme, replay, track = self._stage.look, self._stage.look.theme, self._replay, self.track
        done = round(track.width * replay.place / max(replay.last, 1))
        count = look.text(f"{replay.place} / {replay.last}", Type.LABEL, theme.quiet_text, look.px(120))
        return [
            *self._panel,
            (paint.rounded(track.size, track.height, theme.control), track.topleft),
            (
                paint.rounded((max(done, track.height), track.height), track.height, theme.accent),
                track.topleft,
            ),
            paint.at(
                paint.disc(look.px(24), theme.accent, theme.text, look.px(2)),
                center=(track.left + done, track.centery),
            ),
            paint.at(count, center=self._count),
        ]

    def pieces_above(self) -> list[Piece]:
        return []

    def _play_label(self) -> Label:
        if self._replay.playing:
            return Label(with_key(_("Pause"), Action.SELECT), "pause", silent=True)
        return Label(with_key(pgettext("a replay", "Play"), Action.SELECT), "play", silent=True)
