"""The player's settings, and the table that they set up."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, convert
from msgspec.structs import replace

from ...engine.games import GAMES, new_seed
from ...engine.options import Value
from ...engine.variant import Variant
from ...host.record import Seat, Setup
from ...text.cast import face_for, faces_for
from ...text.local import local_language
from ...text.names import table_names
from ...tournaments.tournament import Terms
from ..own_games.folder import GameFolder
from ..renames import Rename, current_name
from .chosen_faces import ChosenFace, face_of, owner, set_face

EVERY_ADDRESS, THIS_COMPUTER = "0.0.0.0", "127.0.0.1"
FIRST_GAME = "lastcard"
MAX_SEATS = 8
MAX_PRESETS = 12  # for each game

Back = Literal["crimson", "navy", "forest", "adire", "fern", "chrome", "tulip", "ankara", "fileteado", "gold"]
TurnSeconds = Annotated[int, Meta(ge=0, le=600)]
GameMinutes = Annotated[int, Meta(ge=0, le=600)]


class CardStyle(NamedTuple):
    back: str
    large_index: bool
    four_colour: bool
    language: str = ""  # some cards have words printed on them


class Preset(Struct, forbid_unknown_fields=True):
    """House rules that the player has named."""

    title: str
    of: str  # the id of the game that they are for
    options: dict[str, Value]


class Settings(Struct, dict=True):
    game: str = FIRST_GAME
    rules: dict[str, dict[str, Value]] = {}  # this and the two clocks are by game id
    turn_seconds: dict[str, TurnSeconds] = {}
    game_minutes: dict[str, GameMinutes] = {}
    people: Annotated[int, Meta(ge=1, le=MAX_SEATS)] = 1
    names: list[str] = []  # by seat; kept when fewer people play
    faces: list[ChosenFace] = []
    next_character: Annotated[int, Meta(ge=0)] = 0  # the first computer of the next game
    opponents: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] = 3
    level: str = "normal"
    levels: list[str] = []  # overrides `level` for the first computers
    curtain: bool = True
    night_seats: Annotated[int, Meta(ge=2, le=MAX_SEATS)] = 4  # at a games night, unless more people come
    theme: str = "bach"
    card_back: Back = "crimson"
    large_index: bool = False
    four_colour: bool = False
    full_screen: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    voice_volume: Annotated[int, Meta(ge=0, le=100)] = 80
    muted: bool = False
    chatter: bool = True
    speed: Literal["relaxed", "normal", "quick"] = "normal"
    reduced_motion: bool = False
    show_playable: bool = True
    auto_call: bool = False
    sort_by: Literal["suit", "rank"] = "suit"
    language: str = "system"
    text_size: Literal[100, 112, 125] = 100
    presets: list[Preset] = []
    server: Annotated[str, Meta(max_length=300)] = ""  # as the player typed it; passwords are sent there
    host_on: str = EVERY_ADDRESS
    lessons_offered: list[str] = []  # the ids of the games whose lessons have been offered

    @cached_property
    def own_folder(self) -> GameFolder:
        return GameFolder()

    @property
    def games(self) -> dict[str, Variant]:
        """The shipped games and then the player's own. The first use reads every file, unlike `find_game`."""
        return GAMES | {game.id: game for game in self.own_folder.games()}

    def find_game(self, game_id: str) -> Variant | None:
        return GAMES.get(game_id) or self.own_folder.find(game_id)

    @property
    def variant(self) -> Variant:
        return self.find_game(self.game) or GAMES[FIRST_GAME]

    def leave_missing_game(self) -> None:
        """Choose a shipped game if the chosen one's file has been deleted, or has a fault."""
        self.game = self.variant.id

    def forget_game(self, game_id: str) -> None:
        for by_game in (self.rules, self.turn_seconds, self.game_minutes):
            by_game.pop(game_id, None)
        self.presets = [preset for preset in self.presets if preset.of != game_id]
        self.leave_missing_game()

    def copy(self) -> "Settings":
        """Settings that can be changed without changing these, and which have the same own games."""
        other = deepcopy(self)
        other.own_folder = self.own_folder
        return other

    def choose_back(self, name: str) -> None:
        self.card_back = convert(name, Back)

    @property
    def card_style(self) -> CardStyle:
        return CardStyle(self.card_back, self.large_index, self.four_colour, self.language)

    @property
    def turn_clock(self) -> int:
        return self.turn_seconds.get(self.game, self.variant.turn_seconds)

    @property
    def time_limit(self) -> int:
        return self.game_minutes.get(self.game, self.variant.game_minutes)

    # These fit the stored choices to the current game's seats, without changing what is stored.

    @property
    def seated_people(self) -> list[str]:
        return (self.names + [""] * MAX_SEATS)[: min(self.people, self.variant.seats[-1])]

    @property
    def possible_opponents(self) -> range:
        seats, people = self.variant.seats, len(self.seated_people)
        return range(max(0, seats[0] - people), seats[-1] - people + 1)

    @property
    def seated_opponents(self) -> int:
        possible = self.possible_opponents
        return max(possible[0], min(self.opponents, possible[-1]))

    @property
    def seats(self) -> int:
        return len(self.seated_people) + self.seated_opponents

    @property
    def chosen_rules(self) -> dict[str, Value]:
        return offered(self.variant, self.rules.get(self.game, {}))

    @property
    def rules_in_force(self) -> dict[str, Value]:
        return self.variant.fitted(self.seats, self.chosen_rules)

    @property
    def curtain_stops_jumping_in(self) -> bool:
        """True if the rules allow jumping in, but `setup` turns it off since the curtain hides the hands."""
        has_curtain = self.curtain and len(self.seated_people) > 1
        return has_curtain and bool(self.variant.values(self.rules_in_force).get("jump_in"))

    @property
    def rules_at_this_screen(self) -> dict[str, Value]:
        return self.rules_in_force | ({"jump_in": False} if self.curtain_stops_jumping_in else {})

    @property
    def smaller_deal(self) -> int | None:
        """How many cards each player gets, if the pack is too small for the number that the rules ask for."""
        wanted = self.variant.values(self.chosen_rules).get("hand_size")
        dealt = self.rules_in_force.get("hand_size")
        return dealt if isinstance(dealt, int) and isinstance(wanted, int) and dealt < wanted else None

    @property
    def seated_levels(self) -> list[str]:
        return (self.levels + [self.level] * MAX_SEATS)[: self.seated_opponents]

    def for_table(self, game: str, seats: int) -> "Settings":
        """A copy for a game with so many seats, at which nobody shares a screen."""
        table = self.copy()
        table.game, table.people, table.opponents = game, 1, seats - 1
        table.leave_missing_game()
        return table

    def terms(self, game: str, seats: int) -> Terms:
        """The house rules and clocks that are set for a game, as far as they suit so many seats."""
        table = self.for_table(game, seats)
        clocks = table.turn_clock, table.time_limit * 60
        return Terms(table.game, table.rules_in_force, *clocks, game_file=table.variant.text)

    def rename(self, seat: int, name: str) -> None:
        self.names += [""] * (seat + 1 - len(self.names))
        self.names[seat] = name

    def type_name(self, seat: int, name: str) -> None:
        """Like `rename`, for each key that is typed. A name with no face takes over the seat's chosen one."""
        old, new = owner(self._name_at(seat), seat), owner(name, seat)
        face = face_of(self.faces, old)
        if old in self._half_typed_names:
            self._half_typed_names.remove(old)
            set_face(self.faces, old, "")
        if face and name and not face_of(self.faces, new):
            set_face(self.faces, new, face)
            self._half_typed_names.add(new)
        self.rename(seat, name)

    def finish_typing(self) -> None:
        """Keep the faces of the names that have been typed, even if others are now typed in their place."""
        self._half_typed_names.clear()

    @cached_property
    def _half_typed_names(self) -> set[str]:
        return set()

    def _name_at(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else ""

    def chosen_face(self, seat: int) -> str:
        """The face that the person in this seat chose, or "" if they have chosen none."""
        return face_of(self.faces, owner(self._name_at(seat), seat))

    def choose_face(self, seat: int, face: str) -> None:
        set_face(self.faces, owner(self._name_at(seat), seat), face)

    def seats_for_people(self, typed: list[str]) -> list[Seat]:
        """The seats for people with these names, each with a face, so that a saved game keeps it.

        Among several, one who gives no name has no profile or statistics.
        """
        unnamed = "" if len(typed) == 1 else None
        names = table_names(local_language(), typed, 0)
        seats = [
            Seat(name, None, name if given else unnamed, face=face_of(self.faces, owner(given, number)))
            for number, (name, given) in enumerate(zip(names, typed, strict=True))
        ]
        return [replace(seat, face=face) for seat, face in zip(seats, faces_for(seats), strict=True)]

    def follow_renames(self, renames: list[Rename], since: float) -> None:
        for rename in renames:
            if rename.at > since:
                face = face_of(self.faces, rename.old) or face_for(Seat(rename.old))
                set_face(self.faces, rename.old, "")
                set_face(self.faces, rename.new, face_of(self.faces, rename.new) or face)
        # Only the first person can be the lone player who gave no name.
        for seat, name in enumerate(self.names or [""]):
            if (name or not seat) and (new := current_name(name, renames, since)) != name:
                self.rename(seat, new)

    def setup(self, seed: int | None = None) -> Setup:
        """A given seed always seats the same characters."""
        people = self.seats_for_people(self.seated_people)
        first = self.next_character if seed is None else 0
        names = table_names(local_language(), self.seated_people, self.seated_opponents, first)
        return Setup(
            game=self.variant.id,
            game_file=self.variant.text,
            seats=(*people, *map(Seat, names[len(people) :], self.seated_levels)),
            seed=new_seed() if seed is None else seed,
            rules=self.rules_at_this_screen,
            turn_seconds=self.turn_clock,
            game_seconds=self.time_limit * 60,
        )


def offered(game: Variant, chosen: Mapping[str, Value]) -> dict[str, Value]:
    """The stored choices that a game still offers. An edit to an own game may have removed a switch."""
    options = {option.key: option for option in game.options}
    return {
        key: value
        for key, value in chosen.items()
        if key in options and (options[key].is_list or options[key].offers(value))
    }
