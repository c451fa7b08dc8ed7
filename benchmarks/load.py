"""A real `lastcard serve` on loopback, with four people at each of many tables, and a move a second at each.

A move is timed from its sending to its own seat's update. The players are one other process, which reads
every message but decodes only the movers'. They send what the game's own client sends, rematches included.
With `--pages` they are at web pages instead, half of them in Spanish.
"""

import argparse
import asyncio
import gc
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random

import psutil
from websockets.asyncio.client import ClientConnection, connect

from lastcard_gui.bots import BOTS
from lastcard_gui.host.messages import Ready, Submit, Update
from lastcard_gui.net import protocol
from lastcard_gui.net.protocol import FromClient, Hello, JoinTable, Lobby, OpenTable, Rematch, Start
from lastcard_gui.net.server.command import raise_open_file_limit
from lastcard_gui.tournaments.tournament import Terms

from . import load_pages

SEATS = 4
SECONDS = 60
TERMS = Terms("checkup", turn_seconds=20, game_seconds=1500)

Play = Callable[
    [float, float, list[float]], Awaitable[None]
]  # from when, until when, and the delays to add to


async def send(connection: ClientConnection, message: FromClient) -> None:
    await connection.send(protocol.write(message), text=True)


async def next_message(connection: ClientConnection, kind: str) -> bytes:
    while not (data := await connection.recv(decode=False)).startswith(f'{{"type":"{kind}"'.encode()):
        assert b'"type":"Denied"' not in data and b'"type":"Refused"' not in data, data
    return data


def update_in(data: bytes) -> Update:
    update = protocol.read_server(data)
    assert isinstance(update, Update)
    return update


async def fill_table(url: str) -> list[ClientConnection]:
    connections, code = [], ""
    for seat in range(SEATS):
        connections.append(connection := await connect(url, proxy=None, compression=None, max_queue=None))
        await send(connection, Hello(protocol.VERSION))
        await send(connection, JoinTable(f"Seat {seat}", code) if code else OpenTable("Owner", TERMS, SEATS))
        lobby = protocol.read_server(await next_message(connection, "Lobby"))
        assert isinstance(lobby, Lobby)
        code = lobby.code
    return connections


async def play(connections: list[ClientConnection], begin: float, end: float, delays: list[float]) -> None:
    rng, sent, mover = Random(begin), None, 0
    await asyncio.sleep(begin - time.monotonic())
    await send(connections[0], Start())
    for second in range(1, round(end - begin)):
        updates = {mover: await next_message(connections[mover], "Update")}
        delays += [time.monotonic() - sent] if sent else []
        updates |= {
            seat: await next_message(connection, "Update")
            for seat, connection in enumerate(connections)
            if seat != mover
        }
        update, sent = update_in(updates[mover]), None
        if update.view.turn not in (None, mover):
            update = update_in(updates[update.view.turn or 0])
        await asyncio.sleep(begin + second - 0.5 - time.monotonic())
        if update.result:
            for connection in connections:
                await send(connection, Rematch())
            continue
        mover, move = update.seat, BOTS["random"](update.view, [], rng)
        await send(connections[mover], Ready(mover, update.number))
        await asyncio.sleep(begin + second - time.monotonic())
        sent = time.monotonic()
        await send(connections[mover], Submit(mover, update.number, move))


async def seat_players(url: str, are_pages: bool) -> tuple[list[ClientConnection], Play]:
    if are_pages:
        pages = await load_pages.fill_table(url, TERMS, SEATS)
        return [page.connection for page in pages], partial(load_pages.play, pages)
    connections = await fill_table(url)
    return connections, partial(play, connections)


async def measure(url: str, server: psutil.Process, count: int, are_pages: bool, duration: int) -> None:
    tables = [await seat_players(url, are_pages) for _ in range(count)]
    gc.disable()  # the players' own pauses would be put down to the server
    delays: list[float] = []
    begin, cpu = time.monotonic() + 1, sum(server.cpu_times()[:2])
    await asyncio.gather(
        *(
            play_at(begin + index / count, begin + duration, delays)
            for index, (_connections, play_at) in enumerate(tables)
        )
    )
    seconds = time.monotonic() - begin
    memory = sum(each.memory_info().rss for each in (server, *server.children()))
    percentiles = statistics.quantiles([1000 * delay for delay in delays], n=100)
    print(
        f"{count} tables{' of pages' * are_pages}: {len(delays) / seconds:.0f} moves a second; "
        f"answered in {percentiles[49]:.1f} ms (median), {percentiles[98]:.1f} (99%), "
        f"{1000 * max(delays):.0f} (worst); "
        f"server {memory / 2**20:.0f} MiB, {(sum(server.cpu_times()[:2]) - cpu) / seconds:.0%} of a core"
    )
    await asyncio.gather(*(connection.close() for connections, _play in tables for connection in connections))
    gc.enable()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=(50, 500))
    parser.add_argument("--pages", action="store_true")
    parser.add_argument("--seconds", type=int, default=SECONDS)
    args = parser.parse_args()
    for count in args.tables:
        raise_open_file_limit(connections := count * (SEATS + 1))
        with tempfile.TemporaryDirectory() as folder:
            command = [
                sys.executable,
                "main.py",
                "serve",
                "--port",
                "0",
                "--data",
                str(Path(folder, "server.sqlite")),
                f"--max-tables={count}",
                f"--max-connections={connections}",
            ]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
                try:
                    assert server.stdout
                    url = server.stdout.readline().split()[-1].replace("lastcard", "ws")
                    asyncio.run(measure(url, psutil.Process(server.pid), count, args.pages, args.seconds))
                finally:
                    server.terminate()


if __name__ == "__main__":
    main()
