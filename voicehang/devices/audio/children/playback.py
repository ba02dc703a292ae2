"""The process that keeps one output stream open, and plays the game's clips through it."""

import contextlib
import math
import queue
import time
from collections import deque
from dataclasses import dataclass
from typing import Any, NoReturn

from voicehang.devices.audio.children.library import pyaudio, start_portaudio
from voicehang.devices.audio.children.messages import Hush, Play, Played, Playing, Request
from voicehang.devices.audio.children.portaudio import Link, serve

BLOCKS_A_SECOND = 100
_SAMPLE_BYTES = 2
# So long after the last sound, the stream is left to run dry. That costs no processor time, and the
# next sound does not queue behind a buffer of silence.
_IDLE_SECONDS = 0.3
_SLIP_SECONDS = 0.015  # how far off the stream may seem before the count of frames is distrusted


@dataclass(frozen=True)
class Excerpt:
    """The part of a clip that one block holds."""

    number: int
    first_frame: int
    end_frame: int
    is_last: bool


@dataclass(frozen=True)
class _Ending:
    """A clip that has been written to the end, but is still in the speaker's buffer."""

    number: int
    ends_at: float


class Playlist:
    """Cuts the queued clips into blocks, with the pause that each asks for before it."""

    def __init__(self, channels: int) -> None:
        self._frame_bytes = channels * _SAMPLE_BYTES
        self._clips: deque[Play] = deque()
        self._position = 0  # the next frame of the first clip
        self._silent_frames = math.inf  # since the last clip ended

    @property
    def is_empty(self) -> bool:
        return not self._clips

    def obey(self, request: Request) -> None:
        match request:
            case Play():
                self._clips.append(request)
            case Hush():
                self._clips.clear()
                self._position = 0
                self.skip_pause()

    def skip_pause(self) -> None:
        """Let the next clip start at once."""
        self._silent_frames = math.inf

    def take(self, frames: int) -> tuple[bytes, Excerpt | None]:
        """Return the next block of so many frames, and what it holds unless it is silence."""
        if self.is_empty or self._is_pausing():
            self._silent_frames += frames
            return bytes(frames * self._frame_bytes), None
        clip = self._clips[0]
        length = len(clip.frames) // self._frame_bytes
        first = self._position
        end = min(first + frames, length)
        self._position = end
        self._silent_frames = 0
        if end == length:
            self._clips.popleft()
            self._position = 0
        sound = clip.frames[first * self._frame_bytes : end * self._frame_bytes]
        block = sound.ljust(frames * self._frame_bytes, b"\0")
        return block, Excerpt(clip.number, first, end, is_last=end == length)

    def _is_pausing(self) -> bool:
        return self._position == 0 and self._silent_frames < self._clips[0].pause_frames


def _silence(link: Link, frames: int) -> bytes:
    return bytes(frames * link.device.channels * _SAMPLE_BYTES)


def _play(link: Link) -> NoReturn:
    frames = link.device.rate // BLOCKS_A_SECOND
    with start_portaudio() as audio:
        stream = audio.open(
            rate=link.device.rate,
            channels=link.device.channels,
            format=pyaudio().paInt16,
            output=True,
            output_device_index=link.device.index,
            frames_per_buffer=2 * frames,  # with less, a busy machine leaves gaps in the speech
        )
        stream.write(_silence(link, frames))
        while not link.inbox.empty():  # meant for an earlier stream, perhaps at another rate
            link.inbox.get()
        link.report_opened()
        _feed(link, stream, frames)


def _feed(link: Link, stream: Any, frames: int) -> NoReturn:
    """Write blocks of so many frames to the stream, and report when each will sound."""
    rate = link.device.rate
    block_seconds = frames / rate
    # PortAudio's figure is for the start of a buffer, and a block is the second half of one.
    latency = stream.get_output_latency() + block_seconds
    playlist = Playlist(link.device.channels)
    endings: deque[_Ending] = deque()
    next_block_at = 0.0  # by the count of frames, which is steadier than the clock
    busy_until = 0.0
    while True:
        if playlist.is_empty and not endings and time.perf_counter() > busy_until:
            _wait_for_a_clip(link, playlist)
            stream.write(_silence(link, frames))  # a stream may stumble on its first block
        while not link.inbox.empty():
            playlist.obey(link.inbox.get())
        block, excerpt = playlist.take(frames)
        stream.write(block)

        now = time.perf_counter()
        measured = now + max(latency - stream.get_write_available() / rate, 0)
        sounds_at = next_block_at if abs(measured - next_block_at) < _SLIP_SECONDS else measured
        next_block_at = sounds_at + block_seconds
        if excerpt:
            link.send(Playing(excerpt.number, excerpt.first_frame, excerpt.end_frame, sounds_at))
            busy_until = next_block_at + _IDLE_SECONDS
            if excerpt.is_last:
                endings.append(_Ending(excerpt.number, ends_at=next_block_at))
        else:
            link.report_status()  # only in a pause, where a slow sound server cannot be heard
        while endings and endings[0].ends_at <= now:
            link.send(Played(endings.popleft().number))


def _wait_for_a_clip(link: Link, playlist: Playlist) -> None:
    while playlist.is_empty:
        link.report_status()
        with contextlib.suppress(queue.Empty):
            playlist.obey(link.inbox.get(timeout=0.5))
    playlist.skip_pause()


def main() -> None:
    serve(_play, recording=False)
