import itertools
import subprocess
import sys
import typing
from pathlib import Path

import numpy as np
import soundfile

from voicehang.devices.audio.clips import tone
from voicehang.protocol.lines import ToneName

NAMES = typing.get_args(ToneName)


def test_the_script_makes_the_tones_that_ship(tmp_path):
    script = Path(__file__).parents[3] / "scripts/data/tones.py"
    subprocess.run([sys.executable, script, tmp_path], check=True)
    for name in NAMES:
        made, _ = soundfile.read(tmp_path / f"{name}.wav", dtype="int16")
        np.testing.assert_allclose(made, tone(name).frames, atol=1)


def test_tones_are_short_and_do_not_click():
    for name in NAMES:
        clip = tone(name)
        assert len(clip.frames) / clip.rate < (0.1 if name == "turn" else 0.7)
        assert np.abs(clip.frames[[0, -1]]).max() < 50


def test_no_two_tones_are_alike():
    spectra = [np.abs(np.fft.rfft(tone(name).frames, 16384)) for name in NAMES]
    for first, second in itertools.combinations(spectra, 2):
        assert np.corrcoef(first, second)[0, 1] < 0.6
