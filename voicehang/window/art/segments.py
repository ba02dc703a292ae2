"""How six pieces are shared out among any number of lives."""

from collections.abc import Sequence


def shares(lives: int, misses: int, finest: Sequence[int]) -> list[float]:
    """How much of each piece, from 0 to 1, the misses have reached.

    With fewer lives than pieces a miss takes several pieces. With more, the pieces are cut into
    segments, each into at most its number in `finest`.
    """
    if lives <= len(finest):
        whole = misses * len(finest) // lives
        return [float(index < whole) for index in range(len(finest))]
    cuts = [1] * len(finest)
    for _ in range(lives - len(finest)):
        coarsest = max(range(len(cuts)), key=lambda index: finest[index] / (cuts[index] + 0.01))
        cuts[coarsest] += 1
    return [
        min(1.0, max(0.0, (misses - sum(cuts[:index])) / count)) for index, count in enumerate(cuts)
    ]
