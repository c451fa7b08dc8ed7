"""What stands beside the calendar: the player's figures, the chosen day's deal, and what a try counts for."""

from collections.abc import Collection
from datetime import date

from ...engine.games import GAMES, rules_for
from ...shell.static_scene import StaticScene
from ...text.cast import faces_for
from ...text.daily import date_words, rules_words
from ...text.local import _, local_language
from ...text.names import game_title
from ...text.summary import LEVEL_NAMES
from ...tournaments.daily.plan import Plan
from ...tournaments.daily.streak import GRACE_DAYS, FirstTry, Streak
from ...ui.render.faces import face
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..games.tiles import deck_of, showcase
from ..parts import row_background


def add_figures(scene: StaticScene, area: Area, streak: Streak, tries: Collection[FirstTry]) -> None:
    theme = scene.style.theme
    endings = [each.outcome.ending for each in tries if each.outcome]
    figures = {
        _("Day streak"): str(streak.current),
        _("Best streak"): str(streak.best),
        _("Deals won"): f"{endings.count('won')}/{len(endings)}" if endings else "0",
    }
    for tile, (name, figure) in zip(area.columns(FILL, FILL, FILL, gap=10), figures.items(), strict=True):
        upper, lower = tile.pad(x=6, top=6).rows(48, 26)
        scene.add(
            row_background(tile), upper.text(figure, Type.TITLE, theme.accent), lower.text(name, Type.LABEL)
        )


def add_deal(scene: StaticScene, area: Area, plan: Plan) -> None:
    """The cards that it shows are the game's usual showcase, and say nothing of the deal."""
    style, language, game = scene.style, local_language(), GAMES[plan.game]
    quiet = style.theme.quiet_text
    top, opponents = area.rows(FILL, 60, gap=10)
    words, cards = top.columns(FILL, 196, gap=8)
    when, title, rules, button = words.rows(30, 50, FILL, 38, gap=2)
    scene.add(
        when.text(date_words(language, plan.day), Type.LABEL, quiet, "midleft"),
        title.text(game_title(language, game), Type.TITLE, align="midleft"),
        rules.paragraph(rules_words(language, plan), Type.BODY, quiet, "topleft"),
        cards.place(deck_of(scene, game, 118).fan(showcase(game), step=0.22)),
    )
    label = Label(_("Rules"), "rules", kind=Type.LABEL)
    scene.form.button(button.box(132, align="midleft"), label, lambda: _show_rules(scene, plan), "round")
    cells = opponents.columns(FILL, FILL, FILL, gap=10)
    for cell, seat, portrait in zip(cells, plan.opponents, faces_for(plan.opponents), strict=False):
        picture, text = cell.columns(52, FILL, gap=10)
        name, level = text.box(height=48).rows(26, 22)
        scene.add(
            picture.place(face(style, portrait, 52)),
            name.text(seat.name, Type.STRONG, align="midleft"),
            level.text(_(LEVEL_NAMES[seat.level or ""]), Type.SMALL, quiet, "midleft"),
        )


def add_terms(scene: StaticScene, area: Area, day: date, today: date, attempt: FirstTry | None) -> None:
    """For a day whose first try is still to be finished."""
    style = scene.style
    is_late = attempt.is_late if attempt else (today - day).days > GRACE_DAYS
    terms = [
        ("crown", _("Everybody gets the same deal, and it can be won.")),
        (
            "check",
            _("Your first try is under way.")
            if attempt
            else _("Your first try counts. It has no hints or undo."),
        ),
        (
            "clock",
            _("This day is too long ago to add to a streak.")
            if is_late
            else _("Win or lose, it adds a day to your streak."),
        ),
    ]
    scene.add(row_background(area))
    for row, (icon, words) in zip(area.pad(x=18, y=14).grid(len(terms)), terms, strict=True):
        picture, text = row.columns(26, FILL, gap=14)
        scene.add(
            picture.place(style.icon(icon, 24, style.theme.accent)),
            text.paragraph(words, Type.BODY, align="midleft"),
        )


def _show_rules(scene: StaticScene, plan: Plan) -> None:
    from ..rules import RulesPage

    scene.shell.go(RulesPage(scene.shell, rules_for(plan.game, len(plan.opponents) + 1, plan.rules)))
