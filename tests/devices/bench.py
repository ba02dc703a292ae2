"""Ways to watch the sound devices, to break them, and to judge what they played."""

import contextlib
import io
import itertools
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import soundfile
import soxr

from scripts.rig.soundcard import RATE
from tests.support.wording import english
from voicehang.protocol.events import Notice, Offered, Reached
from voicehang.protocol.lines import Message

PATIENCE = 60
FAST = 350  # words a minute, to keep whole games short


def until(condition, what=""):
    """Wait for the condition to hold, and return its value."""
    deadline = time.monotonic() + PATIENCE
    while True:
        before = time.thread_time()
        if result := condition():
            return result
        assert time.monotonic() < deadline, f"never happened: {what or condition}"
        time.sleep(0.01 + 2 * (time.thread_time() - before))  # searching a recording is costly


def words(name, **values):
    """Return the text of this message about sound."""
    return english(Message(f"sound-{name}", system=sys.platform, **values))


class Inbox(list):
    """The events that a device has posted."""

    _marks = itertools.count(1)

    def told(self, part):
        return [
            english(e.message)
            for e in self
            if isinstance(e, Notice) and e.part == part and e.message
        ]

    def working(self, part):
        states = [e.working for e in self if isinstance(e, Notice) and e.part == part]
        return next((state for state in reversed(states) if state is not None), None)

    def offered(self, setting):
        offers = [e for e in self if isinstance(e, Offered) and e.setting == setting]
        return {value: english(name) for value, name in offers[-1].options} if offers else {}

    def wait_for(self, part, working):
        until(lambda: self.working(part) is working, f"{part} working={working}")

    def drain(self, output):
        """Wait until all that is queued has been played."""
        output.mark(number := next(self._marks))
        until(lambda: Reached(number) in self, "the mark")


class Tape(list):
    """Blocks of sound with their times, from `feed` or `played`."""

    def __call__(self, audio, at):
        self.append((audio, at))

    def samples(self):
        return np.concatenate([np.zeros(0, np.float32), *(audio for audio, _ in list(self))])

    def wait(self, seconds):
        end = len(self.samples()) + seconds * RATE
        until(lambda: len(self.samples()) >= end, "more sound")


def children(name="", parent=None):
    """Return the running sound and speech processes, or only those of this module."""
    found = []
    for process in psutil.Process(parent).children():
        with contextlib.suppress(psutil.Error):
            if f".children.{name}" in " ".join(process.cmdline()):
                found.append(process)
    return found


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def on_path(monkeypatch, folder, **modules):
    """Put these modules first on the path of every process that is started from now on."""
    folder.mkdir(exist_ok=True)
    for name, source in modules.items():
        (folder / f"{name}.py").write_text(source)
    path = filter(None, [str(folder), os.environ.get("PYTHONPATH")])
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(path))


def uninstall(monkeypatch, folder, name):
    on_path(monkeypatch, folder, **{name: f"raise ModuleNotFoundError(name={name!r})"})


def espeak_with_only(monkeypatch, folder, *languages):
    """Leave espeak-ng only these voices and no variants. Return the path of its full data."""
    banner = subprocess.check_output(["espeak-ng", "--version"], text=True)
    whole = Path(banner.partition("Data at:")[2].strip())
    data = folder / "espeak-ng-data"
    (data / "lang/gmw").mkdir(parents=True)
    for file in filter(Path.is_file, whole.iterdir()):
        (data / file.name).symlink_to(file)
    for language in languages:
        (data / "lang/gmw" / language).write_bytes((whole / "lang/gmw" / language).read_bytes())
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(folder))
    return whole


def reference(text, voice="en-us+m3", rate=175):
    """Return the text as the espeak-ng program says it, with none of the game's code involved."""
    wave = subprocess.check_output(["espeak-ng", "--stdout", "-v", voice, "-s", str(rate), text])
    audio, native = soundfile.read(io.BytesIO(wave), dtype="float32")
    sound = np.flatnonzero(np.abs(audio) > 0.01)
    return soxr.resample(audio[sound[0] : sound[-1]], native, RATE)


def _spectrogram(samples):
    """Return the loudness in 16 bands, every 5 ms."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, 512)[::80] * np.hanning(512)
    edges = np.geomspace(6, 230, 17).astype(int)
    return np.add.reduceat(np.abs(np.fft.rfft(frames)) ** 2, edges, axis=1)[:, :-1] ** 0.25


def find(wanted, samples, start=0):
    """Return the first and last sample of the first whole occurrence of a piece of speech, or None.

    Pauses vary, and a busy machine leaves gaps, so each 75 ms may come a little late.
    """
    shape = _spectrogram(wanted)
    heard = _spectrogram(np.concatenate([np.zeros(800), samples[start:], np.zeros(len(wanted))]))
    pieces = np.array_split(shape, max(len(shape) // 15, 1))
    scores = [_correlation(piece, heard) for piece in pieces]
    for first in np.flatnonzero(scores[0] > 0.7):
        at = first
        correlations = []
        for piece, score in zip(pieces, scores, strict=True):
            near = score[max(at - 4, 0) : at + 24]
            if piece.mean() > 0.15 * shape.mean() and len(near):  # a pause matches nothing
                nearest = int((near - 0.002 * np.arange(len(near))).argmax())
                at = max(at - 4, 0) + nearest
                correlations.append(near[nearest])
            at += len(piece)
        if np.mean(correlations) > 0.93 and min(correlations) > 0.6:
            return max(start + first * 80 - 800, start), start + at * 80 - 800
    return None


def _correlation(piece, heard):
    windows = np.lib.stride_tricks.sliding_window_view(heard, piece.shape)[:, 0]
    centred = piece - piece.mean()
    spread = np.einsum("ijk,ijk->i", windows, windows) - windows.sum((1, 2)) ** 2 / piece.size
    scale = np.sqrt(np.maximum(spread, 1e-9)) * np.linalg.norm(centred) + 1e-9
    return np.einsum("ijk,jk->i", windows, centred) / scale


def pitch(samples):
    """Return the median pitch in hertz, measured with none of the game's code."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, 800)[::160]
    frames = frames[frames.std(axis=1) > 0.5 * samples.std()]
    correlation = np.fft.irfft(np.abs(np.fft.rfft(frames, 2048)) ** 2)
    lags = 40 + correlation[:, 40:280].argmax(axis=1)
    voiced = correlation[np.arange(len(lags)), lags] > 0.45 * correlation[:, 0]
    return RATE / np.median(lags[voiced])


def apart(first, second):
    """Return the difference in pitch as a share of the higher, which is the stricter reading."""
    low, high = sorted([pitch(first), pitch(second)])
    return (high - low) / high
