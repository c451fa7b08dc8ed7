"""Where a table's owner changes its game, house rules and clocks. Nothing is sent until they have done."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from ...engine.options import Option, Value
from ...engine.rules import Rules
from ...engine.variant import Variant
from ...net.client.link import Fault
from ...net.client.session import ClientSession
from ...net.protocol import ChangeTerms, DenialReason, Lobby
from ...shell.dialogs import report_problem
from ...shell.shell import Scene, Shell
from ...storage.settings.values import offered
from ...text import rule_choices
from ...text.house_rules import what_it_needs
from ...text.local import _, local_language
from ...text.names import game_title
from ...ui.widgets.page import Page
from ..games.chooser import GameChooser
from ..rule_rows import RuleRow, add_rule_rows
from .session_scene import SessionScene


class TermsScene(SessionScene):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession, lobby: Lobby) -> None:
        super().__init__(shell, back, session)
        self._terms, self._seats = lobby.terms, lobby.seats

    def fill(self) -> None:
        rules = self._terms.rules_for(self._seats)
        inside = self.frame(_("Game, rules and clocks"))
        chooser = partial(GameChooser, self.shell, self._terms.game, self._choose_game)
        page = Page(self.form, self._add_game_strip(inside, rules.variant, chooser))
        self._add_clocks(page)
        self._add_presets(page, rules)
        options = [option for option in rules.variant.options if rule_choices.applies(option, rules)]
        add_rule_rows(page, [self._row(rules, option) for option in options])
        page.close()
        self.add_main_button(_("Use these"), self._send)

    def update(self, seconds: float) -> None:
        self.session.poll()
        if self.session.table:  # the others have tired of waiting, and started
            self.escape()
        else:
            super().update(seconds)

    def is_ended_by(self, problem: DenialReason | Fault) -> bool:
        return not self.session.lobby

    def _add_clocks(self, page: Page) -> None:
        language, terms = local_language(), self._terms
        page.choices(
            _("Turn clock"),
            _("When it runs out, the table draws or plays for you."),
            rule_choices.turn_clock_choices(language, terms.turn_seconds),
            lambda seconds: seconds == terms.turn_seconds,
            lambda seconds: self._change(turn_seconds=seconds),
        )
        page.choices(
            _("Time limit"),
            _("When it runs out, the game is decided as it stands."),
            rule_choices.time_limit_choices(language, terms.game_seconds // 60),
            lambda minutes: minutes == terms.game_seconds // 60,
            lambda minutes: self._change(game_seconds=minutes * 60),
        )

    def _add_presets(self, page: Page, rules: Rules) -> None:
        game = rules.variant
        presets: list[tuple[str, Mapping[str, Value]]] = [(_("Standard"), {})]
        presets += [(_(title), options) for title, options in game.presets.items()]
        presets += [(each.title, each.options) for each in self.settings.presets if each.of == game.id]
        fitted = [game.fitted(self._seats, offered(game, options)) for _title, options in presets]
        page.choices(
            _("House rules"),
            _("Start from a preset, or change any rule below."),
            {index: title for index, (title, _options) in enumerate(presets)},
            lambda index: game.values(fitted[index]) == game.values(self._terms.rules),
            lambda index: self._change(rules=fitted[index]),
        )

    def _row(self, rules: Rules, option: Option[Any]) -> RuleRow:
        language, key = local_language(), option.key

        def choose(value: Value) -> None:
            chosen = rule_choices.after_choosing(rules, self._terms.rules, key, value)
            self._change(rules=rules.variant.fitted(self._seats, chosen))

        return RuleRow(
            rule_choices.worded(language, option, rules),
            rules.options[key],
            choose,
            partial(rule_choices.why_closed, language, rules, key),
            what_it_needs(language, rules, key, False),
        )

    def _change(self, **changes: object) -> None:
        self._terms = replace(self._terms, **changes)
        self.shell.rebuild()

    def _choose_game(self, game: Variant) -> None:
        """Another game comes with the rules and clocks that the owner plays it by."""
        lobby = self.session.lobby
        if not lobby or game.id == self._terms.game:
            return
        if not (enough := [count for count in game.seats if count >= len(lobby.sitters)]):
            words = _("{game} has too few seats for everyone who is here.")
            report_problem(self.shell, words.format(game=game_title(local_language(), game)))
            return
        playable = [count for count in enough if not game.fault_in(count, game.fitted(count, {}))]
        if not playable:
            report_problem(self.shell, _("These house rules don’t suit that many seats."))
            return
        self._seats = min(playable, key=lambda count: abs(count - lobby.seats))
        self._terms = self.settings.terms(game.id, self._seats)
        self.shell.rebuild()

    def _send(self) -> None:
        terms, lobby = self._terms.without_needless_rules(), self.session.lobby
        sent = terms.without_file() if lobby and lobby.terms.game == terms.game else terms
        if self.send_if_server_knows(ChangeTerms(sent, self._seats), terms, self._seats):
            self.escape()
