import errno
import os
from types import SimpleNamespace

import pytest

from voicehang.devices.terminal import screen


def test_a_pipe_that_nobody_reads_is_known_as_such():
    reading, writing = os.pipe()
    os.close(reading)
    outlet = screen.Outlet(writing, "utf-8")
    assert not outlet.write("line\n")
    os.close(writing)
    assert isinstance(outlet.fault, BrokenPipeError)


@pytest.mark.parametrize(
    ("system", "error", "closed"),
    [
        ("win32", OSError(errno.EINVAL, ""), True),
        ("win32", OSError(errno.EINVAL, "", "a?.txt"), False),
        ("win32", OSError(errno.ENOSPC, ""), False),
        ("linux", OSError(errno.EINVAL, ""), False),
    ],
)
def test_windows_has_another_name_for_it(monkeypatch, system, error, closed):
    monkeypatch.setattr(screen, "sys", SimpleNamespace(platform=system))
    assert screen.is_closed_pipe(error) == closed
