"""A replay's controls: play, pause and step buttons, a track to drag along, and "Show all hands"."""

import pygame
from pygame import Event

from ....host.replay import Replay
from ....shell.shell import Shell
from ....text.local import _, pgettext
from ....ui.input.actions import Action, with_key
from ....ui.input.pad import last_used
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ....ui.widgets.controls import Callback, Label
from ....ui.widgets.layout import FILL, Area
from ..hud.pad_prompts import prompt_strip
from ..layout import TableLayout


class Transport:
    def __init__(
        self, shell: Shell, layout: TableLayout, replay: Replay, play_the_deal: Callback, export: Callback
    ) -> None:
        self._shell, self._replay = shell, replay
        self.scrubbing = False
        style, form = shell.style, shell.form
        bar = Area.window(style).pad(bottom=14).box(1180, 58, "midbottom")
        steps, track, self._count, show_all = bar.pad(left=11, right=20).columns(143, 580, FILL, 240, gap=24)
        back, play, forward = steps.columns(40, 46, 40, gap=6)
        self.bar = bar.rect
        self.track = track.box(FILL, 10).rect
        self._panel = style.panel(self.bar, 29)

        label = Label(with_key(_("Step back"), Action.LEFT), "step-back", icon_only=True)
        form.button(back.box(40, 40), label, lambda: replay.seek(replay.place - 1), "round", focusable=False)
        self._play = form.button(
            play.box(46, 46), self._play_label(), replay.play_or_pause, "primary", focusable=False
        )
        label = Label(with_key(_("Step on"), Action.RIGHT), "step-on", icon_only=True)
        form.button(forward.box(40, 40), label, replay.step, "round", focusable=False)
        form.button(
            show_all.box(FILL, 42),
            Label(_("Show all hands"), "eye", kind=Type.LABEL),
            replay.toggle_hands,
            "choice",
            chosen=lambda: replay.shows_all,
            shortcut=Action.SHOW_ALL_HANDS,
            focusable=False,
        )
        form.button(layout.call, Label(_("Export"), "export"), export, focusable=False)
        form.button(layout.action, Label(_("Play this deal")), play_the_deal, focusable=False)

    def handle(self, event: Event) -> bool:
        """Follow a drag along the track. Returns True if the event was part of one."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            margin = self._shell.style.px(40)
            self.scrubbing = self.track.inflate(margin, margin).collidepoint(self._shell.pixel(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP or (
            event.type == pygame.MOUSEMOTION and not event.buttons[0]
        ):
            self.scrubbing = False
        elif event.type != pygame.MOUSEMOTION:
            return False
        if self.scrubbing:
            replay = self._replay
            along = (self._shell.pixel(event.pos)[0] - self.track.left) / self.track.width
            place = round(max(0, min(along, 1)) * replay.last)
            if place != replay.place or replay.playing:
                replay.seek(place)
        return self.scrubbing

    def refresh(self) -> None:
        self._play.relabel(self._play_label())

    def draw_items(self) -> list[DrawItem]:
        style, theme, replay, track = self._shell.style, self._shell.style.theme, self._replay, self.track
        done = round(track.width * replay.place / max(replay.last, 1))
        count = f"{replay.place} / {replay.last}"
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
            self._count.box(120, align="midleft").text(count, Type.LABEL, theme.quiet_text),
        ]

    def draw_items_above(self) -> list[DrawItem]:
        if not last_used.pad:
            return []
        style = self._shell.style
        prompts = {
            Action.SELECT: self._play_label().words,
            Action.RIGHT: _("Step on"),
            Action.LEAP_ON: _("Ten moves"),
            Action.MORE: _("More"),
        }
        strip = prompt_strip(style, last_used.pad, *prompts.items())
        return [paint.at(strip, bottomleft=(self.bar.left, self.bar.top - style.px(6)))]

    def _play_label(self) -> Label:
        if self._replay.playing:
            return Label(with_key(_("Pause"), Action.SELECT), "pause", icon_only=True)
        return Label(with_key(pgettext("a replay", "Play"), Action.SELECT), "play", icon_only=True)
