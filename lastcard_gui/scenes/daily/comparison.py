"""A first try beside the expert's game, with the buttons that share the one and replay the other."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Surface

from ...host.record import Seat
from ...shell.static_scene import StaticScene
from ...storage.daily.expert_game import ExpertGame
from ...storage.daily.tries import tries_in
from ...text.cast import face_for
from ...text.daily import comparison_words, outcome_words, share_line
from ...text.local import _, local_language
from ...text.names import profile_name
from ...tournaments.daily import dates
from ...tournaments.daily.plan import plan_for
from ...tournaments.daily.streak import FirstTry, streak_of
from ...ui.render.faces import face
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback, Label, copy_to_clipboard
from ...ui.widgets.layout import FILL, Area
from ..parts import seat_background

_POLL_SECONDS = 0.3


class Comparison:
    def __init__(
        self, scene: StaticScene, attempt: FirstTry, player: Seat, practise: Callable[[int], None]
    ) -> None:
        """`practise` deals the cards of a seed to this player again, from the expert's replay."""
        assert attempt.outcome
        self.attempt, self._outcome = attempt, attempt.outcome
        self._scene, self._shell, self._player = scene, scene.shell, player
        self._practise = partial(practise, int(attempt.seed, 16))
        self._plan = plan_for(attempt.day)
        self._expert = ExpertGame(
            self._shell.data.library, self._shell.bot_process, self._plan, int(attempt.seed, 16)
        )
        self._shows_waiting = False

    @property
    def verdict(self) -> str:
        """It is empty until the expert has played."""
        expert = self._expert.outcome
        return comparison_words(local_language(), self._outcome, expert) if expert else ""

    def add(self, own_area: Area, expert_area: Area, is_narrow: bool = False) -> None:
        """Narrow rows have only the replay's icon, and leave sharing to the scene."""
        self._expert.start()
        self._shows_waiting = self._expert.is_playing
        language, style, own, expert = (
            local_language(),
            self._scene.style,
            self._outcome,
            self._expert.outcome,
        )
        name = _("{name} · first try").format(name=profile_name(language, self.attempt.profile))
        portrait = face(style, face_for(self._player), 44, "delighted" if own.ending == "won" else "calm")
        is_ahead = bool(expert and own.rank <= expert.rank)
        share = Label(_("Share"), "clipboard", kind=Type.LABEL), self.share
        self._add_row(
            own_area, portrait, name, outcome_words(language, own), is_ahead, None if is_narrow else share
        )

        portrait = face(style, "owl", 44, "delighted" if expert and expert.ending == "won" else "calm")
        name, replay = (
            _("The expert, in your seat"),
            (Label(_("Watch"), "play", icon_only=is_narrow, kind=Type.LABEL), self._watch),
        )
        if expert:
            self._add_row(
                expert_area, portrait, name, outcome_words(language, expert), expert.rank <= own.rank, replay
            )
        else:
            words = _("Still playing…") if self._shows_waiting else _("It couldn’t play just now")
            self._add_row(expert_area, portrait, name, words, False, None)

    def update(self) -> None:
        self._expert.poll()
        if self._shows_waiting and not self._expert.is_playing:
            self._shell.refresh()

    def idle_seconds(self) -> float:
        return _POLL_SECONDS if self._shows_waiting else math.inf

    def close(self) -> None:
        self._expert.stop()

    def _add_row(
        self,
        row: Area,
        portrait: Surface,
        name: str,
        words: str,
        is_best: bool,
        button: tuple[Label, Callback] | None,
    ) -> None:
        scene, theme = self._scene, row.style.theme
        width = 0 if not button else 40 if button[0].icon_only else 150
        picture, text, end = row.pad(x=10).columns(44, FILL, width, gap=10)
        upper, lower = text.box(height=48).rows(22, 26)
        shown_name = row.style.short_text(name, Type.SMALL, theme.quiet_text, upper.pixel_width)
        scene.add(
            seat_background(row, is_outlined=is_best),
            picture.place(portrait),
            upper.place(shown_name, "midleft"),
            lower.text(words, Type.STRONG, align="midleft"),
        )
        if button:
            scene.form.button(end.box(height=40), *button, "round")

    def share(self) -> None:
        today, tries = dates.today(), tries_in(self._shell.data.library).of(self.attempt.profile)
        is_recent = self.attempt.counts_for_streak and abs((today - self.attempt.day).days) <= 1
        streak = streak_of(tries.values(), today).current if is_recent else 0
        copy_to_clipboard(share_line(local_language(), self._plan, self.attempt, streak))
        self._shell.notice.show(_("Your result has been copied. It gives no cards away."), alarming=False)

    def _watch(self) -> None:
        from ..table import watch

        watch(self._shell, self._expert.replay(_("Expert")), self._scene, self._scene, self._practise)
