"""Speaks the calls that the table shows, in the voice of the seat that makes them."""

from ....engine import events
from ....host.messages import TableEvent, Update
from ....storage.recordings import recording_of
from ....text.cast import voices_for
from ....text.dialect import call_words, out_words, suit_call
from ....text.local import _, local_language
from ....text.names import card_title
from ....ui.sound import Audio
from .table_cards import TableCards


class Voices:
    """Words that have no recording, such as a family's own title for a card, are not spoken."""

    def __init__(self, table_cards: TableCards, audio: Audio, first: Update) -> None:
        self._table_cards, self._audio = table_cards, audio
        self._voices = voices_for(first.seats)

    def before_event(self, event: TableEvent) -> None:
        language, rules = local_language(), self._table_cards.rules
        match event:
            case events.Called(seat):
                # If this were dropped, a rival who was listening would think that the call had been missed.
                self._say(seat, call_words(language, rules), is_important=True)
            case events.Struck(seat, title):
                self._say(seat, card_title(language, rules.variant, title))
            case events.Cancelled(seat):
                self._say(seat, _("Blocked!"))
            case events.JumpedIn(seat):
                self._say(seat, _("Jump in!"))
            case events.Challenged(seat):
                self._say(seat, _("Challenge!"))
            case events.Caught(by=seat):
                self._say(seat, _("Got you!"), is_important=True)
            case events.HandEnded("out" | "caught", (seat, *_others)) if rules.definition.ending != "places":
                self._say(seat, out_words(language, rules), is_important=True)

    def card_landed(self, play: events.Played) -> None:
        if play.suit:
            self._say(play.seat, suit_call(local_language(), self._table_cards.rules, play.suit))

    def _say(self, seat: int, words: str, is_important: bool = False) -> None:
        if recording := recording_of(words, self._voices[seat], local_language()):
            self._audio.speak(recording, is_important)
