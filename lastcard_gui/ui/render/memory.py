"""Pictures come and go by the megabyte, and glibc would keep the most that they ever took."""

import ctypes
import sys

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def keep_large_blocks_apart() -> None:
    """Or, once one large picture had been freed, all later ones would go on the heap."""
    if mallopt := getattr(_LIBC, "mallopt", None):
        mallopt(_MMAP_THRESHOLD, 512 * 1024)
        mallopt(_ARENA_MAX, 1)


def give_back_gaps() -> None:
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)
