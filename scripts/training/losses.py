"""The loss of each of the network's heads."""

from collections.abc import Sequence

import torch
from torch.nn import functional as F

from scripts.training.corpus import UNLABELLED
from scripts.training.examples import Example
from scripts.training.network import Logits
from scripts.training.recipe import PHONES, Recipe
from scripts.training.transcripts import all_symbols

# Losses are summed over a batch and divided by this, so that a letter counts as much in a batch of
# long runs as in a batch of single letters.
USUAL_BATCH = 16
PHONE_WEIGHT = 0.2  # for each phone
LETTER_WEIGHT = 0.7  # for each symbol


def losses(
    logits: Logits, examples: list[Example], classes: list[str], recipe: Recipe
) -> torch.Tensor:
    """Return the losses of the classes, the marks, the phones and the letters."""
    symbols = all_symbols(recipe)
    letters = [
        None if example.symbols is None else list(map(symbols.index, example.symbols))
        for example in examples
    ]
    sums = [
        _class_loss(logits.classes, examples, classes),
        _mark_loss(logits.marks, examples, recipe.language.attention_word),
        PHONE_WEIGHT * _ctc(logits.phones, [_phones(example, recipe) for example in examples]),
        LETTER_WEIGHT * _ctc(logits.letters, letters),
    ]
    return torch.stack(sums) / USUAL_BATCH


def _class_loss(logits: torch.Tensor, examples: list[Example], classes: list[str]) -> torch.Tensor:
    targets = [
        -1 if example.label == UNLABELLED else classes.index(example.label) for example in examples
    ]
    return F.cross_entropy(logits, torch.tensor(targets), ignore_index=-1, reduction="sum")


def _mark_loss(marks: torch.Tensor, examples: list[Example], attention_word: str) -> torch.Tensor:
    """Return the loss of the two binary outputs: starts with the attention word, and breaks off."""
    targets = torch.tensor(
        [
            [(example.text or "").startswith(attention_word), bool(example.broken_off)]
            for example in examples
        ]
    )
    known = torch.tensor([[True, example.broken_off is not None] for example in examples])
    return F.binary_cross_entropy_with_logits(
        marks, targets.float(), known.float(), reduction="sum"
    )


def _phones(example: Example, recipe: Recipe) -> list[int] | None:
    """Return the phones of the example's text, through which every word teaches B from D."""
    if example.text is None:
        return None
    words = list(map(recipe.phones, example.text.replace(",", "").split()))
    return [PHONES.index(phone) for word in words for phone in word] if all(words) else None


def _ctc(logits: torch.Tensor, targets: Sequence[list[int] | None]) -> torch.Tensor:
    """Return the summed CTC loss of the examples whose targets are known."""
    known = {at: target for at, target in enumerate(targets) if target is not None}
    if not known:
        return torch.zeros(())
    return F.ctc_loss(
        logits[list(known)].log_softmax(-1).transpose(0, 1),
        torch.tensor([number for target in known.values() for number in target], dtype=torch.long),
        [logits.shape[1]] * len(known),
        [len(target) for target in known.values()],
        reduction="sum",
        zero_infinity=True,
    )
