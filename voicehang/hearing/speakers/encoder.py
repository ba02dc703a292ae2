"""A speaker model: three LSTM layers trained with the GE2E loss. NOTICE.txt credits the weights."""

from functools import cache
from pathlib import Path

import numpy as np

from voicehang.hearing.audio.mel import Floats, mel_power
from voicehang.hearing.audio.pcm import Audio

WEIGHTS = Path(__file__).with_name("weights.npz")

_BANDS = 40
_LAYERS = 3
_RMS = 0.05  # it is given plain power, and not its logarithm, so loudness must be evened out


def embed(speech: Audio) -> Floats:
    """Return a vector of length 1, which is close to those of the same voice's other words."""
    weights = _weights()
    speech = speech * (_RMS / (np.sqrt(np.mean(speech**2)) + 1e-9))
    frames = mel_power(speech, _BANDS).T.astype(np.float32)
    for layer in range(_LAYERS):
        frames = _lstm(frames, weights, layer)
    projected = np.einsum("oi,i->o", weights["linear.weight"], frames[-1]) + weights["linear.bias"]
    vector: Floats = np.maximum(projected, 0)
    return vector / np.float32(np.linalg.norm(vector) + 1e-9)


def _lstm(frames: Floats, weights: dict[str, Floats], layer: int) -> Floats:
    """Return one layer's output for each frame. The gates are in PyTorch's order."""
    recurrent = weights[f"lstm.weight_hh_l{layer}"]
    bias = weights[f"lstm.bias_ih_l{layer}"] + weights[f"lstm.bias_hh_l{layer}"]
    inputs = np.einsum("ti,oi->to", frames, weights[f"lstm.weight_ih_l{layer}"]) + bias
    hidden: Floats = np.zeros(recurrent.shape[1], np.float32)
    cell: Floats = np.zeros_like(hidden)
    outputs = []
    for frame in inputs:
        gates = frame + np.einsum("oi,i->o", recurrent, hidden)
        input_gate, forget_gate, candidate, output_gate = gates.reshape(4, -1)
        cell *= _sigmoid(forget_gate)
        cell += _sigmoid(input_gate) * np.tanh(candidate)
        hidden = _sigmoid(output_gate) * np.tanh(cell)
        outputs.append(hidden)
    return np.array(outputs)


def _sigmoid(values: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(values / 2), np.float32)


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
