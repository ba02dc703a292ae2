"""Reads a sound file as the microphone would have given it: mono, 16 kHz, a block at a time."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from voicehang.hearing.audio.pcm import RATE, Audio
from voicehang.protocol.lines import Message, MessageError

LONGEST_MINUTES = 10
_LOWEST_RATE = 2_000
_SIGNATURES = (b"RIFF", b"RIFX", b"RF64", b"riff", b"fLaC", b"FORM", b"OggS", b"ID3")
_BLOCK = 16_384
# A program that writes to a pipe cannot know the length, and puts a huge one in the header.
_UNKNOWN_LENGTH = 0x7F00_0000
_CUT_SHORT = Message("recording-cut-short")


class RecordingError(MessageError):
    """The file cannot be heard."""


class _File(io.FileIO):
    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        """Seek, and stay in place if that fails.

        A damaged header sends libsndfile anywhere, and an error raised here would only be printed.
        """
        with suppress(OSError):
            super().seek(offset, whence)
        return self.tell()


def read_recording(path: Path) -> Iterator[Audio]:
    """Yield the file's sound in blocks. Raises `RecordingError`.

    Of several channels, the loudest is taken: another may be dead, or in opposite phase.
    """
    try:
        if path.is_dir():
            raise RecordingError(Message("recording-folder"))
        if path.exists() and not path.is_file():
            raise RecordingError(Message("recording-not-a-file"))
        if not path.stat().st_size:
            raise RecordingError(Message("recording-empty"))
        yield from _read(path)
    except FileNotFoundError:
        raise RecordingError(Message("recording-missing")) from None
    except OSError as error:
        raise RecordingError(Message("recording-unreadable", reason=str(error.strerror))) from None
    except soundfile.SoundFileError:
        raise RecordingError(_CUT_SHORT) from None


def _read(path: Path) -> Iterator[Audio]:
    with _opened(path) as sound:
        channel, peak = _survey(sound)
        resampler = soxr.ResampleStream(sound.samplerate, RATE, 1, dtype="float32")
    with _opened(path) as sound:
        for block in _blocks(sound):
            yield resampler.resample_chunk(block[:, channel] / np.float32(max(peak, 1.0)))
    yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    with _File(path) as file:
        if not file.read(4).startswith(_SIGNATURES):
            raise RecordingError(Message("recording-unknown-format"))
        file.seek(0)
        file.name = ""  # or soundfile would go by its ending, and not by its contents
        with soundfile.SoundFile(file) as sound:
            # Otherwise it seeks after each read, which fails in a FLAC of unstated length.
            sound.seekable = lambda: False
            yield sound


def _survey(sound: Any) -> tuple[int, float]:
    """Check the whole file before any of it is heard, and return its loudest channel and peak."""
    if sound.samplerate < _LOWEST_RATE:
        raise RecordingError(Message("recording-low-rate", rate=sound.samplerate))
    sizes = re.search(r"(?:data|SSND) : (\d+) \(should be (\d+)\)", sound.extra_info)
    if sizes and int(sizes[2]) + 1 < int(sizes[1]) < _UNKNOWN_LENGTH:
        raise RecordingError(_CUT_SHORT)
    energy = np.zeros(sound.channels)
    peak = 0.0
    count = 0
    for block in _blocks(sound):
        energy += block.var(axis=0, dtype=np.float64) * len(block)
        peak = max(peak, float(np.abs(block).max()))
        count += len(block)
        if count > LONGEST_MINUTES * 60 * sound.samplerate:
            raise RecordingError(Message("recording-too-long", minutes=LONGEST_MINUTES))
    if not count:
        raise RecordingError(Message("recording-no-sound"))
    if count < sound.frames < _UNKNOWN_LENGTH and sound.format == "FLAC":
        raise RecordingError(_CUT_SHORT)
    return int(energy.argmax()), peak


def _blocks(sound: Any) -> Iterator[Audio]:
    while len(block := sound.read(_BLOCK, dtype="float32", always_2d=True)):
        yield np.nan_to_num(block, posinf=0, neginf=0)
