"""Starting PortAudio, and reading its list of devices."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from voicehang.system.log_limits import limited_logger

_PYAUDIO = f"{__package__}.over_sounddevice" if sys.platform == "darwin" else "pyaudio"
_MME = 2  # PortAudio's type for Windows' default API

logger = limited_logger(__name__, most_repeats=1)


@dataclass(frozen=True)
class DeviceInfo:
    """A device as PortAudio lists it."""

    index: int
    name: str
    rate: int
    channels: int  # those to open: two at most
    is_alias: bool = False  # it only stands for the default device


def pyaudio() -> Any:
    """Return the PyAudio module, or what takes its place on a Mac. Raises ImportError."""
    return importlib.import_module(_PYAUDIO)


@contextlib.contextmanager
def start_portaudio() -> Iterator[Any]:
    """Give a `PyAudio` object, and close it and its streams afterwards."""
    audio = pyaudio().PyAudio()
    try:
        yield audio
    finally:
        audio.terminate()


def list_devices(recording: bool) -> tuple[DeviceInfo | None, list[DeviceInfo]]:
    """Return the default microphone or speaker, if any, and all those of the default host API.

    Windows has each device four times, once for each API. PortAudio lists them only as it starts.
    """
    channels_key = "maxInputChannels" if recording else "maxOutputChannels"
    default_key = "defaultInputDevice" if recording else "defaultOutputDevice"
    devices: dict[int, DeviceInfo] = {}
    try:
        with start_portaudio() as audio:
            api = audio.get_default_host_api_info()
            for index in range(audio.get_device_count()):
                info = audio.get_device_info_by_index(index)
                if info["hostApi"] == api["index"] and info[channels_key]:
                    devices[index] = DeviceInfo(
                        index,
                        _device_name(index, info),
                        rate=int(info["defaultSampleRate"]),
                        channels=min(info[channels_key], 2),
                        # MME's first is the Sound Mapper, whose name is in Windows' language.
                        is_alias=api.get("type") == _MME and not devices,
                    )
    except OSError:
        logger.exception("PortAudio cannot list the devices")
        return None, []
    return devices.get(api[default_key]), list(devices.values())


def _device_name(index: int, info: dict[str, Any]) -> str:
    """Return the name read as UTF-8, which it is. PyAudio would read it in Windows' code page."""
    if _PYAUDIO != "pyaudio":
        return str(info["name"])
    return str(pyaudio().pa.get_device_info(index).name, "utf-8", "replace")
