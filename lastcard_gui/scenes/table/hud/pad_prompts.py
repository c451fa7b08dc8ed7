"""A strip at the foot of the table, of the gamepad's buttons that no button on the screen pictures."""

from functools import lru_cache

from pygame import Surface

from ....engine.rules import Rules
from ....text.local import _
from ....ui.input.actions import Action
from ....ui.input.pad import Make, last_used
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style
from ....ui.widgets.pad_pictures import pad_prompt
from ..layout import TableLayout


def pad_prompts(layout: TableLayout, rules: Rules) -> list[DrawItem]:
    """They are there for the whole game, since one that came and went would give a missed call away."""
    if not last_used.pad:
        return []
    prompts = [(Action.MORE, _("More"))]
    if rules.definition.has_catching:
        prompts.append((Action.CATCH, _("Catch")))
    if rules.definition.jump_in:
        prompts.append((Action.JUMP_IN, _("Jump in")))
    if rules.definition.poker_hands or rules.definition.multiples != "never":
        prompts.append((Action.UP, _("Select")))
    corner = layout.tool("bottomleft", 0)
    strip = prompt_strip(layout.style, last_used.pad, *prompts)
    return [paint.at(strip, midleft=(corner.right + layout.style.px(8), corner.centery))]


@lru_cache(maxsize=1)
def prompt_strip(style: Style, _make: Make, *prompts: tuple[Action, str]) -> Surface:
    row = style.row([pad_prompt(style, action, words) for action, words in prompts], gap=14)
    return style.pill(row, style.theme.panel, style.theme.line, height=38)
