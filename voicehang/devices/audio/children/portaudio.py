"""Keeping a stream on the best device as devices come and go. Shared by capture and playback."""

import importlib
import math
import queue
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn

from voicehang.devices.audio.children.endpoints import Endpoint
from voicehang.devices.audio.children.library import DeviceInfo
from voicehang.devices.audio.children.messages import (
    Absent,
    Closed,
    Found,
    Open,
    Opened,
    Report,
    Request,
    Status,
    Watch,
)
from voicehang.devices.audio.children.pulse import SoundServer
from voicehang.devices.audio.children.survey import Candidate, Survey, take_survey
from voicehang.devices.audio.children.system_audio import SystemAudio
from voicehang.system.child import connect
from voicehang.system.log_limits import limited_logger

_MOST_TRIES = 200  # then the process ends, so that what a driver leaks cannot add up
_STATUS_SECONDS = 1

logger = limited_logger(__name__, most_repeats=1)


class _DevicesChangedError(Exception):
    """The stream must end, as PortAudio sees a change of devices only when it starts again."""


@dataclass
class Link:
    """A stream's connection to the game."""

    send: Callable[[Report], None]
    inbox: queue.SimpleQueue[Request]
    server: SoundServer
    system: SystemAudio
    survey: Survey
    candidate: Candidate
    was_opened: bool = False
    _checked_at: float = -math.inf

    @property
    def device(self) -> DeviceInfo:
        return self.candidate.device

    def report_opened(self) -> None:
        """Tell the game that the first block has gone through. Raises OSError if to no device."""
        self.server.attached()
        self.was_opened = True
        device = self.device
        logger.info("Opened %s", self.candidate)
        self.send(Opened(device.rate, device.channels, self._options(), self.candidate.as_chosen))

    def report_status(self) -> None:
        """Send a `Status` if one is due. Raises when the devices have changed or gone."""
        if time.monotonic() < self._checked_at + _STATUS_SECONDS:
            return
        self._checked_at = time.monotonic()
        now = self.server.attached() or self._ask_system() or Endpoint("")
        self.send(
            Status(now.muted, now.name, self._options(), now.bluetooth, self.candidate.detour)
        )

    def _ask_system(self) -> Endpoint | None:
        """Return the stream's device as Windows or macOS describes it now."""
        now = self.system.endpoints()
        if self.server.recording:
            changed = now.for_a_microphone() != self.survey.endpoints.for_a_microphone()
        else:
            changed = now != self.survey.endpoints
        if changed:
            raise _DevicesChangedError
        known = now.microphones if self.server.recording else now.speakers
        mine = self.candidate.endpoint
        return next((each for each in known if mine and each.name == mine.name), None)

    def _options(self) -> dict[str, str]:
        return self.server.devices() | self.survey.direct


Stream = Callable[[Link], NoReturn]  # records or plays until it raises


def serve(stream: Stream, recording: bool) -> None:
    """Answer the game's first request: run `stream` on the best device, or watch for a device."""
    inbox: queue.SimpleQueue[Request] = queue.SimpleQueue()
    send: Callable[[Report], None] = connect(inbox.put)
    server = SoundServer(recording)
    match inbox.get():
        case Open() as request:
            keep_streaming(stream, request, server, inbox, send)
        case Watch(wanted):
            _watch(wanted, server, send)


def keep_streaming(
    stream: Stream,
    request: Open,
    server: SoundServer,
    inbox: queue.SimpleQueue[Request],
    send: Callable[[Report], None],
) -> None:
    """Run the stream on the best device, and again whenever it ends."""
    system = SystemAudio()
    failures = 0
    while failures < _MOST_TRIES:
        try:
            survey = take_survey(server, system.endpoints(), request)
        except ImportError:  # PyAudio cannot be installed everywhere
            logger.exception("PyAudio cannot be loaded")
            importlib.invalidate_caches()  # so that it is found if the player installs it
            send(Absent("library"))
        else:
            links = (Link(send, inbox, server, system, survey, each) for each in survey.candidates)
            if any(_run_stream(stream, link) for link in links):
                send(Closed())
                failures = 0
            elif failures:  # the first may be because the other child was probing the device
                send(Absent("headset" if survey.headset_withheld else "device"))
        _back_off(failures)
        failures += 1


def _watch(wanted: str, server: SoundServer, send: Callable[[Report], None]) -> None:
    system = SystemAudio()
    tries = 0
    while wanted not in take_survey(server, system.endpoints(), Open("")).direct | server.devices():
        _back_off(tries)
        tries += 1
    send(Found())


def _back_off(failures: int) -> None:
    time.sleep(min(0.05 * 2 ** min(failures, 6), 2.5))


def _run_stream(stream: Stream, link: Link) -> bool:
    """Run the stream until it ends, and return whether it had opened."""
    link.server.route(link.candidate.route)
    try:
        stream(link)
    except _DevicesChangedError:
        logger.info("The system's devices have changed")
    except (OSError, ValueError, AssertionError):  # SpeechRecognition checks by assertion
        what = "Lost" if link.was_opened else "Could not open"
        logger.warning("%s %s", what, link.candidate, exc_info=True)
    return link.was_opened
