"""Keeping the game small on Linux, whose allocator holds on to what the models have freed."""

import ctypes
import sys

# Only glibc has the two functions below; musl does not.
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_ARENA_MAX = -8
_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK = 1 << 18  # bytes


def share_between_threads() -> None:
    """Make all threads use one heap, where each would keep its own. Call it before any starts."""
    if _LIBC and hasattr(_LIBC, "mallopt"):
        _LIBC.mallopt(_M_ARENA_MAX, 1)


def give_back_large_blocks_at_once() -> None:
    """Keep large blocks out of the heap, which they would leave full of holes."""
    if _LIBC and hasattr(_LIBC, "mallopt"):
        _LIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)


def give_back() -> None:
    """Return freed memory to the system."""
    if _LIBC and hasattr(_LIBC, "malloc_trim"):
        _LIBC.malloc_trim(0)
