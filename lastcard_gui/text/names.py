"""The names of players and games: cleaning what is typed, and naming those who typed nothing."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..engine.editing.titles import is_typed
from ..engine.variant import Variant
from ..host.record import Seat
from ..typed_text import letters, split_number
from .cast import known_face
from .characters import CHARACTERS
from .i18n import Language

LONGEST_NAME = 20

COMPUTER_NAMES = tuple(character.name for character in CHARACTERS)


def clean_name(text: str) -> str:
    return "".join(letters(text)[:LONGEST_NAME]).rstrip()


def clean_seat(seat: Seat) -> Seat:
    """A seat from a file or a server, with names and a face that can be drawn."""
    name, profile = clean_name(seat.name) or "?", seat.profile and clean_name(seat.profile)
    return replace(seat, name=name, profile=profile, face=known_face(seat.face))


def unnamed(language: Language, index: int, people: int) -> str:
    """The name for the person in seat `index` who typed none, at a table with that many people."""
    _ = language.gettext
    return _("You") if people == 1 else _("Player {number}").format(number=index + 1)


def profile_name(language: Language, profile: str) -> str:
    return profile or language.gettext("You")


def seat_name(language: Language, seat: Seat) -> str:
    """A seat's name. The lone unnamed player is "You" in this language, whichever the game was begun in."""
    return language.gettext("You") if seat.profile == "" else seat.name


def table_names(language: Language, people: Sequence[str], computers: int, first: int = 0) -> list[str]:
    """A name for each seat, people first, and no two alike. Computers begin with character number `first`."""
    names: list[str] = []
    for index, typed in enumerate(people):
        name = plain = clean_name(typed) or unnamed(language, index, len(people))
        while name in names:
            index += 1
            name = f"{plain[: LONGEST_NAME - 3]} {index}"
        names.append(name)
    first %= len(COMPUTER_NAMES)
    in_turn = COMPUTER_NAMES[first:] + COMPUTER_NAMES[:first]
    return names + [name for name in in_turn if name not in names][:computers]


def game_title(language: Language, game: Variant) -> str:
    """What a player typed is never translated, even if it happens to be one of our phrases."""
    return game.title if game.text else language.gettext(game.title)


def game_blurb(language: Language, game: Variant) -> str:
    return game.blurb if game.text else language.gettext(game.blurb)


def card_title(language: Language, game: Variant, title: str) -> str:
    """The editor and `write_game` put our own titles in a player's file, and only those are translated."""
    return title if game.text and is_typed(title) else language.gettext(title)


def shortened(text: str, most: int) -> str:
    """Text of at most so many letters, for a place where a long name would have to be squeezed."""
    if len(letters(text)) <= most:
        return text
    start, number = split_number(text)
    return "".join(letters(start)[: most - len(number) - 1]).rstrip(" .,;:") + "…" + number
