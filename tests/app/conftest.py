import errno
import os

import pytest

from tests.support.stand_ins import RunningGame


@pytest.fixture
def launch():
    """Starts a game with stand-ins for its devices, and closes it afterwards."""
    games = []

    def launch(**options):
        games.append(RunningGame(**options))
        return games[-1]

    yield launch
    for game in games:
        game.close()


class Disk:
    """While it is `full`, every write fails. With `room`, so many more files fit first."""

    def __init__(self):
        self.full = False
        self.room = 0

    def fsync(self, descriptor):
        if self.full and self.room == 0:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if self.full:
            self.room -= 1


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()
    monkeypatch.setattr(os, "fsync", disk.fsync)
    return disk
