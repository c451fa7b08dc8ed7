"""How the players' faces react to what happens, and what the characters say."""

import math

from ....host.messages import TableEvent, Update
from ....storage.settings.values import Settings
from .table_cards import TableCards


class Reactions:
    def __init__(self, table_cards: TableCards, settings: Settings, first: Update) -> None: ...

    @property
    def idle_seconds(self) -> float:
        return math.inf

    def before_event(self, event: TableEvent) -> None: ...

    def after_event(self, event: TableEvent) -> None: ...

    def sync_with(self, update: Update) -> None: ...

    def clear(self) -> None: ...

    def advance(self, seconds: float) -> None: ...
