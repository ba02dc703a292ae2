"""The microphone, as a steady flow of 16 kHz blocks with the time of each."""

import logging
import math
import sys
from collections import deque
from collections.abc import Callable

import numpy as np

from voicehang.devices.audio import privacy
from voicehang.devices.audio.children.messages import Captured, Opened, Status
from voicehang.devices.audio.clips import HEARING_RATE, Samples
from voicehang.devices.audio.device import Device, StreamEvent
from voicehang.devices.audio.resampler import Resampler
from voicehang.protocol.events import Notice, Post
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings

ZEROS_SECONDS = 15.0  # of nothing but zeros before the player is told
BLOCKED_SECONDS = 2.0  # the same, when a privacy switch is known to be off
BLOCKED = Message("sound-blocked")
ONLY_ZEROS = Message("sound-only-zeros", system=sys.platform)
CLIPPING = Message("sound-clipping")

_SLIP_SECONDS = 0.008  # echo cancelling needs steady times more than exact ones
_CHANNEL_SWITCH_RATIO = 4  # another channel is taken when it has so many times the energy
_CLIPPED_LEVEL = 0.98
_CLIPPED_SHARE = 0.05  # of a block's samples
_KNOCK_SECONDS = 0.15  # clipping as short as this is not mentioned
_PAUSE_SECONDS = 1  # longer clipping is mentioned after such a pause, so as not to talk over it
_ENDLESS_CLIPPING_SECONDS = 4  # after so much, no pause is waited for

logger = logging.getLogger(__name__)


def silence() -> Message:
    """Return what to say of a microphone that gives only zeros."""
    return BLOCKED if privacy.blocks_microphone() else ONLY_ZEROS


class Microphone:
    """Records until it is closed, and posts a `Notice` of each fault and each recovery.

    `feed` gets blocks of float32 samples, each with the `time.perf_counter()` of its first.
    """

    def __init__(
        self, post: Post, settings: Settings, feed: Callable[[Samples, float], None]
    ) -> None:
        self._post = post
        self._feed = feed
        self._health = Health()
        self._converter = Converter(HEARING_RATE, 1)  # replaced as each stream opens
        self._device = Device(
            "microphone", post, settings.microphone, self._receive, settings.screen_reader
        )
        self._device.start()

    @property
    def is_bluetooth(self) -> bool:
        return self._device.is_bluetooth

    def configure(self, settings: Settings) -> None:
        """Change to the microphone that the settings name."""
        self._device.choose(settings.microphone, settings.screen_reader)

    def close(self) -> None:
        self._device.close()

    def _receive(self, event: StreamEvent) -> None:
        match event:
            case Captured(frames, read_at):
                samples = self._converter.live_channel(frames)
                if problem := self._health.check(samples, self._converter.rate):
                    logger.warning("The microphone's signal is faulty: %s", problem.name)
                    self._post(Notice("microphone", problem))
                audio, starts_at = self._converter.resample(samples, read_at)
                if len(audio):
                    self._feed(audio, starts_at)
            case Opened(rate, channels):
                self._converter = Converter(rate, channels)
            case Status():  # the player has been told of muting
                self._health.zeros_explained = True


class Converter:
    """Turns one stream's blocks into the form that hearing needs: one channel, timed, at 16 kHz."""

    def __init__(self, rate: int, channels: int) -> None:
        self.rate = rate
        self._energies = np.zeros(channels)  # of each channel, lately
        self._channel = 0
        self._resampler = Resampler(rate, HEARING_RATE)
        self._samples_in = 0
        self._samples_out = 0
        self._start_estimates: deque[float] = deque(maxlen=50)
        self._started_at = math.inf

    def live_channel(self, frames: bytes) -> Samples:
        """Return the channel that has the sound.

        They are not mixed, because the other may be dead, or wired in opposite phase.
        """
        interleaved = np.frombuffer(frames, np.int16).reshape(-1, len(self._energies))
        block = interleaved.T.astype(np.float32, order="C") / np.float32(32768)
        self._energies = 0.95 * self._energies + np.einsum("ij,ij->i", block, block)
        loudest = int(self._energies.argmax())
        if self._energies[loudest] > _CHANNEL_SWITCH_RATIO * self._energies[self._channel]:
            self._channel = loudest
        channel: Samples = block[self._channel]
        return channel

    def resample(self, samples: Samples, read_at: float) -> tuple[Samples, float]:
        """Return the samples at 16 kHz, and the time of the first."""
        # A block can be read late but never early, so the earliest recent estimate of when the
        # stream began is the best. Older ones are forgotten: clocks drift, and blocks get lost.
        self._samples_in += len(samples)
        self._start_estimates.append(read_at - self._samples_in / self.rate)
        best_estimate = min(self._start_estimates)
        if abs(best_estimate - self._started_at) > _SLIP_SECONDS:
            self._started_at = best_estimate
        starts_at = self._started_at + self._samples_out / HEARING_RATE
        audio = self._resampler.convert(samples)
        self._samples_out += len(audio)
        return audio, starts_at


class Health:
    """Notices a microphone that gives only zeros, or that clips: each once at most."""

    def __init__(self) -> None:
        # A virtual or noise-gated microphone gives zeros whenever nobody speaks, so they mean
        # nothing once any sound has come.
        self.zeros_explained = False
        self._zero_seconds = 0.0
        self._most_zero_seconds = BLOCKED_SECONDS if privacy.blocks_microphone() else ZEROS_SECONDS
        self._clipping_told = False
        self._clipped_seconds = 0.0
        self._seconds_since_clipped = 0.0

    def check(self, samples: Samples, rate: int) -> Message | None:
        """Take the next block, and return what to tell the player, if anything."""
        seconds = len(samples) / rate
        if not self.zeros_explained:
            self._zero_seconds += seconds
            if samples.any():
                self.zeros_explained = True
            elif self._zero_seconds >= self._most_zero_seconds:
                self.zeros_explained = True
                return silence()
        if not self._clipping_told and self._should_tell_of_clipping(samples, seconds):
            self._clipping_told = True
            return CLIPPING
        return None

    def _should_tell_of_clipping(self, samples: Samples, seconds: float) -> bool:
        if np.count_nonzero(np.abs(samples) > _CLIPPED_LEVEL) > _CLIPPED_SHARE * len(samples):
            self._clipped_seconds += seconds
            self._seconds_since_clipped = 0
            return self._clipped_seconds > _ENDLESS_CLIPPING_SECONDS
        self._seconds_since_clipped += seconds
        if self._seconds_since_clipped < _PAUSE_SECONDS:
            return False
        was_more_than_a_knock = self._clipped_seconds > _KNOCK_SECONDS
        self._clipped_seconds = 0
        return was_more_than_a_knock
