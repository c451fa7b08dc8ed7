"""Shuffles and random numbers, each a pure function of a seed and a label.

A saved game is a seed and its moves, so these results must never change, which `random` does not promise.
A hash also keeps the cards that a player has seen from giving away the rest.
"""

import hashlib
import itertools
import struct
from collections.abc import Iterable
from operator import mod
from typing import TypeVar

T = TypeVar("T")


def numbers(seed: int, label: str, count: int) -> tuple[int, ...]:
    """Random numbers of 64 bits, which is so many that taking a remainder adds no measurable bias."""
    digest = hashlib.shake_128(f"{seed:x}/{label}".encode()).digest(8 * count)
    return struct.unpack(f">{count}Q", digest)


def shuffled(items: Iterable[T], seed: int, label: str) -> list[T]:
    result = list(items)
    for index, other in enumerate(map(mod, numbers(seed, label, len(result)), itertools.count(1))):
        result[index], result[other] = result[other], result[index]
    return result
