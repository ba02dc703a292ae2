"""The two logistic regressions. `python -m scripts.decision` fits them."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from voicehang.hearing.decision.features import Features

WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True)
class Regression:
    bias: float
    weights: Mapping[str, float]

    def probability(self, features: Features) -> float:
        return 1 / (1 + math.exp(-self.bias - sum(self._terms(features).values())))

    def weightiest(self, features: Features) -> str:
        """Return the name of the feature that lowers the probability most."""
        terms = self._terms(features)
        return min(terms, key=terms.__getitem__)

    def _terms(self, features: Features) -> Features:
        return {name: self.weights[name] * value for name, value in features.items()}


class Models(NamedTuple):
    addressee: Regression  # did the player say it to the game?
    reading: Regression  # if so, is the likeliest intent what they said?


@cache
def fitted() -> Models:
    stored = json.loads(WEIGHTS.read_bytes())
    return Models(*(Regression(**stored[name]) for name in Models._fields))
