"""The House rules tab: a game's options, and the presets that set several at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...engine.editing.choosing import is_editable
from ...engine.games import rules_for
from ...engine.options import Option, Value
from ...engine.rules import Rules
from ...shell.dialogs import NameDialog, confirm
from ...storage.settings.values import MAX_PRESETS, Preset
from ...text.local import _, local_language
from ...text.names import game_title
from ...text.rule_choices import after_choosing, applies, why_closed, worded
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback, Label
from ...ui.widgets.layout import FILL, Area
from ..parts import row_background
from ..rule_rows import RuleRow, add_index, add_rule_rows, remark_on
from .tab import Tab


def fill(tab: Tab) -> None:
    settings, game = tab.settings, tab.settings.variant
    index, invitation = tab.take_sidebar(270).pad(left=10, y=8).rows(FILL, 250, gap=12)
    rules = rules_for(game, settings.seats, settings.rules_in_force)
    tab.page.picture(tab.style.line(game_title(local_language(), game), Type.HEADING, tab.page.width), gap=4)
    _add_presets(tab)
    rows = [_row(tab, rules, option) for option in game.options if applies(option, rules)]
    stops = add_rule_rows(tab.page, rows)
    add_index(tab.page, stops, index.grid(len(stops), height=46, gap=8))
    if tab.edit and is_editable(game):
        _add_invitation(tab, invitation, partial(tab.edit, tab.scene))
    _add_footer_buttons(tab)


def _add_invitation(tab: Tab, area: Area, edit: Callback) -> None:
    is_own = bool(tab.settings.variant.text)
    heading, words, button = area.pad(16).rows(34, FILL, 50, gap=8)
    about = _("Does your 8 skip, or your Jack reverse? Choose what every card does, and name the game.")
    tab.scene.add(
        row_background(area),
        heading.text(_("Your own cards"), Type.HEADING),
        words.paragraph(about, Type.SMALL, tab.style.theme.quiet_text),
    )
    label = Label(_("Edit this game") if is_own else _("Make it ours"), "pencil")
    tab.shell.form.button(button, label, edit, "cream")


def _add_presets(tab: Tab) -> None:
    page = tab.page
    presets: list[tuple[str, str, Mapping[str, Value]]] = [(_("Standard"), "", {})]
    presets += [(_(title), "", options) for title, options in tab.settings.variant.presets.items()]
    presets += [(preset.title, "person", preset.options) for preset in _own_presets(tab)]
    page.skip(6)
    cells = page.grid(len(presets), columns=5, height=40, gap=6)
    page.skip(12)
    for cell, (title, icon, options) in zip(cells, presets, strict=True):
        label = Label(title, icon, kind=Type.LABEL)
        page.button(
            cell, label, partial(_use, tab, options), "choice", chosen=partial(_is_in_use, tab, options)
        )


def _add_footer_buttons(tab: Tab) -> None:
    form = tab.shell.form
    between_buttons = tab.scene.footer.pad(left=168, right=240)
    reset, save, delete = between_buttons.columns(244, 244, 244, gap=10, align="center")
    form.button(
        reset,
        Label(_("Reset to standard"), "again"),
        partial(_use, tab, {}),
        why_not=lambda: _("The rules are the standard ones already.") if _is_in_use(tab, {}) else "",
    )
    form.button(
        save,
        Label(_("Save as a preset"), "plus"),
        partial(_ask_to_save, tab),
        why_not=partial(_why_not_save, tab),
    )
    form.button(
        delete,
        Label(_("Delete preset"), "bin"),
        partial(_ask_to_delete, tab),
        why_not=lambda: "" if _own_preset_in_use(tab) else _("Choose a preset that you saved first."),
    )


def _why_not_save(tab: Tab) -> str:
    if _is_in_use(tab, {}):
        return _("Change a rule first.")
    is_built_in = any(_is_in_use(tab, options) for options in tab.settings.variant.presets.values())
    return _("These rules are a preset already.") if is_built_in or _own_preset_in_use(tab) else ""


def _own_presets(tab: Tab) -> list[Preset]:
    return [preset for preset in tab.settings.presets if preset.of == tab.settings.game]


def _is_in_use(tab: Tab, options: Mapping[str, Value]) -> bool:
    variant, chosen = tab.settings.variant, tab.settings.chosen_rules
    return all(
        chosen.get(each.key, each.default) == options.get(each.key, each.default) for each in variant.options
    )


def _own_preset_in_use(tab: Tab) -> Preset | None:
    return next((preset for preset in _own_presets(tab) if _is_in_use(tab, preset.options)), None)


def _use(tab: Tab, options: Mapping[str, Value]) -> None:
    tab.settings.rules[tab.settings.game] = dict(options)
    if not options:
        del tab.settings.rules[tab.settings.game]
    tab.save(redraw=True)


def _ask_to_save(tab: Tab) -> None:
    settings = tab.settings

    def save(title: str) -> str:
        if any(preset.title == title for preset in _own_presets(tab)):
            return _("That name is taken.")
        if len(_own_presets(tab)) >= MAX_PRESETS:
            return _("A game can have {count} presets. Delete one first.").format(count=MAX_PRESETS)
        settings.presets.append(Preset(title, settings.game, settings.chosen_rules))
        tab.save()
        return ""

    tab.shell.go(
        NameDialog(tab.shell, _("Save as a preset"), _("What does your table call these rules?"), "", save)
    )


def _ask_to_delete(tab: Tab) -> None:
    scene, preset = tab.shell.scene, _own_preset_in_use(tab)

    def delete() -> None:
        tab.settings.presets = [each for each in tab.settings.presets if each is not preset]
        tab.save()
        tab.shell.go(scene)

    if preset:
        confirm(tab.shell, _("Delete this preset?"), preset.title, _("Delete"), delete)


def _row(tab: Tab, rules: Rules, option: Option[Any]) -> RuleRow:
    language, key = local_language(), option.key
    return RuleRow(
        worded(language, option, rules),
        rules.options[key],
        lambda value: _use(tab, after_choosing(rules, tab.settings.chosen_rules, key, value)),
        partial(why_closed, language, rules, key),
        remark_on(tab.settings, rules, key),
    )
