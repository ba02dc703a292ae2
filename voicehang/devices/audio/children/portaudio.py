"""Finding a device, and trying again while there is none. Shared by capture and playback."""

import contextlib
import importlib
import math
import queue
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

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
from voicehang.system.child import connect
from voicehang.system.log_limits import limited_logger

# Converters, channel layouts and aliases, which PortAudio lists among the devices.
_NOT_A_DEVICE = re.compile(
    r"(sys)?default|pulse|pipewire|jack|oss|null|dmix|dsnoop|front|rear|side|center_lfe|surround\d+"
    r"|iec958|spdif|hdmi|modem|phoneline|a52|lavrate|samplerate|speex(rate)?|upmix|vdownmix"
    r"|Microsoft Sound Mapper.*"
)
# ALSA's card numbers change when a device is plugged in again, so they are no part of its name.
_CARD_NUMBER = re.compile(r" \(hw:\d+,\d+\)$")
_MOST_TRIES = 200  # then the process ends, so that what a driver leaks cannot add up
_STATUS_SECONDS = 1

logger = limited_logger(__name__, most_repeats=1)


@dataclass(frozen=True)
class DeviceInfo:
    """A device as PortAudio lists it."""

    index: int
    name: str
    rate: int
    channels: int  # those to open: two at most, and none if it works only in the other direction


@dataclass(frozen=True)
class Candidate:
    """One way to open a stream."""

    device: DeviceInfo
    route: str | None  # see `SoundServer.route`
    as_chosen: bool


@dataclass(frozen=True)
class Survey:
    """The devices that there are just now."""

    candidates: list[Candidate]  # to try, in order
    options: dict[str, str]  # to offer: see `Opened.options`


@dataclass
class Link:
    """A stream's connection to the game."""

    send: Callable[[Report], None]
    inbox: queue.SimpleQueue[Request]
    server: SoundServer
    candidate: Candidate
    options: dict[str, str]
    was_opened: bool = False
    _checked_at: float = -math.inf

    @property
    def device(self) -> DeviceInfo:
        return self.candidate.device

    def report_opened(self) -> None:
        """Tell the game that the first block has gone through. Raises OSError if to no device."""
        if self.server.state() == "gone":
            raise OSError("only a stand-in for the device is there")
        self.was_opened = True
        device = self.device
        logger.info("Opened %s", self.candidate)
        self.send(Opened(device.rate, device.channels, self.options, self.candidate.as_chosen))

    def report_status(self) -> None:
        """Send a `Status` if one is due. Raises OSError when the device has gone."""
        if time.monotonic() < self._checked_at + _STATUS_SECONDS:
            return
        self._checked_at = time.monotonic()
        state = self.server.state()
        if state == "gone":
            raise OSError("the device has gone")
        self.send(Status(muted=state == "muted"))


Stream = Callable[[Link], NoReturn]  # records or plays until it raises


def serve(stream: Stream, recording: bool) -> None:
    """Answer the game's first request: run `stream` on the best device, or watch for a device."""
    inbox: queue.SimpleQueue[Request] = queue.SimpleQueue()
    send: Callable[[Report], None] = connect(inbox.put)
    server = SoundServer(recording)
    match inbox.get():
        case Open(wanted):
            _keep_streaming(stream, wanted, server, inbox, send)
        case Watch(wanted):
            _watch(wanted, server, send)


def _keep_streaming(
    stream: Stream,
    wanted: str,
    server: SoundServer,
    inbox: queue.SimpleQueue[Request],
    send: Callable[[Report], None],
) -> None:
    failures = 0
    while failures < _MOST_TRIES:
        try:
            survey = _survey(server, wanted)
        except ImportError:  # PyAudio cannot be installed everywhere
            logger.exception("PyAudio cannot be loaded")
            importlib.invalidate_caches()  # so that it is found if the player installs it
            send(Absent("library"))
        else:
            links = (Link(send, inbox, server, each, survey.options) for each in survey.candidates)
            if any(_run_stream(stream, link) for link in links):
                send(Closed())
                failures = 0
            elif failures:  # the first may be because the other child was probing the device
                send(Absent("device"))
        _back_off(failures)
        failures += 1


def _watch(wanted: str, server: SoundServer, send: Callable[[Report], None]) -> None:
    tries = 0
    while wanted not in _survey(server, wanted).options:
        _back_off(tries)
        tries += 1
    send(Found())


def _back_off(failures: int) -> None:
    time.sleep(min(0.05 * 2 ** min(failures, 6), 2.5))


def _run_stream(stream: Stream, link: Link) -> bool:
    """Run the stream until it fails, and return whether it had opened."""
    link.server.route(link.candidate.route)
    try:
        stream(link)
    except (OSError, ValueError, AssertionError):  # SpeechRecognition checks by assertion
        what = "Lost" if link.was_opened else "Could not open"
        logger.warning("%s %s", what, link.candidate, exc_info=True)
    return link.was_opened


def _survey(server: SoundServer, wanted: str) -> Survey:
    """List the devices afresh. The wanted one is the first candidate, and the default the last."""
    server.connect()
    server.route("")
    default, listed = _list_devices(server.recording)
    named = {_CARD_NUMBER.sub("", device.name): device for device in listed if device.channels}
    routes = server.devices()
    way_to_server = named.get("pulse", default)

    candidates = []
    if wanted in named:
        candidates.append(Candidate(named[wanted], route=None, as_chosen=True))
    elif wanted in routes and way_to_server:
        candidates.append(Candidate(way_to_server, route=wanted, as_chosen=True))
    if default:
        candidates.append(Candidate(default, route="", as_chosen=not wanted))
    direct = {name: name for name in named if not _NOT_A_DEVICE.fullmatch(name)}
    logger.info("PortAudio lists %s, and the sound server %s", list(named), list(routes))
    return Survey(candidates, routes | direct)


def _list_devices(recording: bool) -> tuple[DeviceInfo | None, list[DeviceInfo]]:
    """Return the default device, if any, and all those of the default host API.

    Windows has each device four times, once for each API. PortAudio lists them only as it starts.
    """
    channels_key = "maxInputChannels" if recording else "maxOutputChannels"
    default_key = "defaultInputDevice" if recording else "defaultOutputDevice"
    devices = {}
    try:
        with start_portaudio() as audio:
            api = audio.get_default_host_api_info()
            for index in range(audio.get_device_count()):
                info = audio.get_device_info_by_index(index)
                if info["hostApi"] == api["index"]:
                    rate = int(info["defaultSampleRate"])
                    channels = min(info[channels_key], 2)
                    devices[index] = DeviceInfo(index, _device_name(index), rate, channels)
    except OSError:
        logger.exception("PortAudio cannot list the devices")
        return None, []
    return devices.get(api[default_key]), list(devices.values())


def _device_name(index: int) -> str:
    """Return the name read as UTF-8, which it is. PyAudio would read it in Windows' code page."""
    import pyaudio

    return str(pyaudio.pa.get_device_info(index).name, "utf-8", "replace")


@contextlib.contextmanager
def start_portaudio() -> Iterator[Any]:
    """Give a `PyAudio` object, and close it and its streams afterwards."""
    import pyaudio

    audio = pyaudio.PyAudio()
    try:
        yield audio
    finally:
        audio.terminate()
