"""The process that reads the microphone, and sends each block to the game."""

import time
from typing import Any, NoReturn

from voicehang.devices.audio.children.library import DeviceInfo, pyaudio
from voicehang.devices.audio.children.messages import Captured
from voicehang.devices.audio.children.portaudio import Link, serve

BLOCKS_A_SECOND = 50
_BLOCKS_WHEN_QUIET = 4
_QUIET_AFTER_SECONDS = 1.5
_STRIDE = 7  # samples between those that are looked at; odd, so as to reach both channels
_FLOOR_FALL = 0.3  # the share of the way to a block's peak that the noise floor moves
_FLOOR_RISE = 0.03


class Pace:
    """How many blocks to read at once: one after any sound, and more while the room is quiet.

    Waking up is most of the cost of listening, and only the end of a word must be known at once.
    """

    def __init__(self) -> None:
        self.blocks = 1
        self._floor = 0.0
        self._quiet_seconds = 0.0

    def note(self, frames: bytes) -> None:
        """Update `blocks` from what has just been read."""
        peak = max(memoryview(frames).cast("h")[::_STRIDE])
        if peak <= 2 * self._floor + 2:
            self._quiet_seconds += self.blocks / BLOCKS_A_SECOND
        else:
            self._quiet_seconds = 0
        self._floor += (_FLOOR_FALL if peak < self._floor else _FLOOR_RISE) * (peak - self._floor)
        self.blocks = _BLOCKS_WHEN_QUIET if self._quiet_seconds > _QUIET_AFTER_SECONDS else 1


def _microphone(device: DeviceInfo) -> Any:
    """Return a SpeechRecognition microphone for the device, to be used in a `with`."""
    import speech_recognition

    class Microphone(speech_recognition.Microphone):  # type: ignore[misc]
        """Opens two channels where there are two, and unlike its base raises if it cannot open.

        Asked for one channel, some drivers give only the left, which may be the dead one.
        """

        get_pyaudio = staticmethod(pyaudio)

        def __enter__(self) -> Any:
            self.audio = self.pyaudio_module.PyAudio()
            try:
                stream = self.audio.open(
                    self.SAMPLE_RATE,
                    device.channels,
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

    return Microphone(device.index, device.rate, device.rate // BLOCKS_A_SECOND)


def _capture(link: Link) -> NoReturn:
    with _microphone(link.device) as source:
        source.stream.read(source.CHUNK)
        link.report_opened()
        pace = Pace()
        while True:
            frames = source.stream.read(pace.blocks * source.CHUNK)
            link.send(Captured(frames, read_at=time.perf_counter()))
            pace.note(frames)
            link.report_status()


def main() -> None:
    serve(_capture, recording=True)
