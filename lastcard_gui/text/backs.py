"""The names of the card backs."""

from .i18n import N_

BACK_TITLES = {
    "crimson": N_("Crimson"),
    "navy": N_("Navy"),
    "forest": N_("Forest"),
    "adire": N_("Adire"),
    "fern": N_("Silver fern"),
    "chrome": N_("Chrome"),
    "tulip": N_("Tulip"),
    "ankara": N_("Ankara"),
    "fileteado": N_("Fileteado"),
    "gold": N_("Gold leaf"),
}
