"""Finding a device, and trying again while there is none. Shared by capture and playback.

The game sends ("open", name) once. The child answers ("absent", why) after each failed try, or
("open", Opened) and then a steady flow of messages; their end is how a hang shows.
To ("watch", name) it answers ("found",) when a device of that name appears.
"""

import contextlib
import importlib
import math
import queue
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from voicehang.devices.audio.children.pulse import SoundServer
from voicehang.system.child import connect

Options = tuple[tuple[str, str], ...]  # each device's value as a setting, and its name

# Converters, channel layouts and aliases, which PortAudio lists among the devices.
_PLUMBING = re.compile(
    r"(sys)?default|pulse|pipewire|jack|oss|null|dmix|dsnoop|front|rear|side|center_lfe|surround\d+"
    r"|iec958|spdif|hdmi|modem|phoneline|a52|lavrate|samplerate|speex(rate)?|upmix|vdownmix"
    r"|Microsoft Sound Mapper.*"
)
_TRIES = 200  # then the process ends, so that what a driver leaks cannot add up


@dataclass(frozen=True)
class Opened:
    rate: int
    channels: int
    options: Options
    as_chosen: bool  # false if the default device is used in place of the chosen one


@dataclass(frozen=True)
class Candidate:
    index: int
    rate: int
    channels: int
    route: str | None  # see `SoundServer.route`
    as_chosen: bool


@dataclass
class Link:
    """A stream's line to the game."""

    send: Callable[[object], None]
    inbox: queue.SimpleQueue[Any]
    server: SoundServer
    device: Candidate
    options: Options
    is_open: bool = False
    _checked: float = -math.inf

    def opened(self) -> None:
        """Call when the first block has gone through."""
        if self.server.state() == "gone":
            raise OSError("only a stand-in for the device is there")
        self.is_open = True
        self.send(
            (
                "open",
                Opened(self.device.rate, self.device.channels, self.options, self.device.as_chosen),
            )
        )

    def check(self) -> None:
        """Call often. Raises OSError when the device has gone."""
        if time.monotonic() < self._checked + 1:
            return
        self._checked = time.monotonic()
        state = self.server.state()
        if state == "gone":
            raise OSError("the device has gone")
        self.send(("muted", state == "muted"))


def serve(stream: Callable[[Link], None], recording: bool) -> None:
    """Run `stream`, which only ends by raising, on the best device there is."""
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    send = connect(inbox.put)
    verb, wanted = inbox.get()
    server = SoundServer(recording)
    failures = 0
    while verb == "watch" or failures < _TRIES:
        try:
            candidates, options = _survey(server, recording, wanted)
        except ImportError:
            importlib.invalidate_caches()
            send(("absent", "library"))
        else:
            if verb == "watch":
                if any(value == wanted for value, _ in options):
                    send(("found",))
            elif any(_ran(stream, Link(send, inbox, server, c, options)) for c in candidates):
                send(("closed",))
                failures = 0
            elif failures:  # the first may be because the other child was probing the device
                send(("absent", "device"))
        time.sleep(min(0.05 * 2 ** min(failures, 6), 2.5))
        failures += 1


def _ran(stream: Callable[[Link], None], link: Link) -> bool:
    link.server.route(link.device.route)
    try:
        stream(link)
    except (OSError, ValueError, AssertionError):  # SpeechRecognition checks by assertion
        return link.is_open
    return True


def _survey(server: SoundServer, recording: bool, wanted: str) -> tuple[list[Candidate], Options]:
    """The devices to try, in order, and those to offer. PortAudio lists them only as it starts."""
    server.connect()
    server.route("")
    channels = "maxInputChannels" if recording else "maxOutputChannels"
    usual, listed = _list_devices(recording)
    # ALSA's card numbers change when a device is plugged in again.
    named = {re.sub(r" \(hw:\d+,\d+\)$", "", d["name"]): d for d in listed if d[channels]}
    routes = server.devices()

    def candidate(info: Any, route: str | None, as_chosen: bool) -> Candidate:
        rate = int(info["defaultSampleRate"])
        return Candidate(info["index"], rate, min(info[channels], 2), route, as_chosen)

    candidates = []
    if wanted in named:
        candidates.append(candidate(named[wanted], None, True))
    elif wanted in routes and (way := named.get("pulse", usual)):
        candidates.append(candidate(way, wanted, True))
    if usual:
        candidates.append(candidate(usual, "", not wanted))
    direct = {name: name for name in named if not _PLUMBING.fullmatch(name)}
    return candidates, (*routes.items(), *direct.items())


def _list_devices(recording: bool) -> tuple[Any, list[Any]]:
    """The default device, if any, and all of the default host API: Windows has four of each."""
    with contextlib.suppress(OSError), started() as audio:
        api = audio.get_default_host_api_info()
        devices = [audio.get_device_info_by_index(i) for i in range(audio.get_device_count())]
        usual = api["defaultInputDevice" if recording else "defaultOutputDevice"]
        own = [device for device in devices if device["hostApi"] == api["index"]]
        for device in own:
            device["name"] = _name(device["index"])
        return (devices[usual] if usual >= 0 else None), own
    return None, []


def _name(index: int) -> str:
    """PortAudio's names are UTF-8, and PyAudio would read them in Windows' code page."""
    import pyaudio

    return str(pyaudio.pa.get_device_info(index).name, "utf-8", "replace")


@contextlib.contextmanager
def started() -> Iterator[Any]:
    """PortAudio itself. Leaving it closes its streams."""
    import pyaudio

    audio = pyaudio.PyAudio()
    try:
        yield audio
    finally:
        audio.terminate()
