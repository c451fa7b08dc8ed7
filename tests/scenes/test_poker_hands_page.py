"""The list of poker hands that is opened during a game of ¡Última!."""

import pygame

from tests.helpers import setup
from tests.legibility import Proofreader

BEST_TO_WORST = [
    *("Repóquer", "Escalera de color", "Póquer", "Full", "Color"),
    *("Escalera", "Trío", "Doble par", "Par", "Carta alta"),
]


def test_every_hand_is_in_sight_in_order_of_strength(start, monkeypatch):
    reader = Proofreader(monkeypatch)
    table = setup("ultima", "hearts-4 clubs-6", "spades-K clubs-3", top="hearts-9")
    player = start(table, size=(1024, 640), language="es", text_size=125)
    player.key(pygame.K_k)
    reader.faults.clear()
    reader.look_at(player)
    assert not reader.faults
    assert [words for words in reader.words_on_screen(player) if words in BEST_TO_WORST] == BEST_TO_WORST
