"""How much a player's samples help, on AN4 speakers that were not trained on.

python -m scripts.benchmarks.hearing.samples RECORDINGS

A speaker's `cut` letters are the samples. The test is the same letters from other places in
that speaker's spelled strings.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from scipy import signal

from scripts.rig.expectations import expecting
from scripts.rig.recordings import recordings
from scripts.training import augment
from scripts.training.real_clips import real_clips
from voicehang.hearing.decision.policy import decide
from voicehang.hearing.recognisers.whisper import files
from voicehang.hearing.recognisers.whisper.recogniser import WhisperRecogniser
from voicehang.language.loading import load_language

VOICES = {"as recorded": 1.0, "raised by 55%": 1.55}

Samples = dict[str, dict[str, np.ndarray]]  # by speaker, then by letter
Tests = dict[str, list[tuple[str, np.ndarray]]]


def same_recording(one: np.ndarray, other: np.ndarray) -> bool:
    """Return whether two clips were cut from the same place, by their cross-correlation."""
    best = np.abs(signal.correlate(one, other)).max()
    return best > 0.93 * np.linalg.norm(one) * np.linalg.norm(other)


def read(folder: Path) -> tuple[Samples, Tests]:
    """Return each speaker's first clip of each letter as a sample, and the others as tests."""
    samples: Samples = defaultdict(dict)
    tests: Tests = defaultdict(list)
    held_out = [
        recording
        for recording in recordings(folder, None, "cut", "spelled")
        if recording.side != "train" and recording.source == "an4"
    ]
    for clip in real_clips(sorted(held_out, key=lambda recording: recording.kind)):
        if len(clip.text) != 1:
            continue
        piece = clip.samples.astype(np.float32) / 65536
        sample = samples[clip.speaker].setdefault(clip.text, piece)
        if not same_recording(piece, sample):
            tests[clip.speaker].append((clip.text, piece))
    return samples, tests


def outcomes(
    recogniser: WhisperRecogniser, profiles: Samples, tests: Tests, ratio: float
) -> Counter[str]:
    """Count the outcomes of the tests with these samples, with every voice raised by `ratio`."""

    def said(audio: np.ndarray) -> np.ndarray:
        return np.pad(augment.faded(augment.speed_perturbed(audio, ratio), 100, 300), (4800, 1600))

    counts = Counter[str]()
    for speaker, clips in tests.items():
        recogniser.personalise(
            {letter: [said(audio)] for letter, audio in profiles.get(speaker, {}).items()}
        )
        for letter, audio in clips:
            judgement = decide(recogniser.score(said(audio), expecting()), expecting()).judgement
            right = judgement.intent.value == letter
            counts["letters"] += 1
            counts["correct"] += right
            counts["true accepts"] += right and judgement.action == "accept"
            counts["false accepts"] += not right and judgement.action == "accept"
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    samples, tests = read(parser.parse_args().recordings)
    recogniser = WhisperRecogniser(files.install(lambda _: None), load_language())
    own = [samples[speaker] for speaker in tests]
    profiles = {
        "no samples": {},
        "own samples": samples,
        "another speaker's": dict(zip(tests, own[1:] + own[:1], strict=True)),
    }
    print(len(tests), "speakers")
    for voice, ratio in VOICES.items():
        for name, profile in profiles.items():
            print(f"{voice}, {name}:", dict(outcomes(recogniser, profile, tests, ratio)))


if __name__ == "__main__":
    main()
