"""Whose face and voice each seat has. A computer is one of the characters, and a person is an animal."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from ..host.record import Seat
from .characters import CHARACTERS, Character, Voice
from .i18n import N_


class Animal(NamedTuple):
    title: str
    voice: Voice


# The faces that people can choose. Settings, saves and the protocol hold the keys, so those never change.
ANIMALS = {
    "kiwi": Animal(N_("Kiwi"), "woman"),
    "fox": Animal(N_("Fox"), "woman"),
    "owl": Animal(N_("Owl"), "woman"),
    "llama": Animal(N_("Llama"), "woman"),
    "parrot": Animal(N_("Parrot"), "woman"),
    "cat": Animal(N_("Cat"), "woman"),
    "lion": Animal(N_("Lion"), "man"),
    "tortoise": Animal(N_("Tortoise"), "man"),
    "elephant": Animal(N_("Elephant"), "man"),
    "panda": Animal(N_("Panda"), "man"),
    "frog": Animal(N_("Frog"), "man"),
    "dog": Animal(N_("Dog"), "man"),
}
_BY_NAME = {character.name: character for character in CHARACTERS}
_VOICES = {each.face: each.voice for each in CHARACTERS} | {key: each.voice for key, each in ANIMALS.items()}


def known_face(face: str) -> str:
    """A face from a file or a peer, or "" if it is not one that a person can choose."""
    return face if face in ANIMALS else ""


def character_at(seat: Seat) -> Character | None:
    """None for a person, and for a computer that plays in a person's place."""
    is_persons = seat.is_person or seat.profile is not None or known_face(seat.face)
    return None if is_persons else _BY_NAME.get(seat.name)


def face_for(seat: Seat) -> str:
    """A seat's face, when there is nobody else to tell it apart from."""
    return faces_for([seat])[0]


def faces_for(seats: Sequence[Seat]) -> list[str]:
    """Each seat's face. Someone who has chosen none gets one by their name, unlike any other here."""
    faces = [each.face if (each := character_at(seat)) else known_face(seat.face) for seat in seats]
    animals = list(ANIMALS)
    for number, seat in enumerate(seats):
        if not faces[number]:
            # The name of the lone player who gave none depends on the language, but their profile does not.
            start = crc32((seat.name if seat.profile is None else seat.profile).encode()) % len(animals)
            in_turn = animals[start:] + animals[:start]
            faces[number] = next((face for face in in_turn if face not in faces), in_turn[0])
    return faces


def voice_of(face: str) -> Voice:
    return _VOICES[face]


def voices_for(seats: Sequence[Seat]) -> list[Voice]:
    """The voice in which each seat's calls are spoken, which goes with its face."""
    return [voice_of(face) for face in faces_for(seats)]


def voice_for(seat: Seat) -> Voice:
    return voice_of(face_for(seat))
