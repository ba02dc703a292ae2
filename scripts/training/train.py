"""Fine-tune the encoder, calibrate its logits, and write the weights that ship."""

import time
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from typing import Any

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from torch import multiprocessing
from torch.nn import functional as F

from scripts.rig.recordings import recordings
from scripts.training import corpus
from scripts.training.batches import BATCH_SIZE, Batches, Example
from scripts.training.network import Network
from scripts.training.real_clips import real_clips
from scripts.training.recipe import PHONES, Recipe
from voicehang.hearing.recognisers.whisper.files import REPOSITORY, REVISION, tuning

FORMAT = 2  # of the weights file, which the game checks
LEARNING_RATE = 8e-4
WORKERS = 2


def train(recipe: Recipe, work: Path, folder: Path, out: Path) -> None:
    """Run each phase that has no checkpoint in `work`, then average, calibrate and write `out`."""
    torch.set_num_threads(1)
    torch.manual_seed(0)
    # The recorded speech is all English, so other languages take only noises and rooms.
    kinds = () if recipe.language.code == "en" else ("noise", "room")
    clips = [*corpus.load(work), *real_clips(recordings(folder, "train", *kinds))]
    classes = sorted({clip.label for clip in clips} - {corpus.ROOM})
    whisper = hf_hub_download(REPOSITORY, "model.safetensors", revision=REVISION)
    network = Network(Path(whisper), len(classes), len(PHONES))
    if recipe.starts_from:
        with np.load(tuning(recipe.starts_from)) as other:
            network.load_arrays(
                {name: other[name] for name in other if not name.startswith("classes")}
            )
    checkpoints = []
    for phase in range(len(recipe.phase_steps)):
        path = work / f"phase-{phase}.npz"
        if not path.exists():
            steps_taken = multiprocessing.Value("i", 0)
            shared = (recipe, phase, network.share_memory(), clips, classes, steps_taken)
            multiprocessing.start_processes(_run_worker, shared, WORKERS, start_method="fork")
            np.savez(path, **network.arrays())
        checkpoints.append(dict(np.load(path)))
        network.load_arrays(checkpoints[-1])
    network.load_arrays(_average(checkpoints))
    # Recordings not licensed for training must not shape the weights, even through one number.
    held_out = real_clips(
        recording
        for recording in recordings(folder, "tune")
        if recording.may_train and recording.kind != "room"
    )
    batches = Batches(recipe, clips, WORKERS)
    scale = recipe.logit_scale or _fit_logit_scale(network.eval(), list(held_out), batches, classes)
    print(f"Logits are scaled by {scale:.2f}.")
    for parameter in network.classes.parameters():
        parameter.data.mul_(scale)
    network.classes.bias.data[[len(name) == 1 for name in classes]] += recipe.letter_bias
    np.savez(out, format=FORMAT, names=classes, phone_names=PHONES, **network.arrays())


def _average(checkpoints: list[dict[str, np.ndarray]]) -> dict[str, Any]:
    """Return the mean of the checkpoints' weights, which does better on new voices than any."""
    return {
        name: np.mean([checkpoint[name] for checkpoint in checkpoints], 0, np.float32)
        for name in checkpoints[0]
    }


def _run_worker(
    worker: int,
    recipe: Recipe,
    phase: int,
    network: Network,
    clips: list[corpus.Clip],
    classes: list[str],
    steps_taken: "Synchronized[int]",
) -> None:
    """Take steps until the phase ends, updating the shared weights with no lock (Hogwild)."""
    torch.manual_seed(worker)
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), fused=True)
    history = []
    started = time.monotonic()
    for mel, examples in Batches(recipe, clips, 10 * phase + worker, oversample_rare=phase > 0):
        with steps_taken.get_lock():
            steps_taken.value += 1
            step = steps_taken.value
        if step > recipe.phase_steps[phase]:
            return
        optimiser.param_groups[0]["lr"] = _learning_rate(phase, step, recipe.phase_steps[phase])
        logits, marks, phones = network(torch.from_numpy(mel))
        targets = torch.tensor([classes.index(example.label) for example in examples])
        losses = (
            F.cross_entropy(logits, targets),
            0.7 * _phone_loss(phones, examples, recipe),
            _mark_loss(marks, examples, recipe.language.attention_word),
        )
        optimiser.zero_grad()
        torch.stack(losses).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        accuracy = (logits.argmax(1) == targets).float().mean()
        history.append([*(loss.item() for loss in losses), accuracy])
        if step % 100 == 0:
            means = np.mean(history[-50:], axis=0).round(3)
            print(f"step {step}, {time.monotonic() - started:.0f} s: {means}", flush=True)


def _learning_rate(phase: int, step: int, steps: int) -> float:
    """Return the rate: a warm-up, a plateau and a linear decay, and lower in each later phase."""
    left = 1 - step / steps
    return LEARNING_RATE * 0.7**phase * min(step / 60, 1, 1.5 * left + 0.01)


def _phone_loss(logits: torch.Tensor, examples: list[Example], recipe: Recipe) -> torch.Tensor:
    """Return the CTC loss over phones, through which every word teaches B from D."""
    texts = {
        at: example.text.replace(",", "").split()
        for at, example in enumerate(examples)
        if example.text is not None
    }
    known = [at for at, words in texts.items() if all(map(recipe.phones, words))]
    if not known:
        return torch.zeros(())
    targets = [
        [PHONES.index(phone) for word in texts[at] for phone in recipe.phones(word)] for at in known
    ]
    losses = F.ctc_loss(
        logits[known].log_softmax(-1).transpose(0, 1),
        torch.tensor([phone for target in targets for phone in target], dtype=torch.long),
        [logits.shape[1]] * len(known),
        [len(target) for target in targets],
        reduction="none",
        zero_infinity=True,
    )
    lengths = torch.tensor([max(len(target), 3) for target in targets])
    return (losses / lengths).sum() / len(examples)


def _mark_loss(marks: torch.Tensor, examples: list[Example], attention_word: str) -> torch.Tensor:
    """Return the loss of the two binary outputs: starts with the attention word, and breaks off."""
    targets = torch.tensor(
        [
            [(example.text or "").startswith(attention_word), bool(example.broken_off)]
            for example in examples
        ]
    )
    known = torch.tensor([[True, example.broken_off is not None] for example in examples])
    return 2 * F.binary_cross_entropy_with_logits(marks, targets.float(), known.float())


@torch.no_grad()
def _fit_logit_scale(
    network: Network, clips: list[corpus.Clip], batches: Batches, classes: list[str]
) -> float:
    """Return the inverse temperature that best calibrates the probabilities on these clips."""
    clips = [clip for clip in clips if len(clip.samples) < 24_000]
    clips.sort(key=lambda clip: len(clip.samples))
    sounds = [batches.voice(clip) for clip in clips]
    mels = (
        batches.features(sounds[at : at + BATCH_SIZE]) for at in range(0, len(sounds), BATCH_SIZE)
    )
    logits = torch.cat([network(torch.from_numpy(mel))[0] for mel in mels])
    targets = torch.tensor([classes.index(clip.label) for clip in clips])
    return min(
        np.arange(0.3, 1.5, 0.02), key=lambda scale: F.cross_entropy(logits * scale, targets)
    )
