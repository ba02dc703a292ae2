"""A sound file as the microphone would have given it: mono, 16 kHz, a block at a time."""

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from voicehang.hearing.recogniser import RATE, Audio

with warnings.catch_warnings():
    warnings.simplefilter("ignore", DeprecationWarning)  # it imports aifc and audioop
    import speech_recognition

LONGEST_MINUTES = 10
_LOWEST_RATE = 2_000
_SIGNATURES = (b"RIFF", b"RIFX", b"RF64", b"riff", b"fLaC", b"FORM", b"OggS", b"ID3")
_BLOCK = 16_384
_FULL_SCALE = 2**31
# A program that writes to a pipe cannot know the length, and puts a huge one in the header.
_UNKNOWN_LENGTH = 0x7F00_0000
_CUT_SHORT = "The recording is cut short or damaged. Copy or record it again."


class RecordingError(Exception):
    """The file cannot be heard. The message is a sentence for the user."""


def read_recording(path: Path) -> Iterator[Audio]:
    """Of several channels, the loudest is heard: another may be dead, or in opposite phase."""
    try:
        if path.is_dir():
            raise RecordingError("This is a folder. Name the recordings in it.")
        if path.exists() and not path.is_file():
            raise RecordingError("This is a pipe or a device. Save the recording as a file first.")
        if not path.stat().st_size:
            raise RecordingError("The file is empty. Give a WAV, FLAC or AIFF recording.")
        yield from _read(path)
    except FileNotFoundError:
        raise RecordingError("There is no such file. Check its name.") from None
    except OSError as error:
        raise RecordingError(f"The file cannot be read: {error.strerror}.") from None
    except soundfile.SoundFileError:
        raise RecordingError(_CUT_SHORT) from None


def _read(path: Path) -> Iterator[Audio]:
    with _opened(path) as sound:
        channel, peak = _survey(sound)
        resampler = soxr.ResampleStream(sound.samplerate, RATE, 1, dtype="float32")
        # SpeechRecognition reads plain PCM. It clips stereo, and knows no floats or newer WAV.
        plain = (sound.format, sound.channels, sound.endian) == ("WAV", 1, "FILE")
        plain = plain and sound.subtype in ("PCM_16", "PCM_24", "PCM_32")
    for block in _plain_pcm(path) if plain else _any_format(path, channel, peak):
        yield resampler.resample_chunk(block)
    yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    with path.open("rb") as file:
        if not file.read(4).startswith(_SIGNATURES):
            raise RecordingError("This is not a WAV, FLAC or AIFF recording. Convert it to one.")
    # Given a descriptor, libsndfile goes by the contents alone. On Windows it cannot use one.
    with soundfile.SoundFile(path if os.name == "nt" else os.open(path, os.O_RDONLY)) as sound:
        # Otherwise it seeks after each read, which fails in a FLAC of unstated length.
        sound.seekable = lambda: False
        yield sound


def _survey(sound: Any) -> tuple[int, float]:
    """Check the whole file before any of it is believed. Gives the loudest channel and the peak."""
    if sound.samplerate < _LOWEST_RATE:
        raise RecordingError(f"At {sound.samplerate} samples a second it cannot hold speech.")
    sizes = re.search(r"(?:data|SSND) : (\d+) \(should be (\d+)\)", sound.extra_info)
    if sizes and int(sizes[2]) + 1 < int(sizes[1]) < _UNKNOWN_LENGTH:
        raise RecordingError(_CUT_SHORT)
    energy, peak, count = np.zeros(sound.channels), 0.0, 0
    for block in _blocks(sound):
        energy += block.var(axis=0, dtype=np.float64) * len(block)
        peak = max(peak, float(np.abs(block).max()))
        count += len(block)
        if count > LONGEST_MINUTES * 60 * sound.samplerate:
            raise RecordingError(
                f"The recording is longer than the limit of {LONGEST_MINUTES} minutes."
                " Cut out the part to be heard."
            )
    if not count:
        raise RecordingError("The recording holds no sound. Record it again.")
    if count < sound.frames < _UNKNOWN_LENGTH and sound.format == "FLAC":
        raise RecordingError(_CUT_SHORT)
    return int(energy.argmax()), peak


def _blocks(sound: Any) -> Iterator[Audio]:
    while len(block := sound.read(_BLOCK, dtype="float32", always_2d=True)):
        yield np.nan_to_num(block, posinf=0, neginf=0)


def _plain_pcm(path: Path) -> Iterator[Audio]:
    with ExitStack() as stack:
        try:
            source = stack.enter_context(speech_recognition.AudioFile(str(path)))
        except (ValueError, OSError, RuntimeError, AssertionError):
            source = None
        if source is None or not source.FRAME_COUNT:  # a header that only libsndfile forgives
            yield from _any_format(path, 0, 1.0)
            return
        while raw := source.stream.read(_BLOCK):
            whole = raw[: len(raw) - len(raw) % source.SAMPLE_WIDTH]
            data = speech_recognition.AudioData(whole, source.SAMPLE_RATE, source.SAMPLE_WIDTH)
            samples = np.frombuffer(data.get_raw_data(convert_width=4), "<i4")
            yield (samples / _FULL_SCALE).astype(np.float32)


def _any_format(path: Path, channel: int, peak: float) -> Iterator[Audio]:
    with _opened(path) as sound:
        for block in _blocks(sound):
            yield block[:, channel] / np.float32(max(peak, 1.0))
