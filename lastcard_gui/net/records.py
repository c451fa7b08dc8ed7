"""A finished game's record on its way from a server to a player. It is a record's file, compressed."""

import zlib

from ..storage.files import UnreadableFile
from ..storage.games import record_file
from ..storage.games.record_file import MAX_FILE_BYTES, StoredGame

# In base64 this is a third longer, which is still well within what a server lets wait for one connection.
MAX_PACKED_BYTES = 256 * 1024


def pack(stored: StoredGame) -> bytes | None:
    """Returns None for a record that is too long to send."""
    data = record_file.encode(stored)
    packed = zlib.compress(data)
    return packed if len(data) <= MAX_FILE_BYTES and len(packed) <= MAX_PACKED_BYTES else None


def unpack(packed: bytes, seat: int) -> StoredGame:
    """Raises UnreadableFile unless it is a whole game, played to its end, with a person in that seat."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, MAX_FILE_BYTES + 1)
    except zlib.error as error:
        raise record_file.damage_error(error) from None
    if len(data) > MAX_FILE_BYTES or not unpacker.eof:
        raise _fault_in("length")
    stored = record_file.decode(data)
    record, seats = stored.record, stored.record.setup.seats
    if not (record.result and record_file.replay_record(record).is_whole):
        raise _fault_in("moves")
    if not (0 <= seat < len(seats) and seats[seat].is_person):
        raise _fault_in("seats")
    return stored


def _fault_in(part: str) -> UnreadableFile:
    return record_file.damage_error(ValueError(part))
