"""The regression by which hearing's decision is fitted."""

import math
import random

import pytest

from scripts.decision.regression import fit


def test_it_finds_a_weight_that_is_there_and_gives_none_above_zero():
    rng = random.Random(0)
    examples = []
    for _ in range(1500):
        against, in_favour = rng.random(), rng.random()
        probability = 1 / (1 + math.exp(-(1 - 4 * against + in_favour)))
        examples.append(({"against": against, "for": in_favour}, rng.random() < probability, 1.0))
    assert fit(examples).weights == {"against": pytest.approx(-4, abs=0.6), "for": 0}
