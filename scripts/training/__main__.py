"""Rebuild the spotter's weights.

    python -m scripts.training WORK RECORDINGS [--language en|es] [--start-from WEIGHTS]

WORK keeps each finished part, so an interrupted run resumes. docs/training.md says what it needs.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from scripts.rig import kokoro
from scripts.training import starting_weights
from scripts.training.recipe import load_recipe
from scripts.training.synthesise import synthesise
from voicehang.hearing.recognisers.whisper.files import tuning


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("work", type=Path)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--language", default="en")
    parser.add_argument("--start-from", type=Path, help="weights to train on from")
    parser.add_argument(
        "--with-change", type=Path, nargs=2, metavar=("BEFORE", "AFTER"), help="to add to them"
    )
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    code = options.language
    work = options.work / code
    out = options.out or tuning(code)
    start = starting_weights.load(options.start_from) if options.start_from else {}
    if options.with_change:
        start = starting_weights.with_change(
            start, *map(starting_weights.load, options.with_change)
        )
    work.mkdir(parents=True, exist_ok=True)
    kokoro.voices(options.work)  # fetched once, before the workers need them
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(partial(synthesise, code, work), load_recipe(code).voices))

    # Imported after the pool has ended, since PyTorch's threads do not survive a fork.
    from scripts.training.train import train

    train(load_recipe(code), work, options.recordings, start, out)


if __name__ == "__main__":
    main()
