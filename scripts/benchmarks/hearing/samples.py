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

from scripts.rig.recordings import recordings
from scripts.training import augment
from scripts.training.real_clips import real_clips
from voicehang.dialogue.input.speech import expecting
from voicehang.hearing.decision.policy import decide
from voicehang.hearing.recognisers.whisper import files
from voicehang.hearing.recognisers.whisper.recogniser import WhisperRecogniser
from voicehang.language.loading import load_language

VOICES = {"as recorded": 1.0, "higher than any trained on": 1.55}

Samples = dict[str, dict[str, np.ndarray]]  # by speaker, then by letter
Tests = dict[str, list[tuple[str, np.ndarray]]]


def same_recording(one: np.ndarray, other: np.ndarray) -> bool:
    best = np.abs(signal.correlate(one, other)).max()
    return best > 0.93 * np.linalg.norm(one) * np.linalg.norm(other)


def read(folder: Path) -> tuple[Samples, Tests]:
    samples: Samples = defaultdict(dict)
    tests: Tests = defaultdict(list)
    unheard = [r for r in recordings(folder, None, "cut", "spelled") if r.side != "train"]
    for clip in real_clips(sorted(unheard, key=lambda recording: recording.kind)):
        own, piece = samples[clip.speaker], clip.samples.astype(np.float32) / 65536
        if len(clip.text) == 1 and not same_recording(piece, own.setdefault(clip.text, piece)):
            tests[clip.speaker].append((clip.text, piece))
    return samples, tests


def outcomes(
    recogniser: WhisperRecogniser, profiles: Samples, tests: Tests, ratio: float
) -> Counter[str]:
    def said(audio: np.ndarray) -> np.ndarray:
        return np.pad(augment.faded(augment.speed_perturbed(audio, ratio), 100, 300), (4800, 1600))

    counts = Counter[str]()
    for speaker, clips in tests.items():
        recogniser.personalise({k: [said(a)] for k, a in profiles.get(speaker, {}).items()})
        for letter, audio in clips:
            judgement = decide(recogniser.score(said(audio), expecting()), expecting())
            right = judgement.intent.value == letter
            counts["letters"] += 1
            counts["named rightly"] += right
            counts["acted on rightly"] += right and judgement.action == "accept"
            counts["acted on wrongly"] += not right and judgement.action == "accept"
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
