"""The weights that a training run starts from."""

from pathlib import Path

import numpy as np

Arrays = dict[str, np.ndarray]

# Each output layer, and the array in a weights file that names its rows.
OUTPUT_NAMES = {"classes": "names", "letters": "symbols"}


def load(path: Path) -> Arrays:
    with np.load(path) as stored:
        return dict(stored)


def with_change(weights: Arrays, before: Arrays, after: Arrays) -> Arrays:
    """Return the weights with the change from `before` to `after` added, and `after`'s classes.

    This is task arithmetic. It carries what an earlier model learned of Spanish over to a later
    English one, which has met more real voices.
    """
    changed = dict(weights)
    for name in before.keys() & after.keys():
        if name == "names" or name.startswith("classes"):
            changed[name] = after[name]
        elif after[name].dtype == np.float16:
            changed[name] = weights[name] + (after[name] - before[name])
    return changed


def matched_by_name(earlier: Arrays, fresh: Arrays, names: dict[str, list[str]]) -> Arrays:
    """Return earlier weights, with the rows of each output layer in the order of today's names.

    An output that the earlier weights lack keeps its `fresh` row.
    """
    matched = dict(earlier)
    for layer, stored_as in OUTPUT_NAMES.items():
        if stored_as not in earlier:
            continue
        rows = {name: row for row, name in enumerate(earlier[stored_as].tolist())}
        for key in (f"{layer}.weight", f"{layer}.bias"):
            matched[key] = fresh[key].copy()
            for row, name in enumerate(names[stored_as]):
                if name in rows:
                    matched[key][row] = earlier[key][rows[name]]
    return matched
