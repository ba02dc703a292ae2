"""The microphone, as a steady flow of 16 kHz blocks with the time of each."""

import sys
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from voicehang.devices.audio import privacy
from voicehang.devices.audio.clips import HEARING_RATE, Samples
from voicehang.devices.audio.device import Device
from voicehang.devices.audio.resampler import Resampler
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings

ZEROS_SECONDS, BLOCKED_SECONDS = 15.0, 2.0
BLOCKED = Message("sound-blocked")
ONLY_ZEROS = Message("sound-only-zeros", system=sys.platform)
CLIPPING = Message("sound-clipping")
_SLIP = 0.008  # seconds; echo cancelling needs steady times more than exact ones


def silence() -> Message:
    """What to say of a microphone that gives only zeros."""
    return BLOCKED if privacy.blocks_microphone() else ONLY_ZEROS


class Microphone:
    """`feed` gets float32 samples, and the `time.perf_counter()` of the first."""

    def __init__(
        self, post: Post, settings: Settings, feed: Callable[[Samples, float], None]
    ) -> None:
        self._post = post
        self._feed = feed
        self._health = Health()
        self._converter = Converter(HEARING_RATE, 1)  # replaced as each stream opens
        self._device = Device("microphone", post, settings.microphone, self._receive)
        self._device.start()

    def configure(self, settings: Settings) -> None:
        self._device.choose(settings.microphone)

    def close(self) -> None:
        self._device.close()

    def _receive(self, message: tuple[Any, ...]) -> None:
        match message:
            case ("block", data, read_at):
                samples = self._converter.live_channel(data)
                if problem := self._health.check(samples, self._converter.rate):
                    self._post(Notice("microphone", problem))
                audio, at = self._converter.resample(samples, read_at)
                if len(audio):
                    self._feed(audio, at)
            case ("open", opened):
                self._converter = Converter(opened.rate, opened.channels)
            case ("muted", _):
                self._health.zeros_explained = True


class Converter:
    """From one stream's blocks to the form that hearing needs."""

    def __init__(self, rate: int, channels: int) -> None:
        self.rate = rate
        self._energy = np.zeros(channels)
        self._channel = 0
        self._resampler = Resampler(rate, HEARING_RATE)
        self._taken = 0
        self._given = 0
        self._estimates: deque[float] = deque(maxlen=50)
        self._began = float("inf")

    def live_channel(self, data: bytes) -> Samples:
        """One channel, not a mix: the other may be dead, or wired in opposite phase."""
        frames = np.frombuffer(data, np.int16).reshape(-1, len(self._energy))
        block = frames.T.astype(np.float32, order="C") / np.float32(32768)
        self._energy = 0.95 * self._energy + np.einsum("ij,ij->i", block, block)
        loudest = int(self._energy.argmax())
        if self._energy[loudest] > 4 * self._energy[self._channel]:
            self._channel = loudest
        channel: Samples = block[self._channel]
        return channel

    def resample(self, samples: Samples, read_at: float) -> tuple[Samples, float]:
        # A block can be read late but never early, so the earliest recent estimate of when the
        # stream began is the best. Older ones are forgotten: clocks drift, and blocks get lost.
        self._taken += len(samples)
        self._estimates.append(read_at - self._taken / self.rate)
        if abs(min(self._estimates) - self._began) > _SLIP:
            self._began = min(self._estimates)
        at = self._began + self._given / HEARING_RATE
        audio = self._resampler.convert(samples)
        self._given += len(audio)
        return audio, at


class Health:
    """Names a microphone that gives only zeros, or that clips: each once at most."""

    def __init__(self) -> None:
        # A virtual or noise-gated microphone gives zeros whenever nobody speaks, so they mean
        # nothing once any sound has come.
        self.zeros_explained = False
        self._zeros = 0.0
        self._patience = BLOCKED_SECONDS if privacy.blocks_microphone() else ZEROS_SECONDS
        self._clipping_told = False
        self._clipped = 0.0
        self._since_clipped = 0.0

    def check(self, samples: Samples, rate: int) -> Message | None:
        seconds = len(samples) / rate
        if not self.zeros_explained:
            self._zeros += seconds
            self.zeros_explained = bool(samples.any())
            if self._zeros >= self._patience and not self.zeros_explained:
                self.zeros_explained = True
                return silence()
        if not self._clipping_told and self._clips(samples, seconds):
            self._clipping_told = True
            return CLIPPING
        return None

    def _clips(self, samples: Samples, seconds: float) -> bool:
        if np.count_nonzero(np.abs(samples) > 0.98) > 0.05 * len(samples):
            self._clipped += seconds
            self._since_clipped = 0
            return self._clipped > 4
        # Wait for a pause, so as not to talk over the word that clipped. A knock is forgotten.
        self._since_clipped += seconds
        if self._since_clipped < 1:
            return False
        clipped, self._clipped = self._clipped, 0
        return clipped > 0.15
