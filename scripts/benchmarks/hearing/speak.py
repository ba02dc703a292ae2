"""Say each row of a wordings file once, into CLIPS/001.flac and so on. Existing clips are kept.

    python -m scripts.benchmarks.hearing.speak WORDINGS.tsv CLIPS

The Kokoro voices that no weights were learned from take turns.
"""

import argparse
import csv
from itertools import cycle
from pathlib import Path

import soundfile

from scripts.rig import kokoro


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("wordings", type=Path)
    parser.add_argument("clips", type=Path)
    options = parser.parse_args()
    with options.wordings.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    options.clips.mkdir(parents=True, exist_ok=True)
    for number, (row, name) in enumerate(zip(rows, cycle(kokoro.SET_ASIDE)), start=1):
        path = options.clips / f"{number:03}.flac"
        if not path.exists():
            sounds = kokoro.phonemes(row["phrase"], "en-gb" if name.startswith("b") else "en-us")
            audio = kokoro.say(sounds, kokoro.voices(options.clips)[name])
            soundfile.write(path, audio / max(1.0, abs(audio).max()), kokoro.RATE)


if __name__ == "__main__":
    main()
