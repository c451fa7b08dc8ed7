"""Speaks the calls, in the voice of the seat that makes them."""

from ....engine.events import Played
from ....host.messages import TableEvent, Update
from ....ui.sound import Audio
from .table_cards import TableCards


class Voices:
    def __init__(self, table_cards: TableCards, audio: Audio, first: Update) -> None: ...

    def before_event(self, event: TableEvent) -> None: ...

    def card_landed(self, play: Played) -> None: ...
