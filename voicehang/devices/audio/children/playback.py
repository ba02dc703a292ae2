"""Keeps one output stream open, and plays clips through it.

It takes ("play", number, 16-bit frames, the frames of silence needed before them) and ("hush",).
It sends ("playing", number, first frame, end frame, when the first will sound) for each block, and
("played", number) when a clip's last frame has sounded.
"""

import contextlib
import queue
import time
from collections import deque
from typing import Any

from voicehang.devices.audio.children.portaudio import Link, serve, started

BLOCKS_A_SECOND = 100
_WIDTH = 2  # bytes a frame
# So long after the last sound, the stream is left to run dry. That costs no processor time, and the
# next sound does not queue behind a buffer of silence.
_IDLE_SECONDS = 0.3
_SLIP = 0.015  # seconds by which the stream may seem off before the count of frames is distrusted


class Playlist:
    """Cuts the queued clips into blocks."""

    def __init__(self) -> None:
        self._clips: deque[tuple[int, bytes, int]] = deque()
        self._position = 0
        self.rested()

    def __bool__(self) -> bool:
        return bool(self._clips)

    def obey(self, message: tuple[Any, ...]) -> None:
        if message[0] == "hush":
            self._clips.clear()
            self._position = 0
            self.rested()
        else:
            self._clips.append(message[1:])

    def rested(self) -> None:
        """The next clip needs no pause before it."""
        self._silence = 1 << 30

    def take(self, frames: int) -> tuple[bytes, tuple[int, int, int, bool] | None]:
        """A block, and unless it is silent: (number, first frame, end frame, is the last)."""
        if not self._clips or (not self._position and self._silence < self._clips[0][2]):
            self._silence += frames
            return bytes(frames * _WIDTH), None
        number, data, _ = self._clips[0]
        first, length = self._position, len(data) // _WIDTH
        end = min(first + frames, length)
        self._position = end
        self._silence = 0
        if end == length:
            self._clips.popleft()
            self._position = 0
        block = data[first * _WIDTH : end * _WIDTH].ljust(frames * _WIDTH, b"\0")
        return block, (number, first, end, end == length)


def _play(link: Link) -> None:
    import pyaudio

    rate = link.device.rate
    frames = rate // BLOCKS_A_SECOND
    with started() as audio:
        stream = audio.open(
            rate,
            1,
            pyaudio.paInt16,
            output=True,
            output_device_index=link.device.index,
            frames_per_buffer=2 * frames,  # with less, a busy machine leaves gaps in the speech
        )
        stream.write(bytes(frames * _WIDTH))
        while not link.inbox.empty():  # meant for an earlier stream, perhaps at another rate
            link.inbox.get()
        link.opened()
        _feed(link, stream, frames)


def _feed(link: Link, stream: Any, frames: int) -> None:
    rate = link.device.rate
    # PortAudio's figure is for the start of a buffer, and a block is the second half of one.
    latency = stream.get_output_latency() + frames / rate
    playlist = Playlist()
    ending: deque[tuple[float, int]] = deque()
    due = busy_until = 0.0
    while True:
        if not playlist and not ending and time.perf_counter() > busy_until:
            _wait_for_a_clip(link, playlist)
            stream.write(bytes(frames * _WIDTH))  # a stream may stumble on its first block
        while not link.inbox.empty():
            playlist.obey(link.inbox.get())
        block, part = playlist.take(frames)
        stream.write(block)
        now = time.perf_counter()
        seen = now + max(latency - stream.get_write_available() / rate, 0)
        at = due if abs(seen - due) < _SLIP else seen
        due = at + frames / rate
        if part:
            number, first, end, is_last = part
            link.send(("playing", number, first, end, at))
            busy_until = due + _IDLE_SECONDS
            if is_last:
                ending.append((due, number))
        else:
            link.check()  # only in a pause, where a slow answer cannot be heard
        while ending and ending[0][0] <= now:
            link.send(("played", ending.popleft()[1]))


def _wait_for_a_clip(link: Link, playlist: Playlist) -> None:
    while not playlist:
        link.check()
        with contextlib.suppress(queue.Empty):
            playlist.obey(link.inbox.get(timeout=0.5))
    playlist.rested()


if __name__ == "__main__":
    serve(_play, recording=False)
