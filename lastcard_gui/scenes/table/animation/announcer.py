"""Says what is happening, in words over the table and in sound."""

from ....ui.render.motion import Steps
from ....ui.sound import Audio
from .banner import Banner
from .callouts import Callouts


class Announcer:
    def __init__(self, callouts: Callouts, audio: Audio) -> None:
        self.callouts, self._audio = callouts, audio
        self.is_muted = False

    def play_sound(self, name: str) -> None:
        if name and not self.is_muted:
            self._audio.play(name)

    def announce(
        self, seat: int, words: str, sound: str, seconds: float, alarming: bool = False, icon: str = ""
    ) -> Steps:
        """Show words at a seat, and then wait."""
        self.callouts.show(seat, words, alarming, icon)
        self.play_sound(sound)
        yield seconds

    def announce_to_all(self, banner: Banner, sound: str, seconds: float) -> Steps:
        """Show words across the table, and then wait."""
        self.callouts.show_banner(banner)
        self.play_sound(sound)
        yield seconds
