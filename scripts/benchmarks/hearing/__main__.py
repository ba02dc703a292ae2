"""Accuracy, reply time, processor and memory of hearing, against the usual Python stack.

    python -m scripts.benchmarks.hearing RECORDINGS [--side tune|test] [--only PART...]

RECORDINGS is a folder with a manifest.tsv. Only speakers that the weights never saw are used:
those of `tune` while working, and those of `test` for the figures. Speed needs PulseAudio and
aplay, and an idle machine.
"""

import argparse
from pathlib import Path

from scripts.benchmarks.hearing import (
    accuracy,
    constants,
    conversations,
    learning,
    pupil,
    room,
    rounds,
    speed,
    spelling,
)
from scripts.rig.recordings import recordings
from voicehang.hearing.recognisers.whisper import files
from voicehang.hearing.recognisers.whisper.recogniser import WhisperRecogniser

HEARING = {
    "accuracy": accuracy.report,
    "degraded": accuracy.report_degraded,
    "room": room.report,
    "conversations": conversations.report,
    "rounds": rounds.report,
    "learning": learning.report,
    "pupil": pupil.report,
    "first-rounds": rounds.report_first_rounds,
}
PARTS = ["speed", *HEARING, "spelling", "spanish", "baselines", "constants"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--side", choices=["tune", "test"], default="tune")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    options = parser.parse_args()
    if not (options.recordings / "manifest.tsv").is_file():
        parser.error(f"there is no manifest.tsv in {options.recordings}")
    clips = recordings(options.recordings, options.side)
    model = files.install(lambda _: None)
    if "speed" in options.only:
        speed.report(clips)
    recogniser = WhisperRecogniser(model, accuracy.LANGUAGE)
    for name, report in HEARING.items():
        if name in options.only:
            report(clips, recogniser)
    if "spelling" in options.only:
        spelling.report(clips, model, recogniser)
    if "spanish" in options.only:
        accuracy.report_spanish(clips, model)
    if "baselines" in options.only:
        accuracy.report_baselines(clips, model)
    if "constants" in options.only:
        constants.report()


if __name__ == "__main__":
    main()
