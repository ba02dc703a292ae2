"""Reads the microphone, and sends ("block", 16-bit frames, the time when the last was read)."""

import time
from typing import Any

from voicehang.devices.audio.children.portaudio import Link, serve

BLOCKS_A_SECOND = 50
_AT_REST = 4  # blocks read at once
_REST_AFTER = 1.5  # seconds


class Pace:
    """How many blocks to read at once: one after any sound, and more while the room is quiet.

    Waking up is most of the cost of listening, and only the end of a word must be known at once.
    """

    def __init__(self) -> None:
        self.blocks = 1
        self._floor = 0.0
        self._quiet = 0.0

    def note(self, data: bytes) -> None:
        peak = max(memoryview(data).cast("h")[::7])  # odd, to reach both channels
        is_quiet = peak <= 2 * self._floor + 2
        self._floor += (0.3 if peak < self._floor else 0.03) * (peak - self._floor)
        self._quiet = self._quiet + self.blocks / BLOCKS_A_SECOND if is_quiet else 0
        self.blocks = _AT_REST if self._quiet > _REST_AFTER else 1


def _microphone(index: int, rate: int, channels: int) -> Any:
    import speech_recognition

    class Microphone(speech_recognition.Microphone):  # type: ignore[misc]
        """Opens two channels where there are two: asked for one, some drivers give only the
        left, which may be the dead one. Unlike its base, it raises when it cannot open."""

        def __enter__(self) -> Any:
            self.audio = self.pyaudio_module.PyAudio()
            try:
                stream = self.audio.open(
                    self.SAMPLE_RATE,
                    channels,
                    self.format,
                    input=True,
                    input_device_index=self.device_index,
                    frames_per_buffer=self.CHUNK,
                )
            except BaseException:
                self.audio.terminate()
                raise
            self.stream = self.MicrophoneStream(stream)
            return self

    return Microphone(index, rate, rate // BLOCKS_A_SECOND)


def _capture(link: Link) -> None:
    device = link.device
    with _microphone(device.index, device.rate, device.channels) as source:
        source.stream.read(source.CHUNK)
        link.opened()
        pace = Pace()
        while True:
            data = source.stream.read(pace.blocks * source.CHUNK)
            link.send(("block", data, time.perf_counter()))
            pace.note(data)
            link.check()


if __name__ == "__main__":
    serve(_capture, recording=True)
