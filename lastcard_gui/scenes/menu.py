"""The first screen. It imports each other screen only to open it, so that the game starts sooner."""

import math
from functools import partial
from typing import TYPE_CHECKING

from ..engine.games import GAMES, rules_for
from ..engine.rules import Rules
from ..engine.variant import Variant
from ..host.record import Setup
from ..shell.dialogs import Answer, Dialog
from ..shell.leaving import quit_game
from ..shell.shell import Scene
from ..shell.static_scene import StaticScene
from ..storage.daily.note import daily_note
from ..storage.games.library import Library
from ..storage.games.record_file import StoredGame
from ..storage.games.saves import Unfinished
from ..storage.lone_player import lone_player
from ..storage.tour_file import shipped_tour
from ..storage.tour_progress import tour_progress
from ..text.challenges import challenge_words
from ..text.local import _, local_language
from ..text.names import game_blurb, game_title, profile_name, shortened
from ..text.summary import day_and_time
from ..ui.cards import sprites
from ..ui.cards.deck import preloaded_deck
from ..ui.cards.sprites import CardSprite
from ..ui.input.actions import Action, Handlers
from ..ui.render import felt
from ..ui.render.motion import Pose
from ..ui.render.paint import DrawItem
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Label
from ..ui.widgets.layout import FILL, Area
from .games import next_table
from .games.bringing_in import paste_game
from .games.tiles import showcase

if TYPE_CHECKING:  # `go_online` imports it when it is needed
    from .online import OnlineHome


_LONGEST_ON_A_BUTTON = 22  # letters of a game's name
_LARGE_HEIGHT, _MEDIUM_HEIGHT, _SMALL_HEIGHT, _GAP = 72, 64, 38, 10


class Menu(StaticScene):
    lists_games = True

    def build(self) -> None:
        self.shell.close_table()
        self.shell.data.refresh_games()
        preloaded_deck.cache_clear()  # frees the cards of the last table
        top, foot = self.window.box(1160, 736).rows(FILL, _MEDIUM_HEIGHT + _SMALL_HEIGHT + 16, gap=38)
        left, right = top.columns(560, FILL, gap=20)
        waiting = self._waiting_game()
        play_height = _LARGE_HEIGHT + _GAP + next_table.HEIGHT + (_LARGE_HEIGHT + 2 * _GAP if waiting else 0)
        left = left.pad(top=50 if waiting else 0)  # or the taller column would reach the prop in the corner
        logo, underline, motto, buttons = left.rows(128, 16, 76, play_height, align="center")
        cards, game_choice, blurb, all_games = right.rows(400, 64, 72, 44)
        about = shortened(game_blurb(local_language(), self.settings.variant), 110)

        self.set_backdrop(felt.backdrop(self.style.size, self.style.theme))
        self.add(
            logo.text(_("Last Card"), Type.LOGO),
            underline.box(120, 3).rounded(2, self.style.theme.accent),
            motto.pad(bottom=20).text(_("Match it, stack it, call it."), Type.HEADING),
            blurb.box(width=440).pad(bottom=6).paragraph(about, Type.BODY, align="midtop"),
        )
        self._add_play(buttons.box(width=460), waiting)
        self._add_game_choice(game_choice)
        self.form.button(
            all_games.box(250), Label(_("All games"), "grid", kind=Type.LABEL), self._show_games, "round"
        )
        self._add_foot(foot)
        self._fan_out_cards(cards.pad(bottom=24))
        self.form.add_shadows()
        self.form.focus_first()

    def actions(self) -> Handlers:
        return {**super().actions(), Action.PASTE: partial(paste_game, self.shell)}

    def on_games_changed(self) -> None:
        self.shell.rebuild()

    def _add_play(self, area: Area, waiting: tuple[str, str, Callback] | None) -> None:
        if waiting:
            words, note, action = waiting
            first, area = area.rows(_LARGE_HEIGHT, FILL, gap=2 * _GAP)
            self.form.button(first, Label(words, note=note, kind=Type.HEADING), action, "primary")
        play, table = area.rows(_LARGE_HEIGHT, FILL, gap=_GAP)
        label = Label(_("Play {game}").format(game=_short_title(self.settings.variant)), kind=Type.HEADING)
        self.form.button(play, label, self.play, "plain" if waiting else "primary")
        next_table.add_next_table(self, table, self._show_settings)

    def _add_foot(self, area: Area) -> None:
        """The other ways to play, and under them, more quietly, everything that is not a game."""
        library, profile = self.shell.data.library, lone_player(self.shell.data)
        tour, daily = _tour_note(library, profile), daily_note(library, profile)
        if profile != self.settings.seated_people[0]:  # whose name is already on the menu
            name = shortened(profile_name(local_language(), profile), 10)
            tour, daily = f"{name} · {tour}", f"{name} · {daily}"
        ways_to_play: dict[Label, Callback] = {
            Label(_("The tour"), note=tour): self._show_tour,
            Label(_("Daily deal"), note=daily): self._show_daily_deal,
            Label(_("Games night"), note=_("Phones as hands")): self._open_games_night,
            Label(_("Play online"), note=_("Friends or anyone")): self.go_online,
            Label(_("Tournaments"), note=_("Cups and leagues")): self._show_tournaments,
        }
        others: dict[str, Callback] = {
            _("How to play"): self._show_rules,
            _("My games"): self._show_my_games,
            _("Statistics"): self._show_statistics,
            _("Settings"): self._show_settings,
            _("Quit"): partial(quit_game, self.shell),
        }
        upper, lower = area.rows(_MEDIUM_HEIGHT, FILL, gap=16)
        cells = upper.columns(*[FILL] * len(ways_to_play), gap=_GAP)
        for cell, (label, action) in zip(cells, ways_to_play.items(), strict=True):
            self.form.button(cell, label, action)
        cells = lower.columns(*[170] * len(others), gap=_GAP, align="center")
        for cell, (words, action) in zip(cells, others.items(), strict=True):
            self.form.button(cell, Label(words, kind=Type.LABEL), action, "round")

    def _waiting_game(self) -> tuple[str, str, Callback] | None:
        """The words, note and action of a button for the latest unfinished game, online or saved."""
        ticket = self.shell.data.tickets.find()
        saved = next(self.shell.data.library.unfinished(), None)
        if ticket and not (saved and saved.stored.played_at > ticket.made_at):
            note = " · ".join([ticket.title, _("Your seat is waiting")])
            return _("Rejoin"), note, lambda: self.go_online().rejoin(ticket)
        if saved:
            setup = saved.stored.record.setup
            game = self.settings.find_game(setup.game) or setup.variant
            detail = challenge_words(local_language(), setup.challenge)
            if detail and setup.seats[0].profile:  # so that nobody plays another's try by mistake
                detail += f" · {shortened(setup.seats[0].name, 12)}"
            detail = detail or day_and_time(local_language(), saved.stored.played_at)
            note = f"{_short_title(game)} · {detail}"
            return _("Continue"), note, partial(self._continue, saved)
        return None

    def _add_game_choice(self, area: Area) -> None:
        left, title, right = area.box(height=42).columns(42, 360, 42, gap=15, align="center")
        words = game_title(local_language(), self.settings.variant)
        kind = Type.TITLE if len(words) <= _LONGEST_ON_A_BUTTON else Type.HEADING
        self.add(title.text(shortened(words, 34), kind))
        for arrow, name, icon, step in (
            (left, _("Previous game"), "left", -1),
            (right, _("Next game"), "right", 1),
        ):
            self.form.button(
                arrow, Label(name, icon, icon_only=True), partial(self._change_game, step), "round"
            )

    def _fan_out_cards(self, area: Area) -> None:
        self._deck = self.deck(self._rules(), 300)
        cards = [None, *showcase(self.settings.variant)]
        self._cards = [CardSprite(Pose(*area.point(), self._deck.height), card) for card in cards]
        seconds = 0 if self.settings.reduced_motion else 0.5
        for index, sprite in enumerate(self._cards):
            offset = index - (len(cards) - 1) / 2  # in cards, from the middle one
            centre = area.moved(offset * 66, offset**2 * 8).point()
            sprite.go(Pose(*centre, self._deck.height, angle=offset * 11), seconds)

    def play(self) -> None:
        """Deal the chosen game. The first time that it is played, offer its lesson instead."""
        if not self._has_lesson or self.settings.game in self.settings.lessons_offered:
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
        from .online import OnlineHome

        home = OnlineHome(self.shell, self)
        self.shell.go(home)
        return home

    @property
    def _has_lesson(self) -> bool:
        return self.settings.game in GAMES  # every shipped game has one

    def _show_tour(self) -> None:
        from .tour import TourMap

        self.shell.go(TourMap(self.shell, self))

    def _show_daily_deal(self) -> None:
        from .daily import DailyScene

        self.shell.go(DailyScene(self.shell, self))

    def _open_games_night(self) -> None:
        from .table import games_night

        games_night(self.shell, self)

    def _show_games(self) -> None:
        from .all_games import GamesScene

        self.shell.go(GamesScene(self.shell, self, self.play, self.edit))

    def _show_tournaments(self) -> None:
        from .tournaments import TournamentList

        self.shell.go(TournamentList(self.shell, self))

    def _show_settings(self, tab: str = "") -> None:
        from .settings import SettingsScene

        self.shell.go(SettingsScene(self.shell, self, self.play, self.edit, tab))

    def _show_rules(self) -> None:
        from .rules import RulesPage

        teach = self._teach if self._has_lesson else None
        self.shell.go(RulesPage(self.shell, self._rules(), teach, partial(self.edit, self)))

    def _show_my_games(self) -> None:
        from .my_games import MyGames

        self.shell.go(MyGames(self.shell, self))

    def _show_statistics(self) -> None:
        from .statistics import StatisticsScene

        self.shell.go(StatisticsScene(self.shell, self))

    def _continue(self, saved: Unfinished) -> None:
        from .tournaments import continue_game

        continue_game(self.shell, saved, self)

    def deal(self, setup: Setup, known_deal: bool = False) -> None:
        from .table import deal

        deal(self.shell, setup, self, known_deal)

    def watch(self, stored: StoredGame) -> None:
        from .table import watch

        watch(self.shell, stored, self, self)

    def edit(self, back: Scene) -> None:
        """Open the editor on the chosen game."""
        from .editor import open_editor

        open_editor(self.shell, back, self.settings.variant, self.settings.chosen_rules)

    def _rules(self) -> Rules:
        return rules_for(self.settings.variant, self.settings.seats, self.settings.rules_at_this_screen)

    def _deal(self) -> None:
        self._mark_lesson_offered()
        self.shell.data.follow_renames()
        self.deal(self.shell.data.next_setup())

    def _teach(self) -> None:
        from .table import teach

        self._mark_lesson_offered()
        teach(self.shell, self.settings.game, self, self._deal)

    def _mark_lesson_offered(self) -> None:
        if self._has_lesson and self.settings.game not in self.settings.lessons_offered:
            self.settings.lessons_offered.append(self.settings.game)
            self.shell.data.save_settings()

    def _change_game(self, step: int) -> None:
        games = list(self.settings.games)
        self.shell.data.choose_game(games[(games.index(self.settings.game) + step) % len(games)])
        self.shell.rebuild()

    def leave(self) -> None:
        super().leave()
        self._cards = []
        del self._deck

    def update(self, seconds: float) -> None:
        for sprite in self._cards:
            sprite.advance(seconds)

    def idle_seconds(self) -> float:
        return 0 if any(sprite.busy for sprite in self._cards) else math.inf

    def draw_items(self) -> list[DrawItem]:
        return super().draw_items() + sprites.draw_items(self._cards, self._deck)


def _short_title(game: Variant) -> str:
    return shortened(game_title(local_language(), game), _LONGEST_ON_A_BUTTON)


def _tour_note(library: Library, profile: str) -> str:
    if stars := tour_progress(library).total(profile):
        return _("{stars} of {most} stars").format(stars=stars, most=shipped_tour().most_stars)
    return _("Play for stars")
