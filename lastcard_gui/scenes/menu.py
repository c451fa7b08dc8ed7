"""The first screen."""

import math
from functools import partial
from typing import TYPE_CHECKING

from ..engine.cards import Card
from ..engine.games import GAMES, rules_for
from ..shell.dialogs import Answer, Dialog
from ..shell.leaving import quit_game
from ..shell.shell import Scene, Shell
from ..storage.settings.file import SettingsFile
from ..text.local import _, local_language
from ..text.names import printable
from ..text.summary import company, day_and_time
from ..ui.cards import sprites
from ..ui.cards.deck import Deck, whole_deck
from ..ui.cards.sprites import CardSprite
from ..ui.render import felt, paint
from ..ui.render.motion import Pose
from ..ui.render.paint import DrawItem
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Label
from .my_games import MyGames
from .rules import RulesPage
from .settings import SettingsScene
from .statistics import StatisticsScene
from .table import deal, teach
from .tournaments import TournamentList, go_on

if TYPE_CHECKING:
    from .online import OnlineHome

MOST_PROBLEMS_SHOWN = 6


class Menu(Scene):
    def build(self) -> None:
        style, variant = self.style, self.settings.variant
        self.shell.clear_the_table()
        x, y = style.window.center
        left, right = x - style.px(300), x + style.px(280)
        logo = style.text(_("Last Card"), Type.LOGO, room=style.px(540))
        rule = paint.rounded((style.px(120), style.px(3)), 2, style.theme.accent)
        self._static_items = [
            (felt.backdrop(style.size, style.theme), (0, 0)),
            paint.at(logo, center=(left, y - style.px(236))),
            paint.at(rule, center=(left, y - style.px(164))),
            paint.at(
                style.text(_("Match it, stack it, call it."), Type.HEADING), center=(left, y - style.px(128))
            ),
            paint.at(
                style.text(_(variant.title), Type.TITLE, room=style.px(360)),
                center=(right, y + style.px(168)),
            ),
            paint.at(
                style.paragraph(_(variant.blurb), Type.BODY, style.px(400), centred=True),
                midtop=(right, y + style.px(204)),
            ),
        ]
        self._ways_on(left, y - style.px(86))
        for step, icon, words in ((-1, "left", _("Previous game")), (1, "right", _("Next game"))):
            place = style.box(42, 42, center=(right + step * style.px(216), y + style.px(168)))
            self.form.button(
                place, Label(words, icon, silent=True), partial(self._change_game, step), "round"
            )
        self.form.stand_out(*self.form.controls)
        self._fan_out((right, y - style.px(84)))

    def _ways_on(self, x: int, top: int) -> None:
        style, shell, settings = self.style, self.shell, self.settings
        play = _("Play {game}").format(game=_(settings.variant.title))
        who = company(local_language(), len(settings.seated_people), settings.seated_opponents)
        large: list[tuple[str, str, Callback]] = [(play, who, self.play)]
        ticket, latest = shell.data.tickets.find(), next(shell.data.library.unfinished(), None)
        if ticket and not (latest and latest.stored.played_at > ticket.made_at):
            about = " · ".join([_(GAMES[ticket.game].title), _("Your seat is waiting")])
            large.insert(0, (_("Rejoin"), about, lambda: self.go_online().rejoin(ticket)))
        elif latest:
            game = GAMES[latest.stored.record.setup.game]
            about = f"{_(game.title)} · {day_and_time(local_language(), latest.stored.played_at)}"
            large.insert(0, (_("Continue"), about, partial(go_on, shell, latest, self)))
        else:
            top += style.px(16)
        for index, (words, note, action) in enumerate(large):
            place, label = style.box(400, 78, midtop=(x, top)), Label(words, note=note, kind=Type.HEADING)
            self.form.button(place, label, action, "plain" if index else "primary")
            top += style.px(90)
        small = (
            (_("Play online"), self.go_online),
            (_("Tournaments"), lambda: shell.go(TournamentList(shell, self))),
            (_("Settings"), lambda: shell.go(SettingsScene(shell, self, self.play))),
            (_("How to play"), lambda: shell.go(RulesPage(shell, self._deck.rules, self._teach))),
            (_("My games"), lambda: shell.go(MyGames(shell, self))),
            (_("Statistics"), lambda: shell.go(StatisticsScene(shell, self))),
        )
        for index, (words, action) in enumerate(small):
            row, column = divmod(index, 2)
            self.form.button(
                style.box(194, 48, midtop=(x + style.px(103) * (2 * column - 1), top + style.px(58) * row)),
                words,
                action,
            )
        self.form.button(
            style.box(400, 46, midtop=(x, top + style.px(174))), _("Quit"), partial(quit_game, shell)
        )
        self.form.focus_on(self.form.stops[0])

    def _fan_out(self, centre: paint.Point) -> None:
        style, settings = self.style, self.settings
        rules = rules_for(settings.game, settings.seats, settings.rules_in_force)
        whole_deck.cache_clear()  # the last table's
        self._deck = Deck(rules, style.px(300), settings.card_style)
        cards = [None, *map(Card.parse, settings.variant.showcase.split())]
        self._cards = [CardSprite(Pose(*centre, self._deck.height), card) for card in cards]
        for index, sprite in enumerate(self._cards):
            side = index - (len(cards) - 1) / 2
            pose = sprite.pose.moved(side * 66 * style.unit, side**2 * 8 * style.unit)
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
        self.shell.go(Dialog(self.shell, heading, words, answers, width=560))

    def go_online(self) -> "OnlineHome":
        from .online import OnlineHome  # with the network's libraries, which would slow every start

        self.shell.go(home := OnlineHome(self.shell, self))
        return home

    def _deal(self) -> None:
        self._note_the_offer()
        self.shell.data.follow_renames()
        deal(self.shell, self.settings.setup(), self)

    def _teach(self) -> None:
        self._note_the_offer()
        teach(self.shell, self.settings.game, self, self._deal)

    def _note_the_offer(self) -> None:
        if self.settings.game not in self.settings.lessons_offered:
            self.settings.lessons_offered.append(self.settings.game)
            self.shell.data.save_settings()

    def leave(self) -> None:
        """A table keeps the menu to come back to, but need not keep its pictures."""
        self._static_items, self._cards = [], []
        del self._deck

    def _change_game(self, step: int) -> None:
        games = list(GAMES)
        self.settings.game = games[(games.index(self.settings.game) + step) % len(games)]
        self.shell.data.save_settings()
        self.shell.rebuild()

    def update(self, seconds: float) -> None:
        for sprite in self._cards:
            sprite.advance(seconds)

    def rests_for(self) -> float:
        return 0 if any(sprite.busy for sprite in self._cards) else math.inf

    def draw_items(self) -> list[DrawItem]:
        return self._static_items + sprites.draw_items(self._cards, self._deck)


def settings_trouble(shell: Shell) -> Dialog:
    """Says what was wrong with the settings file."""
    # The file is read again, because the language of the messages is itself one of the settings.
    file, behind = SettingsFile(shell.data.settings_file.path), shell.scene
    lines = [f"• {problem}" for problem in file.problems[:MOST_PROBLEMS_SHOWN]]
    if more := len(file.problems) - len(lines):
        lines.append(_("…and {count} more.").format(count=more))
    if file.is_unreadable:
        kept = _("If you carry on, the standard settings are used, and your file is kept as {name}.")
    else:
        kept = _("The rest is in use. Your file will be kept beside the new one, as {name}.")
    lines += ["", kept.format(name=file.original and printable(file.original.name))]

    def carry_on() -> None:
        shell.data.save_settings()
        shell.go(behind)

    answers = [Answer(_("Carry on"), carry_on, "primary"), Answer(_("Quit, and mend the file"), shell.close)]
    words = "\n".join([printable(str(file.path)), *lines])
    return Dialog(shell, _("Some settings couldn’t be used"), words, answers, width=820)
