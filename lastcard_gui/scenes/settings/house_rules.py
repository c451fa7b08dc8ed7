"""The house rules, and the presets that name ways of setting them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import Rect

from ...engine.options import Option, Value
from ...shell.dialogs import NameDialog, confirm
from ...storage.settings.values import MOST_PRESETS, Preset
from ...text.local import _
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from .tab import Tab

_COLUMNS = 6


def rules_tab(tab: Tab) -> None:
    settings, style, form = tab.settings, tab.style, tab.shell.form
    tab.page.heading(_(settings.variant.title))
    _presets(tab)
    for option in settings.variant.options:
        _option_row(tab, option)

    def place(step: int) -> Rect:
        return style.box(
            244, 50, center=(style.window.centerx + style.px(254) * step - style.px(36), tab.footer_y)
        )

    def is_changed() -> bool:
        return bool(settings.rules.get(settings.game))

    form.button(place(-1), Label(_("Reset to standard"), "again"), partial(_use, tab, {}), allowed=is_changed)
    form.button(
        place(0),
        Label(_("Save as a preset"), "plus"),
        partial(_ask_to_save, tab),
        allowed=lambda: (
            is_changed()
            and not (
                _own_in_use(tab) or any(map(partial(_is_in_use, tab), settings.variant.presets.values()))
            )
        ),
    )
    form.button(
        place(1),
        Label(_("Delete preset"), "bin"),
        partial(_ask_to_delete, tab),
        allowed=lambda: bool(_own_in_use(tab)),
    )


def _own(tab: Tab) -> list[Preset]:
    return [preset for preset in tab.settings.presets if preset.of == tab.settings.game]


def _is_in_use(tab: Tab, options: Mapping[str, Value]) -> bool:
    variant, chosen = tab.settings.variant, tab.settings.rules.get(tab.settings.game, {})
    return all(
        chosen.get(each.key, each.default) == options.get(each.key, each.default) for each in variant.options
    )


def _own_in_use(tab: Tab) -> Preset | None:
    return next((preset for preset in _own(tab) if _is_in_use(tab, preset.options)), None)


def _use(tab: Tab, options: Mapping[str, Value]) -> None:
    tab.settings.rules[tab.settings.game] = dict(options)
    if not options:
        del tab.settings.rules[tab.settings.game]
    tab.changed()


def _presets(tab: Tab) -> None:
    page, style = tab.page, tab.style
    presets: list[tuple[str, str, Mapping[str, Value]]] = [(_("Standard"), "", {})]
    presets += [(_(title), "", options) for title, options in tab.settings.variant.presets.items()]
    presets += [(preset.title, "person", preset.options) for preset in _own(tab)]
    gap, height = style.px(6), style.px(40)
    width, top = (page.width + gap) // _COLUMNS, page.y + gap
    for index, (title, icon, options) in enumerate(presets):
        row, column = divmod(index, _COLUMNS)
        place = Rect(page.left + column * width, top + row * (height + gap), width - gap, height)
        tab.shell.form.button(
            place,
            Label(title, icon, kind=Type.LABEL),
            partial(_use, tab, options),
            "choice",
            chosen=partial(_is_in_use, tab, options),
            inside=page.inside,
        )
        page.y = place.bottom + 2 * gap


def _ask_to_save(tab: Tab) -> None:
    settings = tab.settings

    def save(title: str) -> str:
        if any(preset.title == title for preset in _own(tab)):
            return _("That name is taken.")
        if len(_own(tab)) >= MOST_PRESETS:
            return _("A game can have {count} presets. Delete one first.").format(count=MOST_PRESETS)
        settings.presets.append(Preset(title, settings.game, dict(settings.rules[settings.game])))
        tab.changed()
        return ""

    tab.shell.go(
        NameDialog(tab.shell, _("Save as a preset"), _("What does your table call these rules?"), "", save)
    )


def _ask_to_delete(tab: Tab) -> None:
    scene, preset = tab.shell.scene, _own_in_use(tab)

    def delete() -> None:
        tab.settings.presets = [each for each in tab.settings.presets if each is not preset]
        tab.changed()
        tab.shell.go(scene)

    if preset:
        confirm(tab.shell, _("Delete this preset?"), preset.title, _("Delete"), delete)


def _option_row(tab: Tab, option: Option[Any]) -> None:
    settings = tab.settings

    def current() -> Any:
        return settings.rules_in_force.get(option.key, option.default)

    def choose(value: Value) -> None:
        chosen = settings.rules.setdefault(settings.game, {})
        chosen[option.key] = option.checked({*current()} ^ {value} if option.is_list else value)
        if chosen[option.key] == option.default:
            del chosen[option.key]
        tab.changed()

    tab.page.choices(
        _(option.title),
        _(option.explanation),
        {value: _(label) for value, label in option.choices.items()},
        lambda value: value in current() if option.is_list else value == current(),
        choose,
        lambda value: option.fits(value, settings.seats),
    )
