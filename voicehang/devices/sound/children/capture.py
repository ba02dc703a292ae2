"""Reads the microphone, and sends ("block", 16-bit frames, the time when the last was read)."""

import queue
import time
from typing import Any

from voicehang.child import connect
from voicehang.devices.sound.children.portaudio import Link, serve

BLOCKS_A_SECOND = 50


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
        link.opened(device.rate, device.channels)
        while True:
            link.send(("block", source.stream.read(source.CHUNK), time.monotonic()))
            link.check()


if __name__ == "__main__":
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    send = connect(inbox.put)
    serve(inbox.get(), send, recording=True, stream=_capture)
