"""Changes the rate of a live stream, a millisecond or two behind it.

soxr's streams hold back 20 to 40 ms, which would be added to every reply.
"""

import math

import numpy as np

from voicehang.devices.audio.clips import Samples

_ZERO_CROSSINGS = 20  # of the filter, on each side
_BANDWIDTH = 0.94  # the share of the lower Nyquist frequency that is kept


class Resampler:
    """A polyphase windowed-sinc filter. Output sample n is the sound at time n / `target`."""

    def __init__(self, source: int, target: int) -> None:
        common = math.gcd(source, target)
        self._phases = target // common  # the places between two inputs where an output can fall
        self._step = source // common  # phases from one output to the next
        cutoff = _BANDWIDTH * min(1, target / source)
        reach = math.ceil(_ZERO_CROSSINGS / cutoff)
        offsets = np.arange(-reach, reach + 1) - np.arange(self._phases)[:, None] / self._phases
        filters = np.sinc(cutoff * offsets) * np.cos(np.pi * offsets / (2 * reach + 2)) ** 2
        self._filters = (filters / filters.sum(axis=1, keepdims=True)).astype(np.float32)
        self._pending = np.zeros(reach, np.float32)
        self._position = 0  # of the next output in `_pending`, in phases

    def convert(self, samples: Samples) -> Samples:
        """Take the next input, and return all the output that it completes."""
        pending = np.concatenate([self._pending, samples])
        taps = self._filters.shape[1]
        count = max(len(pending) - taps + 1, 0)
        # A view with one row for each place where the filter fits. There may be none.
        strides = (pending.itemsize, pending.itemsize)
        windows = np.ndarray((count, taps), np.float32, pending, strides=strides)
        positions = np.arange(self._position, count * self._phases, self._step)
        starts, phases = np.divmod(positions, self._phases)
        self._position += len(positions) * self._step - count * self._phases
        self._pending = pending[count:]
        converted: Samples = np.einsum("ij,ij->i", windows[starts], self._filters[phases])
        return converted
