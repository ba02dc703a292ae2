"""Fine-tune the encoder, calibrate its logits, and write the weights that ship."""

import time
from dataclasses import dataclass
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
from scripts.training.batches import Batches
from scripts.training.losses import USUAL_BATCH, losses
from scripts.training.network import Network
from scripts.training.real_clips import real_clips
from scripts.training.recipe import PHONES, Recipe
from scripts.training.starting_weights import Arrays, matched_by_name
from scripts.training.transcripts import all_symbols
from voicehang.hearing.recognisers.whisper.files import REPOSITORY, REVISION

FORMAT = 3  # of the weights file
LEARNING_RATE = 5e-4
WARM_UP = 30  # steps of each worker, at the start and after a resume
WORKERS = 2
CHECKPOINTS = 20
AVERAGED = 6  # the last checkpoints, whose mean does better on new voices than any one of them


@dataclass(frozen=True)
class Run:
    """What the workers of one training run share."""

    recipe: Recipe
    network: Network
    clips: list[corpus.Clip]
    classes: list[str]
    work: Path
    steps_taken: "Synchronized[int]"


def train(recipe: Recipe, work: Path, folder: Path, start: Arrays, out: Path) -> None:
    """Train on from the last checkpoint in `work`, then average, calibrate and write `out`.

    With no checkpoint it starts from the weights in `start`, which may be empty.
    """
    torch.set_num_threads(1)
    torch.manual_seed(0)
    if not (real := work / "real.clips").exists():
        # The recorded speech is all English, so other languages take only what is behind a voice.
        kinds = () if recipe.language.code == "en" else ("noise", "room", "conversation")
        corpus.save(list(real_clips(recordings(folder, "train", *kinds))), real)
    clips = corpus.load(work)
    labels = {clip.label for clip in clips} - {corpus.ROOM, corpus.BACKGROUND, corpus.UNLABELLED}
    classes = sorted(labels)
    names: dict[str, Any] = {
        "names": classes,
        "phone_names": PHONES,
        "symbols": all_symbols(recipe),
    }
    whisper = hf_hub_download(REPOSITORY, "model.safetensors", revision=REVISION)
    network = Network(Path(whisper), len(classes), len(PHONES), len(names["symbols"]))
    network.load_arrays(matched_by_name(start, network.arrays(), names))
    if checkpoints := _checkpoints(work):
        network.load_arrays(np.load(checkpoints[-1]))
    steps_taken = multiprocessing.Value("i", len(checkpoints) * recipe.steps // CHECKPOINTS)
    run = Run(recipe, network.share_memory(), clips, classes, work, steps_taken)
    multiprocessing.start_processes(_run_worker, (run,), WORKERS, start_method="fork")

    network.load_arrays(_average([dict(np.load(path)) for path in _checkpoints(work)[-AVERAGED:]]))
    scale = recipe.logit_scale or _fit_logit_scale(run, folder)
    print(f"Logits are scaled by {scale:.2f}.")
    for parameter in network.classes.parameters():
        parameter.data.mul_(scale)
    network.classes.bias.data[[len(name) == 1 for name in classes]] += recipe.letter_bias
    np.savez(out, format=FORMAT, **names, **network.arrays())


def _checkpoints(work: Path) -> list[Path]:
    return sorted(work.glob("checkpoint-*.npz"))


def _average(checkpoints: list[dict[str, np.ndarray]]) -> dict[str, Any]:
    return {
        name: np.mean([checkpoint[name] for checkpoint in checkpoints], 0, np.float32)
        for name in checkpoints[0]
    }


def _run_worker(worker: int, run: Run) -> None:
    """Take steps until the run ends, updating the shared weights with no lock (Hogwild)."""
    seed = WORKERS * run.steps_taken.value + worker
    torch.manual_seed(seed)
    network = run.network
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), fused=True)
    history: list[list[float]] = []
    started = time.monotonic()
    for mel, examples in Batches(run.recipe, run.clips, seed):
        with run.steps_taken.get_lock():
            run.steps_taken.value += 1
            step = run.steps_taken.value
        if step > run.recipe.steps:
            return
        optimiser.param_groups[0]["lr"] = _learning_rate(step / run.recipe.steps, len(history))
        each = losses(network(torch.from_numpy(mel)), examples, run.classes, run.recipe)
        optimiser.zero_grad()
        each.sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        history.append(each.tolist())
        if step % (run.recipe.steps // CHECKPOINTS) == 0:
            np.savez(run.work / f"checkpoint-{step:06}.npz", **network.arrays())
            means = np.mean(history[-100:], axis=0).round(3)
            print(f"step {step}, {time.monotonic() - started:.0f} s: {means}", flush=True)


def _learning_rate(progress: float, own_steps: int) -> float:
    """Return the rate: a warm-up, a plateau and a linear decay."""
    return LEARNING_RATE * min((own_steps + 1) / WARM_UP, 1, 1.5 * (1 - progress) + 0.01)


@torch.no_grad()
def _fit_logit_scale(run: Run, folder: Path) -> float:
    """Return the inverse temperature that best calibrates the classes on held-out speakers.

    Recordings that are not licensed for training must not shape the weights, even by one number.
    """
    held_out = real_clips(
        recording for recording in recordings(folder, "tune") if recording.may_train
    )
    clips = [clip for clip in held_out if clip.label in run.classes and len(clip.samples) < 24_000]
    clips.sort(key=lambda clip: len(clip.samples))
    batches = Batches(run.recipe, run.clips, WORKERS)
    sounds = [batches.examples.voice(clip) for clip in clips]
    starts = range(0, len(sounds), USUAL_BATCH)
    mels = (batches.features(sounds[at : at + USUAL_BATCH]) for at in starts)
    network = run.network.eval()
    logits = torch.cat([network(torch.from_numpy(mel)).classes for mel in mels])
    targets = torch.tensor([run.classes.index(clip.label) for clip in clips])
    return min(
        np.arange(0.3, 1.5, 0.02), key=lambda scale: F.cross_entropy(logits * scale, targets)
    )
