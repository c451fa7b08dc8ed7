"""A replay's controls: play, pause, step, the scrubber, and all the hands."""

import pygame
from pygame import Event, Rect

from ....host.replay import Replay
from ....shell.shell import Shell
from ....text.local import _, pgettext
from ....ui.input.actions import Action, with_key
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ....ui.widgets.controls import Callback, Label
from ..layout import TableLayout


class Transport:
    def __init__(
        self, shell: Shell, layout: TableLayout, replay: Replay, play_the_deal: Callback, export: Callback
    ) -> None:
        self._shell, self._replay = shell, replay
        self.scrubbing = False
        style, form = shell.style, shell.form
        self.bar = bar = style.box(
            1180, 58, midbottom=(style.window.centerx, style.window.bottom - style.px(14))
        )
        self._panel = style.panel(bar, 29)

        def place(left: int, size: int = 40) -> Rect:
            return style.box(size, size, center=(bar.left + style.px(left), bar.centery))

        back, on = (
            Label(with_key(_("Step back"), Action.LEFT), "step-back", silent=True),
            Label(with_key(_("Step on"), Action.RIGHT), "step-on", silent=True),
        )
        form.button(place(31), back, lambda: replay.seek(replay.place - 1), "round", stop=False)
        self._play = form.button(
            place(80, 46), self._play_label(), replay.play_or_pause, "primary", stop=False
        )
        form.button(place(129), on, replay.step, "round", stop=False)
        self.track = style.box(580, 10, midleft=(bar.left + style.px(178), bar.centery))
        self._count = (self.track.right + style.px(84), bar.centery)
        form.button(
            style.box(240, 42, midright=(bar.right - style.px(20), bar.centery)),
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
            reach = self._shell.style.px(40)
            self.scrubbing = self.track.inflate(reach, reach).collidepoint(self._shell.pixel(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP or (
            event.type == pygame.MOUSEMOTION and not event.buttons[0]
        ):
            self.scrubbing = False
        elif event.type != pygame.MOUSEMOTION:
            return False
        if self.scrubbing:
            replay, along = (
                self._replay,
                (self._shell.pixel(event.pos)[0] - self.track.left) / self.track.width,
            )
            place = round(max(0, min(along, 1)) * replay.last)
            if place != replay.place or replay.playing:
                replay.seek(place)
        return self.scrubbing

    def refresh(self) -> None:
        self._play.relabel(self._play_label())

    def draw_items(self) -> list[DrawItem]:
        style, theme, replay, track = self._shell.style, self._shell.style.theme, self._replay, self.track
        done = round(track.width * replay.place / max(replay.last, 1))
        count = style.text(f"{replay.place} / {replay.last}", Type.LABEL, theme.quiet_text, style.px(120))
        return [
            *self._panel,
            (paint.rounded(track.size, track.height, theme.control), track.topleft),
            (
                paint.rounded((max(done, track.height), track.height), track.height, theme.accent),
                track.topleft,
            ),
            paint.at(
                paint.disc(style.px(24), theme.accent, theme.text, style.px(2)),
                center=(track.left + done, track.centery),
            ),
            paint.at(count, center=self._count),
        ]

    def draw_items_above(self) -> list[DrawItem]:
        return []

    def _play_label(self) -> Label:
        if self._replay.playing:
            return Label(with_key(_("Pause"), Action.SELECT), "pause", silent=True)
        return Label(with_key(pgettext("a replay", "Play"), Action.SELECT), "play", silent=True)
