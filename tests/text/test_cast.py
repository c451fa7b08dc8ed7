from typing import get_args

import pytest

import make_faces
from lastcard_gui.host.record import Seat
from lastcard_gui.text.cast import ANIMALS, face_for, faces_for
from lastcard_gui.text.characters import CHARACTERS, Occasion
from lastcard_gui.ui.render.faces import Mood


def test_a_character_has_one_face_in_every_seat():
    seats = [Seat(character.name, "easy") for character in CHARACTERS]
    assert faces_for(seats) == faces_for(seats[::-1])[::-1] == [each.face for each in CHARACTERS]


def test_each_character_has_their_own_line_for_every_occasion():
    lines = {character.lines[occasion] for character in CHARACTERS for occasion in get_args(Occasion)}
    assert len(lines) == len(CHARACTERS) * len(get_args(Occasion))


def test_people_who_chose_no_face_get_different_ones():
    faces = faces_for([*(Seat("Ada") for _ in range(9)), Seat("Bo", face=face_for(Seat("Ada")))])
    assert len(set(faces) & set(ANIMALS)) == 10


@pytest.mark.parametrize("face", ["tama", "dragon", "../icons/close", "\0"])
def test_a_face_that_people_cannot_choose_counts_as_none(face):
    assert face_for(Seat("Sam", face=face)) == face_for(Seat("Sam"))


def test_the_script_makes_the_committed_pictures_and_no_two_are_alike():
    folder = make_faces.FOLDER
    files = {each.relative_to(folder).as_posix(): each.read_text("utf-8") for each in folder.rglob("*.svg")}
    names = [*ANIMALS, *(character.face for character in CHARACTERS)]
    assert set(files) == {f"{name}/{mood}.svg" for name in names for mood in get_args(Mood)}
    assert files == make_faces.files()
    assert len(set(files.values())) == len(files)
