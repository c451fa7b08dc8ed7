"""The note on a daily deal's table, which says whether the game counts and gives the day's rules."""

from ...text.daily import date_words, rules_words
from ...text.local import _, local_language
from ...tournaments.daily.plan import Plan
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.layout import FILL, Area

_MARGIN, _LINE = 12, 22


def deal_note(room: Area, plan: Plan, is_practice: bool) -> DrawItem:
    """It takes only as much of the room's height as its words need."""
    style, theme, language = room.style, room.style.theme, local_language()
    words = rules_words(language, plan)
    rules_height = style.units(style.wrapped(words, Type.SMALL, room.width - 2 * _MARGIN).height)
    note = room.box(height=min(room.height, 2 * _LINE + rules_height + 20), align="midtop")
    title, when, rules = note.pad(x=_MARGIN, y=8).rows(_LINE, _LINE, FILL)
    kind = _("Daily deal · practice") if is_practice else _("Daily deal · first try")
    parts = [
        note.rounded(14, theme.panel, theme.line, 1),
        title.text(kind, Type.LABEL, theme.accent, "midleft"),
        when.text(date_words(language, plan.day), Type.TINY, theme.quiet_text, "midleft"),
        rules.paragraph(words, Type.SMALL, align="midleft"),
    ]
    return note.place(note.collage(parts))
