"""Makes glibc return the memory of freed pictures to the system. Elsewhere, it does nothing."""

import ctypes
import sys

# The numbers of mallopt's parameters, from malloc.h.
_MMAP_THRESHOLD = -3
_ARENA_MAX = -8
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def configure_allocator() -> None:
    """Keep large blocks off the heap. By default, freeing one raises the threshold for all later ones."""
    if mallopt := getattr(_LIBC, "mallopt", None):
        mallopt(_MMAP_THRESHOLD, 512 * 1024)
        mallopt(_ARENA_MAX, 1)


def release_free_memory() -> None:
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)
