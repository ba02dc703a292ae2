"""The speaker model, on real voices."""

import itertools

import numpy as np

from scripts.rig.rooms import gain, silence
from scripts.rig.voices import hum, trimmed
from tests.support.recordings import clips, needs_recordings
from voicehang.hearing.audio.recordings import read_recording
from voicehang.hearing.speakers.encoder import embed


def test_loudness_makes_no_difference_and_silence_does_no_harm():
    assert embed(hum()) @ embed(gain(hum(), -30)) > 0.999
    assert np.isfinite(embed(silence(0.1))).all()


@needs_recordings
def test_two_letters_by_one_person_are_nearly_always_closer_than_two_peoples():
    letters = [clip for clip in clips("letter") if clip.label in "afkos"][:60]
    vectors = [
        (clip.speaker, embed(trimmed(np.concatenate(list(read_recording(clip.path))), 25)))
        for clip in letters
    ]
    same, different = [], []
    for (one, first), (other, second) in itertools.combinations(vectors, 2):
        (same if one == other else different).append(first @ second)
    assert np.mean(np.greater.outer(same, different)) > 0.85
