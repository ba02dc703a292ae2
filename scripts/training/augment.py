"""Data augmentation: other voices, rooms and microphones for a clip, and synthetic noises."""

import numpy as np
import soxr
from scipy import fft, signal

RATE = 16000
Rng = np.random.Generator

_STFT = signal.ShortTimeFFT(signal.windows.hann(512, sym=False), 192, RATE)
_QUEFRENCIES = 26  # fewer than the samples in one period of the highest voice


def rms(audio: np.ndarray) -> float:
    return float(np.sqrt(np.mean(audio**2))) + 1e-9


def speed_perturbed(audio: np.ndarray, ratio: float) -> np.ndarray:
    """Resample, so that pitch, formants and speed are all raised by `ratio`."""
    return soxr.resample(audio, RATE * ratio, RATE, quality="LQ")


def time_stretched(audio: np.ndarray, early: float, late: float) -> np.ndarray:
    """Lengthen the audio at the same pitch, by WSOLA.

    The factor goes from `early` at the start to `late` from the middle on.
    """
    size = 480  # samples in each piece
    hop = size // 2
    reach = 100  # how far a piece may move to match the one before
    padded = np.pad(audio, (hop + reach, 3 * size))
    window = np.hanning(size).astype(np.float32)
    starts = [reach]
    at = 0.0
    while at < len(audio):
        at += hop / (early + (late - early) * min(2 * at / len(audio), 1))
        follows = padded[starts[-1] + hop :][:size]
        choices = padded[int(at) : int(at) + size + 2 * reach]
        starts.append(int(at) + int(np.correlate(choices, follows).argmax()))
    out = np.zeros(hop * len(starts) + size, np.float32)
    for number, start in enumerate(starts):
        out[number * hop :][:size] += padded[start : start + size] * window
    return out[hop:-size]


def without_glide(audio: np.ndarray, has_consonant: bool, rng: Rng) -> np.ndarray:
    """Give A, J, K or O one steady vowel, as in Scotland, India and the north of England."""
    start = 0 if has_consonant else int(len(audio) * rng.uniform(0.1, 0.35))
    kept = audio[start : int(len(audio) * rng.uniform(0.62, 0.8))]
    return time_stretched(kept, 1.0 if has_consonant else 1.8, rng.uniform(1.6, 2.4))


def faded(audio: np.ndarray, start: int, end: int) -> np.ndarray:
    """Fade in over `start` samples, and out over `end` samples."""
    at = np.arange(len(audio), dtype=np.float32)
    return audio * np.minimum(1, np.minimum((at + 1) / start, (len(audio) - at) / end))


def random_pitch(rng: Rng) -> float:
    """Return a factor by which to raise a voice. A third of the time it is towards a child's."""
    return rng.uniform(1.14, 1.68) if rng.random() < 0.36 else rng.uniform(0.85, 1.14)


def perturbed_voice(audio: np.ndarray, cut: bool, ratio: float, rng: Rng) -> np.ndarray:
    """Raise the voice by `ratio` and change its tempo at random, as if someone else had spoken.

    A letter that was `cut` from running speech is short and ends abruptly, so it is drawn out and
    faded to be like one said alone.
    """
    audio = speed_perturbed(audio, ratio)
    if cut and len(audio) < 8000 and rng.random() < 0.75:
        audio = time_stretched(audio, ratio * rng.uniform(0.95, 1.3), ratio * rng.uniform(1.1, 2.1))
    elif rng.random() < (0.7 if ratio > 1.2 else 0.4):
        audio = time_stretched(audio, ratio * rng.uniform(0.8, 1.2), ratio * rng.uniform(0.7, 1.35))
    audio = faded(audio, int(rng.integers(30, 200)), int(rng.integers(100, 1600 if cut else 400)))
    return with_timbre(audio, ratio, rng)


def with_timbre(audio: np.ndarray, ratio: float, rng: Rng) -> np.ndarray:
    """At times, make speech that was raised by `ratio` a whisper, or more like a real child's.

    Resampling raises the formants as much as the pitch, but a child's formants rise less.
    """
    draw = rng.random()
    if len(audio) < _STFT.m_num:
        return audio
    if draw < 0.03:
        return whispered(audio, rng)
    if draw < 0.45 and ratio > 1.25:
        return formants_shifted(audio, ratio ** -rng.uniform(0.2, 0.6))
    return audio


def _envelope(spectra: np.ndarray) -> np.ndarray:
    """Return the log spectral envelope of each frame, by cepstral smoothing."""
    cepstra = fft.irfft(np.log(np.abs(spectra) + 1e-4), axis=0)
    cepstra[_QUEFRENCIES : 1 - _QUEFRENCIES] = 0
    return fft.rfft(cepstra, axis=0).real


def formants_shifted(audio: np.ndarray, factor: float) -> np.ndarray:
    """Move the formants by `factor`, and keep the pitch."""
    spectra = _STFT.stft(audio)
    envelope = _envelope(spectra)
    bins = np.minimum(np.arange(len(envelope)) / factor, len(envelope) - 1).round().astype(int)
    shifted = spectra * np.exp((envelope[bins] - envelope).clip(-3, 3))
    return _STFT.istft(shifted, k1=len(audio)).astype(np.float32)


def whispered(audio: np.ndarray, rng: Rng) -> np.ndarray:
    """Put noise in place of the voice, with little of it below 500 Hz."""
    envelope = np.exp(_envelope(_STFT.stft(audio))) * np.minimum(_STFT.f / 700, 1)[:, None] ** 2
    breath = _STFT.stft(rng.standard_normal(len(audio)))
    return _STFT.istft(breath * envelope, k1=len(audio)).astype(np.float32)


def at_pace(letter: np.ndarray, seconds: float, rng: Rng) -> np.ndarray:
    """Return a letter as it is said in a run: about so long, of even loudness, with no tail."""
    level = np.sqrt(np.convolve(letter**2, np.ones(160, np.float32) / 160, "same"))
    loud = np.flatnonzero(level >= level.max() / 30)
    letter = letter[max(loud[0] - 480, 0) : loud[-1] + 160]
    factor = float(np.clip(seconds * rng.uniform(0.8, 1.25) * RATE / len(letter), 0.4, 1.8))
    letter = time_stretched(letter, factor**0.6, factor**1.1)  # pace changes consonants least
    return faded(letter, 80, 320) * np.float32(rng.uniform(0.07, 0.14) / rms(letter))


def followed_by(first: np.ndarray, second: np.ndarray, gap: float) -> np.ndarray:
    """Join two sounds, with so many seconds between them. A negative gap overlaps them."""
    start = max(len(first) + int(gap * RATE), 0) if len(first) else 0
    both = np.pad(first, (0, max(start + len(second) - len(first), 0)))
    both[start : start + len(second)] += second
    return both


def start_of(audio: np.ndarray, rng: Rng) -> np.ndarray:
    """Return what a speaker gets out before breaking off."""
    length = min(rng.uniform(0.1, 0.36) * RATE, len(audio) * rng.uniform(0.4, 0.65))
    return faded(audio[: int(length)], 30, int(rng.integers(30, 400)))


def stammered(audio: np.ndarray, rng: Rng) -> np.ndarray:
    """Repeat the start, put a block inside, or draw the sound out."""
    start = start_of(audio, rng)
    gap = np.zeros(int(rng.uniform(0.06, 0.46) * RATE), np.float32)
    kind = rng.random()
    if kind < 0.55:
        repeats = [start, gap] * rng.choice([1, 1, 2, 2, 3])
        return np.concatenate([*repeats, audio])
    if kind < 0.8:
        return np.concatenate([start, gap, faded(audio[len(start) :], 100, 1)])
    return time_stretched(audio, rng.uniform(1.6, 3), rng.uniform(1, 2.4))


def hummed(audio: np.ndarray, rng: Rng) -> np.ndarray:
    """Make a real voice's "mmm" from the end of its M or N."""
    nasal = audio[int(len(audio) * rng.uniform(0.62, 0.75)) :]
    factor = rng.uniform(0.25, 0.6) * RATE / len(nasal)
    return faded(time_stretched(nasal, factor, factor), 500, 900)


def coloured_noise(length: int, rng: Rng) -> np.ndarray:
    """Return noise with a random spectral slope, from white to brown."""
    size = fft.next_fast_len(length, real=True)
    spectrum = fft.rfft(rng.standard_normal(size, np.float32))
    hertz = np.maximum(fft.rfftfreq(size, 1 / RATE), 60).astype(np.float32)
    return fft.irfft(spectrum * hertz ** -max(rng.uniform(-0.25, 1), 0), size)[:length]


def in_real_room(audio: np.ndarray, response: np.ndarray, rng: Rng) -> np.ndarray:
    """Convolve with a measured impulse response, whose tail is up to 20 dB weaker."""
    response = response[max(int(np.abs(response).argmax()) - 16, 0) :].astype(np.float32)
    response[64:] *= 10 ** (rng.uniform(-20, 0) / 20)
    return signal.fftconvolve(audio, response[: len(audio)])[: len(audio)]


def in_synthetic_room(audio: np.ndarray, rng: Rng) -> np.ndarray:
    """Convolve with an impulse response of decaying noise, with a random reverberation time."""
    seconds = rng.uniform(0.15, 0.9)
    at = np.arange(int(seconds * RATE * 0.7), dtype=np.float32) / RATE
    tail = rng.standard_normal(len(at), np.float32) * np.exp(-6.9 * at / seconds)
    if rng.random() < 0.6:
        tail = signal.lfilter([1], [1, -rng.uniform(0, 0.7)], tail).astype(np.float32)
    tail[: rng.integers(16, 300)] = 0
    response = tail / np.linalg.norm(tail) * 10 ** (rng.uniform(-12, 8) / 20)
    response[0] = 1
    return signal.fftconvolve(audio, response)[: len(audio)]


def through_microphone(audio: np.ndarray, rng: Rng) -> np.ndarray:
    """Apply a random frequency response, and at times a low-pass, a high-pass or clipping."""
    size = fft.next_fast_len(len(audio), real=True)
    hertz = fft.rfftfreq(size, 1 / RATE)
    gain = 10 ** (np.interp(hertz, [0, 200, 500, 1e3, 2e3, 4e3, 8e3], rng.normal(0, 4, 7)) / 20)
    if rng.random() < 0.25:
        top = rng.choice([3400, 3800, 3900, 3900, 5300, 7000])
        gain *= np.clip((top + 100 - hertz) / 200, 0, 1)
    if rng.random() < 0.25:
        gain /= np.sqrt(1 + (rng.uniform(80, 350) / (hertz + 1)) ** 6)
    audio = fft.irfft(fft.rfft(audio, size) * gain.astype(np.float32), size)[: len(audio)]
    if rng.random() < 0.05:
        limit = np.abs(audio).max() * rng.uniform(0.2, 0.7)
        audio = np.clip(audio, -limit, limit)
    return audio


def synthetic_noise(rng: Rng) -> np.ndarray:
    """Return clicks, coughs and breaths, or a few notes of music."""
    out = np.zeros(int(rng.uniform(0.3, 1.4) * RATE), np.float32)
    make = (_click, _cough, _note, _note)[rng.integers(4)]
    for number in range(rng.integers(1, 6)):
        start = rng.integers(len(out) - 2000) if number else 0
        sound = make(np.arange(len(out) - start) / RATE, rng)
        out[start:] += sound / np.abs(sound).max() * rng.uniform(0.3, 1)
    return out


def _resonant(sound: np.ndarray, hertz: float, width: float) -> np.ndarray:
    return signal.lfilter(*signal.iirpeak(hertz, hertz / width, RATE), sound)


def _click(times: np.ndarray, rng: Rng) -> np.ndarray:
    burst = coloured_noise(len(times), rng) * np.exp(-times / rng.uniform(0.002, 0.04))
    return _resonant(burst, rng.uniform(150, 5000), rng.uniform(50, 2000))


def _cough(times: np.ndarray, rng: Rng) -> np.ndarray:
    air = rng.standard_normal(len(times))
    air += rng.uniform(0, 1) * signal.sawtooth(
        2 * np.pi * rng.uniform(120, 400) * times * (1 - times / 3)
    )
    air *= np.minimum(times / rng.choice([0.005, 0.02, 0.2]), 1) * np.exp(
        -times / rng.uniform(0.04, 0.2)
    )
    bands = ((300, 900), (1000, 2000), (2200, 4500))
    formants = [_resonant(air, rng.uniform(*band), rng.uniform(150, 600)) for band in bands]
    return np.sum(formants, axis=0)


def _note(times: np.ndarray, rng: Rng) -> np.ndarray:
    pitch = 110 * 2 ** (rng.integers(40) / 12)
    phase = 2 * np.pi * pitch * times + rng.choice([0, 0, 1.5]) * np.sin(2 * np.pi * 5.5 * times)
    partials = range(1, min(int(rng.integers(2, 14)), int(7500 / pitch)))
    phase = phase.astype(np.float32)
    tone = sum(np.sin(n * phase) * rng.uniform(0.2, 1) / n for n in partials)
    return tone * np.exp(-times / rng.uniform(0.1, 2))
