"""Says what is happening, in words over the table and in sound."""

from ....ui.render.motion import Steps
from ....ui.sound import Audio
from .callouts import Callouts


class Announcer:
    def __init__(self, callouts: Callouts, audio: Audio) -> None:
        self.callouts, self._audio = callouts, audio
        self.is_muted = False

    def play_sound(self, name: str) -> None:
        if not self.is_muted:
            self._audio.play(name)

    def announce(
        self, seat: int | None, words: str, sound: str, seconds: float, alarming: bool = False, icon: str = ""
    ) -> Steps:
        """Show words at a seat, or in the banner if the seat is None, and then wait."""
        self.callouts.show(seat, words, alarming, icon)
        if sound:
            self.play_sound(sound)
        yield seconds
