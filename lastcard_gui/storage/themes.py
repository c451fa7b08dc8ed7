"""Table themes. Each is a file of colours under assets/themes, for a felt or for a place."""

from functools import cache

import msgspec

from ..text.i18n import N_
from .folders import ASSETS

THEMES = {
    "emerald": N_("Emerald"),
    "midnight": N_("Midnight"),
    "claret": N_("Claret"),
    "slate": N_("Slate"),
    "linen": N_("Linen"),
    "bach": N_("Kitchen"),
    "veranda": N_("Veranda"),
    "cafe": N_("Café"),
    "pub": N_("Pub"),
    "garden": N_("Beer garden"),
    "diner": N_("Diner"),
    "canal": N_("Brown café"),
}


class Theme(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    felt_centre: str
    felt_edge: str
    rim_light: str
    rim_dark: str
    room: str
    panel: str
    control: str
    line: str
    text: str
    quiet_text: str
    accent: str
    on_accent: str
    alarm: str
    place: str = ""  # a folder of pictures under assets/places. Without one, the table is felt.


@cache
def theme(name: str) -> Theme:
    return msgspec.toml.decode((ASSETS / "themes" / f"{name}.toml").read_bytes(), type=Theme)
