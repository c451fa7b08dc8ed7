"""The House rules tab: a game's options, and the presets that set several at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...engine.options import Option, Value
from ...shell.dialogs import NameDialog, confirm
from ...storage.settings.values import MAX_PRESETS, Preset
from ...text.local import _
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from .tab import Tab


def fill(tab: Tab) -> None:
    tab.page.heading(_(tab.settings.variant.title))
    _add_presets(tab)
    for option in tab.settings.variant.options:
        _add_option(tab, option)
    _add_footer_buttons(tab)


def _add_presets(tab: Tab) -> None:
    page = tab.page
    presets: list[tuple[str, str, Mapping[str, Value]]] = [(_("Standard"), "", {})]
    presets += [(_(title), "", options) for title, options in tab.settings.variant.presets.items()]
    presets += [(preset.title, "person", preset.options) for preset in _own_presets(tab)]
    page.skip(6)
    cells = page.grid(len(presets), columns=6, height=40, gap=6)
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
        allowed=partial(_is_changed, tab),
    )
    form.button(
        save, Label(_("Save as a preset"), "plus"), partial(_ask_to_save, tab), allowed=partial(_is_new, tab)
    )
    form.button(
        delete,
        Label(_("Delete preset"), "bin"),
        partial(_ask_to_delete, tab),
        allowed=lambda: _own_preset_in_use(tab) is not None,
    )


def _is_changed(tab: Tab) -> bool:
    return bool(tab.settings.rules.get(tab.settings.game))


def _is_new(tab: Tab) -> bool:
    """True if the chosen rules are neither the standard ones nor any preset's."""
    is_built_in = any(_is_in_use(tab, options) for options in tab.settings.variant.presets.values())
    return _is_changed(tab) and not is_built_in and _own_preset_in_use(tab) is None


def _own_presets(tab: Tab) -> list[Preset]:
    return [preset for preset in tab.settings.presets if preset.of == tab.settings.game]


def _is_in_use(tab: Tab, options: Mapping[str, Value]) -> bool:
    variant, chosen = tab.settings.variant, tab.settings.rules.get(tab.settings.game, {})
    return all(
        chosen.get(each.key, each.default) == options.get(each.key, each.default) for each in variant.options
    )


def _own_preset_in_use(tab: Tab) -> Preset | None:
    return next((preset for preset in _own_presets(tab) if _is_in_use(tab, preset.options)), None)


def _use(tab: Tab, options: Mapping[str, Value]) -> None:
    tab.settings.rules[tab.settings.game] = dict(options)
    if not options:
        del tab.settings.rules[tab.settings.game]
    tab.save()


def _ask_to_save(tab: Tab) -> None:
    settings = tab.settings

    def save(title: str) -> str:
        if any(preset.title == title for preset in _own_presets(tab)):
            return _("That name is taken.")
        if len(_own_presets(tab)) >= MAX_PRESETS:
            return _("A game can have {count} presets. Delete one first.").format(count=MAX_PRESETS)
        settings.presets.append(Preset(title, settings.game, dict(settings.rules[settings.game])))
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


def _add_option(tab: Tab, option: Option[Any]) -> None:
    settings = tab.settings

    def current() -> Any:
        return settings.rules_in_force.get(option.key, option.default)

    def choose(value: Value) -> None:
        chosen = settings.rules.setdefault(settings.game, {})
        # Pressing one of a list's values adds it to the list, or takes it out.
        chosen[option.key] = option.checked({*current()} ^ {value} if option.is_list else value)
        if chosen[option.key] == option.default:
            del chosen[option.key]
        tab.save()

    tab.page.choices(
        _(option.title),
        _(option.explanation),
        {value: _(label) for value, label in option.choices.items()},
        lambda value: value in current() if option.is_list else value == current(),
        choose,
        lambda value: (
            not settings.variant.fault_in(settings.seats, settings.rules_in_force | {option.key: value})
        ),
    )
