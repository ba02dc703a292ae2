"""Keeping the game small on Linux, whose allocator holds on to what the models have freed."""

import ctypes
import sys

# Only glibc has the two functions below; musl does not.
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Make all threads use one heap, where each would keep its own. Call it before any starts."""
    if _LIBC and hasattr(_LIBC, "mallopt"):
        _LIBC.mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    """Return freed memory to the system."""
    if _LIBC and hasattr(_LIBC, "malloc_trim"):
        _LIBC.malloc_trim(0)
