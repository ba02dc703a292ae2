"""As much of PyAudio as the game and SpeechRecognition use, over the sounddevice package.

PyAudio has no wheel for macOS, so it would need a compiler. sounddevice's holds the same PortAudio.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

import sounddevice

paInt16 = "int16"

# Importing it starts PortAudio, which lists the devices only as it starts.
sounddevice._terminate()


def get_sample_size(_format: str) -> int:
    return 2


@contextlib.contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except sounddevice.PortAudioError as error:
        raise OSError(str(error)) from error


class Stream:
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    @_as_os_error()
    def read(self, frames: int, exception_on_overflow: bool) -> bytes:
        data, _overflowed = self._stream.read(frames)
        return bytes(data)

    @_as_os_error()
    def write(self, data: bytes) -> None:
        self._stream.write(data)

    @_as_os_error()
    def get_write_available(self) -> int:
        return int(self._stream.write_available)

    def get_output_latency(self) -> float:
        return float(self._stream.latency)

    def is_stopped(self) -> bool:
        return True  # closing stops it

    def close(self) -> None:
        self._stream.close()


class PyAudio:
    @_as_os_error()
    def __init__(self) -> None:
        sounddevice._initialize()
        self._streams: list[Stream] = []

    @_as_os_error()
    def terminate(self) -> None:
        for stream in self._streams:
            stream.close()
        sounddevice._terminate()

    @_as_os_error()
    def get_default_host_api_info(self) -> dict[str, int]:
        index = sounddevice.default.hostapi
        api = sounddevice.query_hostapis(index)
        return {
            "index": index,
            "defaultInputDevice": api["default_input_device"],
            "defaultOutputDevice": api["default_output_device"],
        }

    @_as_os_error()
    def get_device_count(self) -> int:
        return len(sounddevice.query_devices())

    @_as_os_error()
    def get_device_info_by_index(self, index: int) -> dict[str, Any]:
        device = sounddevice.query_devices(index)
        return {
            "name": device["name"],
            "hostApi": device["hostapi"],
            "defaultSampleRate": device["default_samplerate"],
            "maxInputChannels": device["max_input_channels"],
            "maxOutputChannels": device["max_output_channels"],
        }

    @_as_os_error()
    def open(
        self,
        rate: int,
        channels: int,
        format: str,
        frames_per_buffer: int,
        input: bool = False,
        output: bool = False,
        input_device_index: int | None = None,
        output_device_index: int | None = None,
    ) -> Stream:
        kind = sounddevice.RawOutputStream if output else sounddevice.RawInputStream
        stream = kind(
            samplerate=rate,
            blocksize=frames_per_buffer,
            device=input_device_index if input else output_device_index,
            channels=channels,
            dtype=format,
            latency="low",  # as PyAudio asks for
        )
        self._streams.append(Stream(stream))
        stream.start()
        return self._streams[-1]
