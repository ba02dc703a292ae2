"""Logistic regression in which no weight may be above 0."""

from collections.abc import Sequence

import numpy as np

from voicehang.hearing.decision.features import Features
from voicehang.hearing.decision.models import Regression

# The mean and the standard deviation of a weight, before any example is seen. Many features rise
# and fall together, and this shares the weight out among them.
_USUAL = -1.0
_SPREAD = 1.5
_SWEEPS = 3000


def fit(examples: Sequence[tuple[Features, bool, float]]) -> Regression:
    """Return the likeliest model, by coordinate descent. An example has a truth and an importance.

    The signs are fixed so that a chance pattern in the sittings cannot make, say, a louder talker
    count in an utterance's favour.
    """
    rows, truths, importances = zip(*examples, strict=True)
    names = list(rows[0])
    columns = np.array([[1.0, *map(row.__getitem__, names)] for row in rows]).T
    truth = np.array(truths, float)
    importance = np.array(importances)
    weights = np.zeros(len(columns))
    log_odds = np.zeros(len(truth))
    for _ in range(_SWEEPS):
        for number, column in enumerate(columns):
            is_bias = number == 0
            precision = 0.0 if is_bias else _SPREAD**-2
            errors = 1 / (1 + np.exp(-log_odds)) - truth
            slope = column @ (importance * errors) + precision * (weights[number] - _USUAL)
            most_curvature = column @ (importance * column) / 4 + precision
            moved = weights[number] - slope / most_curvature
            moved = moved if is_bias else min(moved, 0.0)
            log_odds += (moved - weights[number]) * column
            weights[number] = moved
    bias, *rest = weights.round(2).tolist()
    return Regression(bias, dict(zip(names, rest, strict=True)))
