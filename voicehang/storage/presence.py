"""Which players are in a running game, so that nobody removes or renames them.

Each game holds a numbered lock for its player. The locks are outside the player's folder, because
removing a player moves that folder.
"""

import contextlib
import itertools
from collections.abc import Iterator
from pathlib import Path

from voicehang.storage import places
from voicehang.storage.locks import Lock


class InUseError(Exception):
    """The player is in a running game."""


def enter(profile: Path) -> Lock:
    """Mark the player with this folder as in a game, until the returned lock is released."""
    with _class_lock().held():
        for number in itertools.count(1):
            lock = Lock(_locks() / f"{_stem(profile)}.{number}")
            if lock.try_to_take():
                break
    return lock


@contextlib.contextmanager
def vacant(profile: Path) -> Iterator[None]:
    """Keep every game from taking up the player during the block. Raises InUseError if one has."""
    with _class_lock().held():
        for path in _locks().glob(f"{_stem(profile)}.*"):
            lock = Lock(path)
            if not lock.try_to_take():
                raise InUseError
            lock.release()
        yield


def _locks() -> Path:
    return places.home() / "locks"


def _class_lock() -> Lock:
    """Return the lock that keeps a game from entering between a removal's check and its move."""
    return Lock(_locks() / "class")


def _stem(profile: Path) -> str:
    """Return a safe name for the profile's locks. A folder named by hand may be called anything."""
    return places.folder_name(profile.name)
