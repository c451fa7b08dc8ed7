"""The first screen."""

import math
from functools import partial

from ..engine.cards import Card
from ..engine.games import GAMES, rules_for
from ..host.record import Setup
from ..text.i18n import _
from ..text.summary import company
from ..ui import felt, paint, sprites
from ..ui.deck import Deck, whole_deck
from ..ui.look import Type
from ..ui.motion import Pose
from ..ui.paint import Piece
from ..ui.sprites import CardSprite
from ..ui.widgets import Label
from .dialog import Answer, Dialog
from .rules import RulesPage
from .settings import SettingsScene
from .stage import Scene, Stage
from .table import local_table

MOST_PROBLEMS_SHOWN = 6


class Menu(Scene):
    def build(self) -> None:
        look, variant = self.look, self.settings.variant
        x, y = look.window.center
        left, right = x - look.px(300), x + look.px(280)
        logo = look.text(_("Last Card"), Type.LOGO, room=look.px(540))
        rule = paint.rounded((look.px(120), look.px(3)), 2, look.theme.accent)
        self._stills = [
            (felt.backdrop(look.size, look.theme), (0, 0)),
            paint.at(logo, center=(left, y - look.px(200))),
            paint.at(rule, center=(left, y - look.px(128))),
            paint.at(
                look.text(_("Match it, stack it, call it."), Type.HEADING), center=(left, y - look.px(92))
            ),
            paint.at(
                look.text(_(variant.title), Type.TITLE, room=look.px(360)), center=(right, y + look.px(168))
            ),
            paint.at(
                look.paragraph(_(variant.blurb), Type.BODY, look.px(400), centred=True),
                midtop=(right, y + look.px(204)),
            ),
        ]
        play = Label(
            _("Play {game}").format(game=_(variant.title)),
            note=company(len(self.settings.seated_people), self.settings.seated_opponents),
            kind=Type.HEADING,
        )
        self.form.focus_on(
            self.form.button(look.box(380, 84, midtop=(left, y - look.px(30))), play, self.play, "primary")
        )
        others = (
            (_("Settings"), lambda: self.stage.go(SettingsScene(self.stage, self, self.play))),
            (_("How to play"), lambda: self.stage.go(RulesPage(self.stage, self._deck.rules))),
            (_("Quit"), self.stage.close),
        )
        for index, (words, action) in enumerate(others):
            self.form.button(look.box(380, 52, midtop=(left, y + look.px(70 + 66 * index))), words, action)
        for step, icon, words in ((-1, "left", _("Previous game")), (1, "right", _("Next game"))):
            place = look.box(42, 42, center=(right + step * look.px(216), y + look.px(168)))
            self.form.button(
                place, Label(words, icon, silent=True), partial(self._change_game, step), "round"
            )
        self.form.stand_out(*self.form.controls)
        self._fan_out((right, y - look.px(84)))

    def _fan_out(self, centre: paint.Point) -> None:
        look, settings = self.look, self.settings
        rules = rules_for(settings.game, settings.seats, settings.rules_in_force)
        whole_deck.cache_clear()  # the last table's
        self._deck = Deck(rules, look.px(300), settings.card_style)
        cards = [None, *map(Card.parse, settings.variant.showcase.split())]
        self._cards = [CardSprite(Pose(*centre, self._deck.height), card) for card in cards]
        for index, sprite in enumerate(self._cards):
            side = index - (len(cards) - 1) / 2
            pose = sprite.pose.moved(side * 66 * look.unit, side**2 * 8 * look.unit)
            sprite.go(pose._replace(angle=side * 11), 0 if settings.reduced_motion else 0.5)

    def play(self) -> None:
        open_table(self.stage, self.settings.setup())

    def _change_game(self, step: int) -> None:
        games = list(GAMES)
        self.settings.game = games[(games.index(self.settings.game) + step) % len(games)]
        self.stage.save()
        self.stage.rebuild()

    def update(self, seconds: float) -> None:
        for sprite in self._cards:
            sprite.advance(seconds)

    def rests_for(self) -> float:
        return 0 if any(sprite.busy for sprite in self._cards) else math.inf

    def pieces(self) -> list[Piece]:
        return self._stills + sprites.pieces(self._cards, self._deck)


def open_table(stage: Stage, setup: Setup) -> None:
    stage.go(local_table(stage, setup, lambda: stage.go(Menu(stage))))


def settings_trouble(stage: Stage) -> Dialog:
    """Says what was wrong with the settings file."""
    file, behind = stage.file, stage.scene
    lines = [f"• {problem}" for problem in file.problems[:MOST_PROBLEMS_SHOWN]]
    if more := len(file.problems) - len(lines):
        lines.append(_("…and {count} more.").format(count=more))
    kept = _("The rest is in use. Your file will be kept beside the new one, as {name}.")
    lines += ["", kept.format(name=file.original and file.original.name)]

    def carry_on() -> None:
        stage.save()
        stage.go(behind)

    answer = Answer(_("Carry on"), carry_on, "primary")
    return Dialog(stage, _("Some settings couldn’t be used"), "\n".join(lines), [answer], width=820)
