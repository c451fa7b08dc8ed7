"""The players of load.py at web pages. They send what the page sends, and choose from what it is sent."""

import asyncio
import time
from random import Random

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from lastcard_gui.net import protocol
from lastcard_gui.net.browser import messages
from lastcard_gui.net.browser.messages import FromPage, Press, Put, Question, Room, Shown, Table
from lastcard_gui.net.features import PAGE, PAGE_FEATURES
from lastcard_gui.net.protocol import Hello, JoinTable, Leave, Lobby, OpenTable
from lastcard_gui.tournaments.tournament import Terms

_LANGUAGES = ("en", "es")
_TABLE, _QUESTION, _ROOM = b'{"type":"Table"', b'{"type":"Question"', b'{"type":"Room"'


class Page:
    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection
        self._room = b""

    async def send(self, message: FromPage) -> None:
        await self.connection.send(messages.write(message), text=True)

    async def next_message(self, *starts: bytes) -> bytes:
        while True:
            data = await self.connection.recv(decode=False)
            assert not data.startswith((b'{"type":"Problem"', b'{"type":"Rejected"')), data
            self._room = data if data.startswith(_ROOM) else self._room
            if data.startswith(starts):
                return data

    async def press_in_room(self, kind: str) -> None:
        while not (
            found := [
                each for each in msgspec.json.decode(self._room, type=Room).buttons if each.kind == kind
            ]
        ):
            await self.next_message(_ROOM)
        await self.send(Press(found[0].action))

    async def move(self, table: Table, rng: Random) -> tuple[bytes, float]:
        """Returns the next table, and the seconds from the message that completed the move."""
        playable = [card.id for card in table.hand if card.is_playable]
        request: FromPage = (
            Put(table.number, (rng.choice(playable),))
            if playable
            else Press(table.buttons[0].action, table.number)
        )
        while True:
            sent = time.monotonic()
            await self.send(request)
            if (data := await self.next_message(_TABLE, _QUESTION)).startswith(_TABLE):
                return data, time.monotonic() - sent
            question = msgspec.json.decode(data, type=Question)
            answers = (*question.put.answers, rng.randrange(len(question.choices)))
            request = msgspec.structs.replace(question.put, answers=answers)


async def fill_table(url: str, terms: Terms, seats: int) -> list[Page]:
    """A page cannot open a table for friends, so the game opens it, and leaves once a page has sat down."""
    pages = []
    async with connect(url, proxy=None, compression=None) as opener:
        for message in (Hello(protocol.VERSION), OpenTable("Opener", terms, seats)):
            await opener.send(protocol.write(message), text=True)
            lobby = protocol.read_server(await opener.recv())
        assert isinstance(lobby, Lobby)
        for seat in range(seats):
            page = Page(await connect(url, proxy=None, compression=None, max_queue=None))
            hello = Hello(protocol.VERSION, (PAGE, *PAGE_FEATURES), _LANGUAGES[seat % len(_LANGUAGES)])
            await page.connection.send(protocol.write(hello), text=True)
            await page.send(JoinTable(f"Seat {seat}", lobby.code))
            await page.next_message(_ROOM)
            pages.append(page)
            if seat == 0:
                await opener.send(protocol.write(Leave()), text=True)
                await page.next_message(_ROOM)
    return pages


async def play(pages: list[Page], begin: float, end: float, delays: list[float]) -> None:
    rng, tables = Random(begin), dict[Page, bytes]()
    await asyncio.sleep(begin - time.monotonic())
    await pages[0].press_in_room("start")
    for second in range(1, round(end - begin)):
        tables |= {page: await page.next_message(_TABLE) for page in pages if page not in tables}
        mover = next((page for page in pages if b'"is_your_turn":true' in tables[page]), None)
        await asyncio.sleep(begin + second - 0.5 - time.monotonic())
        if not mover:
            tables = {}
            for page in pages:
                await page.press_in_room("rematch")
            continue
        table = msgspec.json.decode(tables[mover], type=Table)
        await mover.send(Shown(table.number))
        await asyncio.sleep(begin + second - time.monotonic())
        data, delay = await mover.move(table, rng)
        tables = {mover: data}
        delays.append(delay)
