"""Watching over a device's process, with a stand-in for it and the ticks counted by hand."""

import pytest

from tests.devices.bench import words
from voicehang.devices.audio import device as module
from voicehang.devices.audio.children.messages import Absent, Opened
from voicehang.protocol.events import Notice

OPEN = Opened(rate=16000, channels=1, options={}, as_chosen=True)


class Process:
    """Stands in for `Child`."""

    def __init__(self, _, receive, ended):
        self.reply = receive
        self.die = ended
        self.killed = False

    def send(self, message):
        pass

    def kill(self):
        self.killed = True


@pytest.fixture(params=["microphone", "speaker"])
def kind(request):
    return request.param


@pytest.fixture
def started(monkeypatch):
    """Each process that the device has started, in order."""
    processes = []

    def start(*arguments):
        processes.append(Process(*arguments))
        return processes[-1]

    monkeypatch.setattr(module, "Child", start)
    return processes


@pytest.fixture
def wait(kind, inbox, started):
    device = module.Device(kind, inbox.append, "", lambda _: None)
    device._start_streamer()

    def wait(seconds):
        for _ in range(round(seconds / module._TICK_SECONDS)):
            device._tick()

    return wait


def test_a_stream_that_hangs_is_replaced_told_once_and_returns(kind, inbox, started, wait):
    started[0].reply(OPEN)
    wait(2.5)
    assert inbox.working(kind)
    wait(0.5)
    assert inbox.working(kind) is False
    wait(60)
    started[0].reply(OPEN)  # too late
    assert inbox.working(kind) is False
    started[-1].reply(OPEN)
    assert inbox.told(kind) == [words("lost", device=kind), words("back", device=kind)]
    assert [process for process in started if not process.killed] == started[-1:]


def test_a_device_that_is_slow_to_open_is_told_and_awaited(kind, inbox, started, wait):
    wait(10)
    (process,) = started
    process.reply(OPEN)
    assert inbox.told(kind) == [words("slow", device=kind), words("started", device=kind)]
    assert False not in [event.working for event in inbox if isinstance(event, Notice)]


def test_a_very_slow_start_is_given_longer_and_never_called_absent(kind, inbox, started, wait):
    wait(40)
    assert inbox.working(kind) is False
    _, second = started
    second.reply(OPEN)
    assert inbox.told(kind) == [words(name, device=kind) for name in ("slow", "stuck", "started")]


def test_only_the_microphone_is_blamed_on_the_privacy_switch(
    kind, inbox, started, wait, monkeypatch
):
    monkeypatch.setattr(module.privacy, "blocks_microphone", lambda: True)
    started[0].reply(Absent("device"))
    assert inbox.told(kind) == [words("blocked" if kind == "microphone" else "absent", device=kind)]


def test_a_driver_that_keeps_dying_is_told_once_and_started_less_often(kind, inbox, started, wait):
    started[0].reply(OPEN)
    started[0].die()
    assert (len(started), inbox.told(kind)) == (2, [])
    for _ in range(60):
        started[-1].die()
        wait(1)
    assert 5 < len(started) < 15
    assert inbox.told(kind) == [words("lost", device=kind)]
