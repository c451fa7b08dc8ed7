"""The faces that the people at this computer have chosen, each kept under a name."""

from msgspec import Struct


class ChosenFace(Struct, forbid_unknown_fields=True):
    """These are stored in a list, since the keys of a settings file are read in lower case."""

    name: str
    face: str


def owner(name: str, seat: int) -> str:
    """Who a face is kept for. Those who give no name are told apart by their seats, after the first."""
    return name or (f"#{seat + 1}" if seat else "")


def face_of(faces: list[ChosenFace], name: str) -> str:
    return next((each.face for each in faces if each.name == name), "")


def set_face(faces: list[ChosenFace], name: str, face: str) -> None:
    """A face of "" removes the choice."""
    faces[:] = [each for each in faces if each.name != name] + ([ChosenFace(name, face)] if face else [])
