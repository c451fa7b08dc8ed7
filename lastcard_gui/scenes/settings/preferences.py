"""The Preferences tab: language, sound, speed, and help with playing."""

from ...storage.languages import SYSTEM, language_names
from ...text.local import _
from ...ui.input.actions import fill_in_keys
from .tab import Tab


def fill(tab: Tab) -> None:
    def set_volume(volume: int) -> None:
        tab.settings.volume = volume
        tab.save()
        tab.shell.audio.play("turn")

    languages = {SYSTEM: _("System"), **language_names()}
    tab.setting("language", _("Language"), "", languages, redraw=True)
    sizes = {100: _("Standard"), 112: _("Larger"), 125: _("Largest")}
    tab.setting("text_size", _("Text size"), "", sizes, redraw=True)
    warning = "" if tab.shell.audio.available else _("No audio device was found, so the game is silent.")
    tab.setting("muted", _("Sound"), warning, {True: _("Off"), False: _("On")})
    tab.page.slider(tab.page.row(_("Volume"), width=320, height=28), tab.settings.volume, set_volume)
    speeds = {"relaxed": _("Relaxed"), "normal": _("Normal"), "quick": _("Quick")}
    about_speed = _("How fast cards move and computers play. {hurry} hurries on to your turn.")
    tab.setting("speed", _("Speed"), fill_in_keys(about_speed), speeds)
    tab.switch(
        "reduced_motion", _("Reduced motion"), _("Cards appear in their places, and nothing shakes or falls.")
    )
    tab.switch(
        "show_playable", _("Raise playable cards"), _("Cards that you could play stand a little proud.")
    )
    tab.switch("auto_call", _("Call “Last card!” for me"), _("You will never be fined for forgetting."))
    tab.setting("sort_by", _("Sort my hand by"), "", {"suit": _("Suit"), "rank": _("Rank")})
