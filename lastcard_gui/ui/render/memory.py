"""Makes glibc return the memory of freed pictures to the system. Elsewhere, it does nothing."""

import ctypes
import sys

# The numbers of mallopt's parameters, from malloc.h.
_TRIM_THRESHOLD = -1
_MMAP_THRESHOLD = -3
_ARENA_MAX = -8
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def configure_allocator() -> None:
    """Keep large blocks off the heap. By default, freeing one raises the threshold for all later ones."""
    if mallopt := getattr(_LIBC, "mallopt", None):
        # A moving card is drawn afresh in every frame. Memory that came new from the system each time
        # would cost 2 ms a frame at 3840x2160, so such blocks stay on the heap, with room for a few.
        mallopt(_MMAP_THRESHOLD, 2 * 2**20)
        mallopt(_TRIM_THRESHOLD, 4 * 2**20)
        mallopt(_ARENA_MAX, 1)


def release_free_memory() -> None:
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)
