"""Finds a font file that can draw a letter, among those that the system normally has.

Nothing here touches the system's fonts until a letter is missing from the game's own.
"""

import os
import re
import sys
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import pygame

# What a font that is damaged, unreadable or of an unknown kind raises, on opening or on drawing.
FONT_ERRORS = (pygame.error, OSError, ValueError, RuntimeError)

_TRIAL_SIZE = 24
_IN_NO_FONT = "\U0010fffd"
_MOST_NAMED_FOR_SCRIPT = 4

# File names, as `_key` spells them, best first. Of two names with a slash between, the second is the bold.
_EMOJI = "seguiemj applecoloremoji notocoloremoji twemoji twemojimozilla notoemojiregular"
_WINDOWS = """segoeui/segoeuib msyh/msyhbd msjh/msjhbd yugothr/yugothb malgun/malgunbd nirmala/nirmalab
    leelawui/leelauib ebrima/ebrimabd gadugi/gadugib mmrtext/mmrtextb himalaya monbaiti msyi simsun msgothic
    seguisym seguihis"""
_MACOS = """geezapro arialhb pingfang hiraginosansgb stheitilight/stheitimedium applesdgothicneo kohinoor
    thonburi kefa kailasa mshtakan applesymbols arialunicode"""
_LINUX = """notosanscjkregular/notosanscjkbold notosanscjkscregular/notosanscjkscbold notosanscjkvf
    sourcehansansregular/sourcehansansbold wqymicrohei wqyzenhei droidsansfallbackfull droidsansfallback
    nanumgothic/nanumgothicbold dejavusans/dejavusansbold notosanssymbolsregular notosanssymbols2regular
    notosansmathregular loma/lomabold freeserif symbola unifont"""


def script_of(char: str) -> str:
    """The first word of a character's Unicode name, which for a letter is its script, such as "ARABIC"."""
    return re.split("[ -]", unicodedata.name(char, ""))[0]


@lru_cache(maxsize=512)
def system_font_for(letter: str, is_bold: bool) -> str | None:
    """The path of a font that has the letter and its marks, or None."""
    installed = _installed()
    names = _named_for(script_of(letter[0]), is_bold)
    for pair in f"{_WINDOWS} {_MACOS} {_LINUX}".split():
        names += pair.split("/")[:: -1 if is_bold else 1]
    names = _EMOJI.split() + names if _is_emoji(letter[0]) else names + _EMOJI.split()
    paths = (installed[name] for name in names if name in installed)
    return next((path for path in paths if can_draw(path, letter)), None)


def can_draw(path: str, letter: str) -> bool:
    return all(_has(path, char) for char in letter)


def opened(path: str, size: int, script: str = "Zyyy", is_right_to_left: bool = False) -> pygame.font.Font:
    """A font to use at once. All sizes share it, because a Chinese font takes megabytes to open."""
    typeface = _open(path)
    typeface.point_size = max(size, 1)
    typeface.set_script(script)
    typeface.set_direction(pygame.DIRECTION_RTL if is_right_to_left else pygame.DIRECTION_LTR)
    return typeface


def clear_caches() -> None:
    for cached in (system_font_for, _has, _open, _installed):
        cached.cache_clear()


@lru_cache(maxsize=12)
def _open(path: str) -> pygame.font.Font:
    typeface = pygame.font.Font(path, _TRIAL_SIZE)
    # pygame accepts a file that FreeType refused. Measuring then raises, where most calls would crash.
    typeface.size(" ")
    return typeface


@lru_cache(maxsize=2048)
def _has(path: str, char: str) -> bool:
    """Tried by drawing, since a font may list a letter in a format that FreeType draws as nothing."""
    try:
        typeface = opened(path, _TRIAL_SIZE)
        # The spaces give a combining mark some width, without which rendering raises.
        drawn, box = (typeface.render(f"  {each}", True, "white") for each in (char, _IN_NO_FONT))
    except FONT_ERRORS:
        return False
    has_ink = char.isspace() or drawn.get_bounding_rect().width > 0
    return has_ink and pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


def _is_emoji(char: str) -> bool:
    """False for signs such as ♠, whose dark emoji would be lost on felt. They take the text's colour."""
    # Emoji that are newer than Python's tables have the category "Cn".
    is_sign = unicodedata.category(char) in ("So", "Sk", "Cn")
    is_picture = char > "\uffff" or unicodedata.east_asian_width(char) == "W"
    return is_sign and (is_picture or char in "❤✌☝✍☺☀❄")


def _named_for(script: str, is_bold: bool) -> list[str]:
    """The fonts with a script in their name, as in NotoSansTamil-Bold, Lohit-Tamil or Tamil Sangam MN."""
    word = script.lower()
    if len(word) < 3 or word == "cjk":
        return []
    best = f"notosans{word}{'bold' if is_bold else 'regular'}"
    names = [name for name in _installed() if word in name]
    names.sort(key=lambda name: (name != best, "serif" in name, ("bold" in name) != is_bold, len(name)))
    return names[:_MOST_NAMED_FOR_SCRIPT]


@cache
def _installed() -> dict[str, str]:
    return {
        _key(name): str(Path(folder, name))
        for root in font_folders()
        for folder, _folders, names in os.walk(root)
        for name in sorted(names)
        if name.lower().endswith((".ttf", ".ttc", ".otf", ".otc"))
    }


def _key(file_name: str) -> str:
    """A file's name in lower-case letters and digits, without its extension or a variable font's [axes]."""
    return re.sub(r"\[.*\]|\.\w+$|[^a-z0-9]", "", file_name.lower())


def font_folders() -> list[str]:
    if sys.platform == "win32":
        folders = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    else:
        shared = ["/usr/share", "/usr/local/share", "$HOME/.local/share", "$XDG_DATA_HOME"]
        folders = [*(f"{folder}/fonts" for folder in shared), "$HOME/.fonts"]
    return [os.path.expandvars(folder) for folder in folders]
