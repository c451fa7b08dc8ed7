"""The first screen."""

import math
from functools import partial
from typing import TYPE_CHECKING

from ..engine.cards import Card
from ..engine.games import GAMES, rules_for
from ..storage.settings_file import SettingsFile
from ..text.i18n import _
from ..text.names import printable
from ..text.summary import company, day_and_time
from ..ui import felt, paint, sprites
from ..ui.deck import Deck, whole_deck
from ..ui.look import Type
from ..ui.motion import Pose
from ..ui.paint import Piece
from ..ui.sprites import CardSprite
from ..ui.widgets import Callback, Label
from .dialog import Answer, Dialog
from .leaving import quit_game
from .my_games import MyGames
from .rules import RulesPage
from .settings import SettingsScene
from .stage import Scene, Stage
from .statistics import StatisticsScene
from .table import deal, teach
from .tournaments import TournamentList, go_on

if TYPE_CHECKING:
    from .online import OnlineHome

MOST_PROBLEMS_SHOWN = 6


class Menu(Scene):
    def build(self) -> None:
        look, variant = self.look, self.settings.variant
        self.stage.clear_the_table()
        x, y = look.window.center
        left, right = x - look.px(300), x + look.px(280)
        logo = look.text(_("Last Card"), Type.LOGO, room=look.px(540))
        rule = paint.rounded((look.px(120), look.px(3)), 2, look.theme.accent)
        self._stills = [
            (felt.backdrop(look.size, look.theme), (0, 0)),
            paint.at(logo, center=(left, y - look.px(236))),
            paint.at(rule, center=(left, y - look.px(164))),
            paint.at(
                look.text(_("Match it, stack it, call it."), Type.HEADING), center=(left, y - look.px(128))
            ),
            paint.at(
                look.text(_(variant.title), Type.TITLE, room=look.px(360)), center=(right, y + look.px(168))
            ),
            paint.at(
                look.paragraph(_(variant.blurb), Type.BODY, look.px(400), centred=True),
                midtop=(right, y + look.px(204)),
            ),
        ]
        self._ways_on(left, y - look.px(86))
        for step, icon, words in ((-1, "left", _("Previous game")), (1, "right", _("Next game"))):
            place = look.box(42, 42, center=(right + step * look.px(216), y + look.px(168)))
            self.form.button(
                place, Label(words, icon, silent=True), partial(self._change_game, step), "round"
            )
        self.form.stand_out(*self.form.controls)
        self._fan_out((right, y - look.px(84)))

    def _ways_on(self, x: int, top: int) -> None:
        look, stage, settings = self.look, self.stage, self.settings
        play = _("Play {game}").format(game=_(settings.variant.title))
        who = company(len(settings.seated_people), settings.seated_opponents)
        large: list[tuple[str, str, Callback]] = [(play, who, self.play)]
        ticket, latest = stage.tickets.find(), next(stage.library.unfinished(), None)
        if ticket and not (latest and latest.stored.played_at > ticket.made_at):
            about = " · ".join([_(GAMES[ticket.game].title), _("Your seat is waiting")])
            large.insert(0, (_("Rejoin"), about, lambda: self.go_online().rejoin(ticket)))
        elif latest:
            game = GAMES[latest.stored.record.setup.game]
            about = f"{_(game.title)} · {day_and_time(latest.stored.played_at)}"
            large.insert(0, (_("Continue"), about, partial(go_on, stage, latest, self)))
        else:
            top += look.px(16)
        for index, (words, note, action) in enumerate(large):
            place, label = look.box(400, 78, midtop=(x, top)), Label(words, note=note, kind=Type.HEADING)
            self.form.button(place, label, action, "plain" if index else "primary")
            top += look.px(90)
        small = (
            (_("Play online"), self.go_online),
            (_("Tournaments"), lambda: stage.go(TournamentList(stage, self))),
            (_("Settings"), lambda: stage.go(SettingsScene(stage, self, self.play))),
            (_("How to play"), lambda: stage.go(RulesPage(stage, self._deck.rules, self._teach))),
            (_("My games"), lambda: stage.go(MyGames(stage, self))),
            (_("Statistics"), lambda: stage.go(StatisticsScene(stage, self))),
        )
        for index, (words, action) in enumerate(small):
            row, column = divmod(index, 2)
            self.form.button(
                look.box(194, 48, midtop=(x + look.px(103) * (2 * column - 1), top + look.px(58) * row)),
                words,
                action,
            )
        self.form.button(
            look.box(400, 46, midtop=(x, top + look.px(174))), _("Quit"), partial(quit_game, stage)
        )
        self.form.focus_on(self.form.stops[0])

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
        """The first time that a game is chosen, its lesson is offered."""
        if self.settings.game in self.settings.lessons_offered:
            self._deal()
            return
        answers = [
            Answer(_("Take the lesson"), self._teach, "primary"),
            Answer(_("I know how to play"), self._deal),
        ]
        heading = _("New to {game}?").format(game=_(self.settings.variant.title))
        words = _("The lesson takes two minutes. You can also find it later, under “How to play”.")
        self.stage.go(Dialog(self.stage, heading, words, answers, width=560))

    def go_online(self) -> "OnlineHome":
        from .online import OnlineHome  # with the network's libraries, which would slow every start

        self.stage.go(home := OnlineHome(self.stage, self))
        return home

    def _deal(self) -> None:
        self._note_the_offer()
        self.stage.follow_renames()
        deal(self.stage, self.settings.setup(), self)

    def _teach(self) -> None:
        self._note_the_offer()
        teach(self.stage, self.settings.game, self, self._deal)

    def _note_the_offer(self) -> None:
        if self.settings.game not in self.settings.lessons_offered:
            self.settings.lessons_offered.append(self.settings.game)
            self.stage.save()

    def leave(self) -> None:
        """A table keeps the menu to come back to, but need not keep its pictures."""
        self._stills, self._cards = [], []
        del self._deck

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


def settings_trouble(stage: Stage) -> Dialog:
    """Says what was wrong with the settings file."""
    # The file is read again, because the language of the messages is itself one of the settings.
    file, behind = SettingsFile(stage.file.path), stage.scene
    lines = [f"• {problem}" for problem in file.problems[:MOST_PROBLEMS_SHOWN]]
    if more := len(file.problems) - len(lines):
        lines.append(_("…and {count} more.").format(count=more))
    if file.is_unreadable:
        kept = _("If you carry on, the standard settings are used, and your file is kept as {name}.")
    else:
        kept = _("The rest is in use. Your file will be kept beside the new one, as {name}.")
    lines += ["", kept.format(name=file.original and printable(file.original.name))]

    def carry_on() -> None:
        stage.save()
        stage.go(behind)

    answers = [Answer(_("Carry on"), carry_on, "primary"), Answer(_("Quit, and mend the file"), stage.close)]
    words = "\n".join([printable(str(file.path)), *lines])
    return Dialog(stage, _("Some settings couldn’t be used"), words, answers, width=820)
