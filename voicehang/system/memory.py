"""Keeping the game small on Linux, whose allocator holds on to what the models have freed."""

import ctypes
import sys

_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Call before threads start. Each would otherwise keep a heap of its own."""
    if _LIBRARY and hasattr(_LIBRARY, "mallopt"):
        _LIBRARY.mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    if _LIBRARY and hasattr(_LIBRARY, "malloc_trim"):
        _LIBRARY.malloc_trim(0)
