"""The Preferences tab: language, sound, voices, speed, and help with playing."""

from ...storage.languages import SYSTEM, language_names
from ...storage.recordings import recording_of
from ...text.local import _, local_language
from ...ui.input.actions import fill_in_keys
from .tab import Tab


def fill(tab: Tab) -> None:
    languages = {SYSTEM: _("System"), **language_names()}
    tab.setting("language", _("Language"), "", languages, redraw=True)
    sizes = {100: _("Standard"), 112: _("Larger"), 125: _("Largest")}
    tab.setting("text_size", _("Text size"), "", sizes, redraw=True)
    _add_sound_rows(tab)
    tab.switch("chatter", _("Chatter"), _("The computers’ characters make remarks in speech bubbles."))
    speeds = {"relaxed": _("Relaxed"), "normal": _("Normal"), "quick": _("Quick")}
    about_speed = _("How fast cards move and computers play. {hurry} hurries on to your turn.")
    tab.setting("speed", _("Speed"), fill_in_keys(about_speed), speeds)
    tab.switch(
        "reduced_motion", _("Reduced motion"), _("Cards appear in their places, and nothing shakes or falls.")
    )
    tab.switch(
        "show_playable",
        _("Show playable cards"),
        _("On your turn they are raised, and the rest are dimmed."),
    )
    tab.switch("auto_call", _("Call “Last card!” for me"), _("You will never be fined for forgetting."))
    tab.setting("sort_by", _("Sort my hand by"), "", {"suit": _("Suit"), "rank": _("Rank")})


def _add_sound_rows(tab: Tab) -> None:
    settings, audio, page = tab.settings, tab.shell.audio, tab.page
    sample = recording_of(_("Last card!"), "woman", local_language())

    def set_volume(volume: int) -> None:
        settings.volume = volume
        tab.save()
        audio.play("turn")

    def set_voice_volume(volume: int) -> None:
        settings.voice_volume = volume
        tab.save()
        if sample:
            audio.speak(sample, is_important=True)

    warning = "" if audio.available else _("No audio device was found, so the game is silent.")
    tab.setting("muted", _("Sound"), warning, {True: _("Off"), False: _("On")})
    page.slider(page.row(_("Volume"), width=320, height=28), settings.volume, set_volume)
    about_voices = (
        _("How loudly the calls are spoken. The voices are synthetic, made with the Kokoro-82M model.")
        if sample
        else _("The calls are not spoken in this language.")
    )
    page.slider(page.row(_("Voices"), about_voices, 320, 28), settings.voice_volume, set_voice_volume)
