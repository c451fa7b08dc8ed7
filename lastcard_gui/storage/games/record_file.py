"""A record as a file: versioned JSON, the same for a save, a finished game and an export."""

import reprlib
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from ...bots import LEVELS
from ...engine import Position
from ...engine.options import Value
from ...engine.serialise import from_plain, to_plain
from ...engine.state import Snapshot
from ...host.record import Aid, Record, Result, Seat, Setup, TimeLeft
from ...host.trace import Trace
from ...text.local import _
from ...text.names import clean_seat
from ...typed_text import printable
from ..edited_json import EditedJson
from ..files import UnreadableFile, read_limited, reason

FORMAT = "lastcard-record"
VERSION = 1
MAX_FILE_BYTES = 1024 * 1024

Timestamp = Annotated[float, Meta(ge=0, lt=2**34)]  # seconds since 1970
_Seconds = Annotated[int, Meta(ge=0, le=10**6)]


class StoredGame(NamedTuple):
    """A record with the id and the time under which it is stored."""

    id: str  # the same for as long as the game lasts
    played_at: float  # when the last move was saved
    record: Record


class _File(Struct, kw_only=True, forbid_unknown_fields=True):
    format: Literal["lastcard-record"]
    version: Literal[1]
    id: Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]
    played_at: Timestamp
    game: str
    game_file: str | UnsetType = UNSET  # left out for a shipped game, since the first release refuses the key
    rules: dict[str, Value]
    seats: tuple[Seat, ...]
    seed: Annotated[str, Meta(pattern="^-?[0-9a-f]+$")]  # in hex, since many editors round big numbers
    position: Position | None
    turn_seconds: _Seconds
    game_seconds: _Seconds
    event: Annotated[str, Meta(pattern="^([0-9a-f]{32})?$")] = ""
    challenge: Annotated[str, Meta(pattern="^((tour|daily)/[a-z0-9/-]{1,60})?$")] | UnsetType = UNSET
    aids: list[Aid]
    handed_over: list[int]
    clocks: TimeLeft
    result: Result | None
    moves: list[str]
    snapshot: dict[str, Any] | None  # decoded separately, so that a damaged one does not lose the moves


def encode(stored: StoredGame) -> bytes:
    record, setup = stored.record, stored.record.setup
    table: dict[str, Any] = msgspec.structs.asdict(setup) | {
        "seed": f"{setup.seed:x}",
        "game_file": setup.game_file or UNSET,
        "challenge": setup.challenge or UNSET,
    }
    file = _File(
        format="lastcard-record",
        version=1,
        id=stored.id,
        played_at=round(stored.played_at, 3),
        **table,
        aids=sorted(record.aids),
        handed_over=record.handed_over,
        clocks=record.clocks,
        result=record.result,
        moves=record.moves,
        snapshot=msgspec.to_builtins(record.snapshot, enc_hook=to_plain),
    )
    return msgspec.json.encode(file)


def encode_indented(stored: StoredGame) -> bytes:
    return msgspec.json.format(encode(stored), indent=1) + b"\n"


def read(path: Path) -> StoredGame:
    """Raises OSError or UnreadableFile."""
    return decode(read_limited(path, MAX_FILE_BYTES))


def parse_versioned(data: bytes, format_name: str) -> dict[str, Any]:
    """Parse JSON, checking its format's name and that its version is not too new. Raises UnreadableFile."""
    plain = EditedJson(data).value
    if not isinstance(plain, dict) or plain.get("format") != format_name:
        raise UnreadableFile(_("It is not a Last Card game record."))
    if isinstance(version := plain.get("version"), int) and version > VERSION:
        raise UnreadableFile(_("It is from a newer version of Last Card."))
    return plain


def decode(data: bytes) -> StoredGame:
    try:
        file = msgspec.convert(parse_versioned(data, FORMAT), _File)
        return StoredGame(file.id, file.played_at, _validated(_record(file)))
    except (ValueError, msgspec.ValidationError) as error:
        raise damage_error(error) from None


def open_error_words(path: Path, error: OSError | UnreadableFile) -> str:
    """The message for the player when a record's file cannot be opened."""
    name = printable(path.name or str(path))
    if isinstance(error, UnreadableFile):
        return _("{name} couldn’t be opened.").format(name=name) + f" {error}"
    return _("{name} couldn’t be opened ({reason}).").format(name=name, reason=reason(error))


def replay_record(record: Record) -> Trace:
    """Replay a record. Raises UnreadableFile if it does not make a game."""
    try:
        return Trace(record)
    except ValueError as error:
        raise damage_error(error) from None


def replay_warning(record: Record, trace: Trace) -> str:
    """A warning for the player if the record's moves do not lead to its saved position, or else ""."""
    if trace.length < len(record.moves):
        words = _("Move {number}, {move}, can’t be replayed, so the game opens from its last saved position.")
        return words.format(number=trace.length + 1, move=printable(reprlib.repr(record.moves[trace.length])))
    words = _("The moves end at move {number}, but not in the last saved position. The game opens from that.")
    return "" if trace.is_whole else words.format(number=trace.length)


def damage_error(error: Exception) -> UnreadableFile:
    return UnreadableFile(_("It is damaged ({detail}).").format(detail=printable(str(error))[:160]))


def _record(file: _File) -> Record:
    seats = tuple(map(clean_seat, file.seats))
    clocks = file.turn_seconds, file.game_seconds
    setup = Setup(
        file.game,
        seats,
        int(file.seed, 16),
        file.rules,
        file.position,
        *clocks,
        file.event,
        file.game_file or "",
        file.challenge or "",
    )
    try:
        snapshot = msgspec.convert(file.snapshot, Snapshot, dec_hook=from_plain)
    except msgspec.ValidationError:
        snapshot = None
    return Record(setup, file.moves, file.result, {*file.aids}, file.handed_over, file.clocks, snapshot)


def _validated(record: Record) -> Record:
    """Raises ValueError, naming the field, if the record is not one that a game could have made."""
    setup, result, seats = record.setup, record.result, range(len(record.setup.seats))
    setup.deal()
    people = {seat for seat in seats if setup.seats[seat].is_person}
    if not {*record.handed_over} < people or any(seat.level not in (None, *LEVELS) for seat in setup.seats):
        raise ValueError("seats")
    if not all(0 <= (left or 0) <= 10**6 for left in (record.clocks.turn, record.clocks.game)):
        raise ValueError("clocks")
    if result and not (
        result.winners
        and {*result.winners, result.resigned or 0} <= {*seats}
        and len(result.totals) == len(seats)
        and _has_sound_places(result)
        and (result.ending == "resigned") == (result.resigned is not None)
        and all(0 <= total < 10**9 for total in result.totals)
    ):
        raise ValueError("result")
    if not result and record.snapshot and record.snapshot.phase == "over":
        raise ValueError("result")
    return record


def _has_sound_places(result: Result) -> bool:
    """A result from the first release has no places. Otherwise the winners are exactly those placed first."""
    places, seats = result.places, range(len(result.totals))
    return not places or (
        len(places) == len(seats)
        and all(place - 1 in seats for place in places)
        and {seat for seat in seats if places[seat] == 1} == {*result.winners}
    )
