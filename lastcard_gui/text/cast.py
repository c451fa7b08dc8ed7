"""The characters that computers play, and the faces that people can choose."""

from collections.abc import Sequence

from ..host.record import Seat

FACES = ("kiwi", "fox", "owl", "lion", "llama", "tortoise", "elephant", "parrot")


def faces_for(seats: Sequence[Seat]) -> list[str]:
    return [seat.face or FACES[number % len(FACES)] for number, seat in enumerate(seats)]
