"""Sends a finished game's record to those who played it. It has the seed, so it is never made any sooner."""

import logging

from msgspec.structs import replace

from ...host.record import Record
from ...storage.games.record_file import StoredGame
from ...storage.tickets import EXPIRY_SECONDS
from ..features import PAGE, RECORDS
from ..protocol import GameRecord
from ..records import pack
from .guest import Guest
from .seating import Seating, is_same_token
from .store import KeptRecord, RoomData, Store

MOST_KEPT = 2000  # for the whole server, in case a player comes back for one


def takes_records(guest: Guest) -> bool:
    return RECORDS in guest.features and PAGE not in guest.features


def share_record(record: Record, data: RoomData, seating: Seating, store: Store, now: float) -> None:
    """It is kept even for those who seem connected, since a dead connection takes a while to notice."""
    assert record.result
    tokens = [member.token if member.takes_records else "" for member in data.members]
    if not any(tokens):
        return
    setup = replace(record.setup, event="")  # a record's file has only a tournament's id there
    if not (packed := pack(StoredGame(data.game_id, now, replace(record, setup=setup)))):
        logging.getLogger(__name__).warning("the record of table %s is too long to send", data.code)
        return
    # A token fetches only its last game, and quick rematches must not crowd out other tables' records.
    for game_id, earlier in store.record_tokens(data.code, since=0):
        if {*earlier} <= {"", *tokens}:
            store.delete_record(game_id)
    store.add_record(data.code, KeptRecord(data.game_id, tokens, packed), now)
    store.forget_records(now - EXPIRY_SECONDS, MOST_KEPT)
    for seat, token in enumerate(tokens):
        if guest := seating.guests.get(token):
            _send_once(guest, GameRecord(data.game_id, seat, packed))


def send_missed_record(guest: Guest, code: str, token: str, store: Store, now: float) -> None:
    """Send the last game that was finished with this token, even if its seat or its table has gone since."""
    if not (token and takes_records(guest)):
        return
    for game_id, tokens in store.record_tokens(code, since=now - EXPIRY_SECONDS):
        for seat, each in enumerate(tokens):
            if is_same_token(each, token):
                _send_once(guest, GameRecord(game_id, seat, store.packed_record(game_id)))
                return


def _send_once(guest: Guest, message: GameRecord) -> None:
    if message.game_id not in guest.records_sent:
        guest.records_sent.append(message.game_id)
        guest.send(message)
