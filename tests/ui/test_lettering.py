"""Names in any script are drawn, in the display face where it can be done, and never as the same boxes."""

import shutil
from importlib.resources import files

import pygame
import pytest

from lastcard_gui.typed_text import letters
from lastcard_gui.ui.render import font_files, lettering, typesetting
from lastcard_gui.ui.render.fonts import Face, font
from lastcard_gui.ui.render.text_runs import is_plain, runs

SIZE = 48


@pytest.fixture(autouse=True)
def fresh_fonts():
    pygame.font.init()
    lettering.clear_caches()
    yield
    lettering.clear_caches()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Leaves the system with no fonts, and returns a function that gives it some of pygame-gui's."""
    monkeypatch.setattr(font_files, "font_folders", lambda: [str(tmp_path)])

    def copy(script, name=None):
        file = f"NotoSans{script}-Regular.ttf"
        return shutil.copy(str(files("pygame_gui") / "data" / file), tmp_path / (name or file))

    return copy


def drawn(text, face=Face.TEXT):
    return typesetting.render(text, face, SIZE, "white")


def ink(picture):
    return pygame.mask.from_surface(picture)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


@pytest.mark.parametrize("face", [Face.SERIF, Face.ROUND])
@pytest.mark.parametrize("name", ["Mākere", "Ọlọ́run", "Ị̀fẹ́", "Iñés", "Łęcka", "İpek Çağla", "Nguyễn Phương"])
def test_a_latin_name_stays_in_the_display_face(name, face, monkeypatch):
    monkeypatch.setattr(font_files, "font_folders", lambda: pytest.fail("the system's fonts were listed"))
    assert {run.path for run in runs(f"{name} wins", face)} == {face.path}


@pytest.mark.parametrize("face", [Face.SERIF, Face.ROUND])
def test_a_tone_is_over_its_vowel_and_the_dot_under_it(face):
    tone, vowel, dot = sorted(ink(drawn("ọ́", face)).get_bounding_rects(), key=lambda part: part.top)
    assert tone.bottom <= vowel.top < vowel.bottom <= dot.top
    assert abs(tone.centerx - vowel.centerx) < SIZE / 8
    assert abs(dot.centerx - vowel.centerx) < SIZE / 8


@pytest.mark.parametrize("face", Face)
def test_every_face_has_the_letters_that_are_taken_for_granted(face):
    usual = [
        char
        for char in map(chr, [*range(0x21, 0x100), *range(0x2010, 0x2030)])
        if char.isprintable() and is_plain(char, face)
    ]
    assert [char for char in usual if not font_files.can_draw(face.path, char)] == []


@pytest.mark.parametrize("sign", "%“«…½")
def test_a_sign_in_a_heading_is_not_overprinted(sign):
    parts = [len(ink(drawn(text, Face.SERIF)).get_bounding_rects()) for text in (f"{sign}o", sign, "o")]
    assert parts[0] == parts[1] + parts[2]


def test_without_a_font_different_names_look_different(install):
    names = ["李明", "王明", "李朋", "علي", "عمر", "😀", "😁"]
    assert len({pixels(drawn(name)) for name in names}) == len(names)


def test_arabic_letters_are_joined(install):
    install("Arabic")
    assert len(ink(drawn("محمد")).get_bounding_rects()) == 1


def test_hebrew_starts_on_the_right(install):
    install("Hebrew")
    left, right = sorted(ink(drawn("לי")).get_bounding_rects(), key=lambda part: part.left)
    assert right.height > 1.5 * left.height


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("שרה כהן drew 2", ["שרה כהן", " drew 2"]),
        ("שרה 12", ["שרה", " 12"]),
        ("שרה, דן", ["שרה", ", ", "דן"]),
        ("שרה12", ["12", "שרה"]),
        ("שרה-לי…", ["…", "לי", "-", "שרה"]),
    ],
)
def test_a_right_to_left_name_keeps_its_place_in_a_sentence(install, line, from_the_left):
    install("Hebrew")
    assert [run.text for run in runs(line, Face.TEXT)] == from_the_left


def test_a_borrowed_letter_stands_on_the_baseline(install):
    install("Hebrew")
    latin, hebrew = ink(drawn("Hם", Face.SERIF)).get_bounding_rects()
    assert abs(latin.bottom - hebrew.bottom) <= 1


@pytest.mark.parametrize("kept", [0, 10, 400, 5000, 20000])
def test_a_damaged_font_is_passed_over(install, kept):
    damaged, sound = install("Hebrew"), install("Hebrew", "segoeui.ttf")
    damaged.write_bytes(damaged.read_bytes()[:kept])
    assert [run.path for run in runs("שרה", Face.TEXT)] == [str(sound)]


def test_a_font_that_is_removed_while_the_game_runs_leaves_boxes(install):
    path = install("Hebrew")
    before = pixels(drawn("שרה"))
    font_files.clear_caches()
    path.unlink()
    assert ink(drawn("שרה")).count()
    assert pixels(drawn("שרה")) != before


@pytest.mark.parametrize("text", ["李小龙" * 9, "محمد علي played a card and then another", "Ọlọ́run " * 5])
def test_wrapping_keeps_every_letter_inside_the_room(text):
    lines = typesetting.wrap(text, Face.TEXT, 20, 150)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(typesetting.render(line, Face.TEXT, 20, "white").width for line in lines) <= 150


def test_vowel_signs_are_kept_but_stacks_of_accents_are_not():
    assert ["".join(letters(name)) for name in ("ကျော်", "ज़ों")] == ["ကျော်", "ज़ों"]
    assert [len(letters(stack)[0]) for stack in ("x" + "\u0301" * 9, "ก" + "\u0e49" * 9)] == [3, 3]


def test_chinese_is_drawn_with_a_system_font():
    if not font_files.system_font_for("李", False):
        pytest.skip("no Chinese font is installed")
    one, two, three = (len(ink(drawn(number)).get_bounding_rects()) for number in "一二三")
    assert (one, two, three) == (1, 2, 3)


def test_an_emoji_is_in_colour_and_fits_the_line():
    if "color" not in (font_files.system_font_for("🍅", False) or "").lower():
        pytest.skip("no colour emoji font is installed")
    tomato = drawn("🍅")
    red, green, _blue, _alpha = pygame.transform.average_color(tomato, consider_alpha=True)
    assert red > 2 * green
    assert 0.8 * SIZE < tomato.get_bounding_rect().height < font(Face.TEXT, SIZE).get_height()
