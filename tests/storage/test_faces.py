import json

from msgspec.structs import replace

from lastcard_gui.host.record import Record, Seat
from lastcard_gui.storage.games import record_file
from lastcard_gui.storage.renames import Rename
from lastcard_gui.storage.settings.chosen_faces import ChosenFace
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.storage.settings.values import Settings
from tests.helpers import setup, stored

SAM, JO = ChosenFace("Sam", "frog"), ChosenFace("Jo", "dog")


def faces(settings):
    return [seat.face for seat in settings.setup().seats if seat.is_person]


def test_a_face_follows_its_name_to_another_seat():
    settings = Settings(people=2, names=["Sam", "Jo"])
    settings.choose_face(0, "frog")
    settings.choose_face(1, "dog")
    settings.names.reverse()
    assert faces(settings) == ["dog", "frog"]


def test_a_face_lasts_through_a_rename_whether_or_not_it_was_chosen():
    settings = Settings(people=2, names=["Sam", "Jo"], faces=[SAM])
    before = faces(settings)
    settings.follow_renames([Rename(1, "Sam", "Samuel"), Rename(2, "Jo", "Joanna")], since=0)
    assert (settings.names, faces(settings)) == (["Samuel", "Joanna"], before)


def test_typing_over_a_name_takes_nobodys_face_away():
    settings = Settings(names=["Sam"], faces=[SAM, JO])
    for typed in ("Sa", "S", "", "J", "Jo"):
        settings.type_name(0, typed)
    assert (faces(settings), settings.faces) == (["dog"], [SAM, JO])


def test_a_seed_seats_the_same_characters_whoever_is_next():
    assert Settings(next_character=5).setup(7) == Settings().setup(7)


def test_an_unknown_face_in_the_settings_is_reported_and_the_others_are_kept(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text(
        json.dumps({"faces": [{"name": "Sam", "face": "Frog"}, {"name": "Jo", "face": "../x"}, 3]})
    )
    file = SettingsFile(path)
    assert (file.settings.faces, len(file.problems)) == ([SAM], 2)


def test_two_windows_keep_each_others_choices_for_names_that_are_nearly_alike(tmp_path):
    one, other = SettingsFile(path := tmp_path / "settings.json"), SettingsFile(path)
    for file, name, face in ((one, "Sam", "frog"), (other, "sam'", "dog")):
        file.settings.rename(0, name)
        file.settings.choose_face(0, face)
        file.save()
    assert SettingsFile(path).settings.faces == [SAM, ChosenFace("sam'", "dog")]


def test_a_saved_game_keeps_known_faces_and_drops_others():
    start = replace(setup("colours"), seats=(Seat("Sam", face="frog"), Seat("Jo", face="../x")))
    read = record_file.decode(record_file.encode(stored(Record(start))))
    assert [seat.face for seat in read.record.setup.seats] == ["frog", ""]
