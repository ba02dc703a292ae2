"""Refit the two models by which hearing decides.

    python -m scripts.decision RECORDINGS [--sittings N]

It plays simulated sittings with the present models, and fits new ones to what was really said. The
sittings depend a little on the models that play them, so after a large change run it twice.
"""

import argparse
import dataclasses
import json
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from scripts.decision.regression import fit
from scripts.decision.sittings import Observation, observe_sitting
from voicehang.hearing.decision.features import addressee_features, reading_features
from voicehang.hearing.decision.models import WEIGHTS, Models

FORMAT = 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--sittings", type=int, default=110)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        sittings = pool.map(partial(observe_sitting, options.recordings), range(options.sittings))
        refit([observation for sitting in sittings for observation in sitting])


def refit(observations: Sequence[Observation]) -> None:
    """Fit both models, and write their weights."""
    addressee = []
    reading = []
    for decision, meant, weight in observations:
        measured = decision.scores, decision.expectation, decision.evidence
        if not decision.scores.has_words:
            continue
        if not decision.evidence.has_attention:  # which settles it
            addressee.append((addressee_features(*measured), meant is not None, weight))
        if meant is not None and decision.scores.taken(decision.expectation):
            is_right = decision.scores.likeliest(decision.expectation) == meant
            reading.append((reading_features(*measured), is_right, 1.0))
    print(f"{len(addressee)} utterances, of which {len(reading)} were said to the game")
    models = Models(fit(addressee), fit(reading))
    stored = {name: dataclasses.asdict(model) for name, model in models._asdict().items()}
    WEIGHTS.write_text(json.dumps({"format": FORMAT, **stored}, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
