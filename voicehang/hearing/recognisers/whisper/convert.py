"""Turn Whisper's published weights into 8-bit CTranslate2 models, a few rows at a time.

`plain` is Whisper as it is. Each language has a copy of its encoder, with the game's changes added.
"""

import json
import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec

from voicehang.hearing.audio.mel import Floats
from voicehang.hearing.recognisers.whisper.tokens import END, SPECIAL

_LAYERS, _HEADS = 6, 8
_ROWS = 1024


class _Weights:
    """A safetensors file of float32. It is read, not mapped, to keep it out of resident memory."""

    def __init__(self, path: Path, changes: Mapping[str, Floats]) -> None:
        self._path = path
        self._changes = changes
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            self._index = json.loads(file.read(length))
        self._start = 8 + length

    def shape(self, name: str) -> list[int]:
        return list(self._index[f"model.{name}"]["shape"])

    def blocks(self, name: str) -> Iterator[Floats]:
        """Yield a tensor some rows at a time, with any LoRA change added."""
        rows, *rest = self.shape(name)
        part = name.removeprefix("encoder.").removesuffix(".weight")
        with self._path.open("rb") as file:
            file.seek(self._start + self._index[f"model.{name}"]["data_offsets"][0])
            for row in range(0, rows, _ROWS):
                count = min(_ROWS, rows - row) * math.prod(rest)
                block = np.fromfile(file, "<f4", count).reshape(-1, *rest)
                if f"up.{part}" in self._changes:
                    up = self._changes[f"up.{part}"][row : row + _ROWS].astype(np.float32)
                    block += up @ self._changes[f"down.{part}"].astype(np.float32)
                yield block

    def whole(self, name: str) -> Floats:
        if f"model.{name}" not in self._index:  # the keys of attention have no bias
            return np.zeros(self.shape(name.replace(".bias", ".weight"))[0], np.float32)
        return np.concatenate(list(self.blocks(name)))

    def matrix(self, spec: Any, *names: str) -> None:
        """Stack the named matrices, each row scaled to fill eight bits."""
        shapes = [self.shape(f"{name}.weight") for name in names]
        spec.weight = np.empty((sum(rows for rows, _ in shapes), shapes[0][1]), np.int8)
        spec.weight_scale = np.empty(len(spec.weight), np.float32)
        row = 0
        for name in names:
            for block in self.blocks(f"{name}.weight"):
                scale = 127 / np.maximum(np.abs(block).max(axis=1), 1e-9)
                spec.weight[row : row + len(block)] = np.rint(block * scale[:, None])
                spec.weight_scale[row : row + len(block)] = scale
                row += len(block)

    def linear(self, spec: Any, *names: str) -> None:
        self.matrix(spec, *names)
        spec.bias = np.concatenate([self.whole(f"{name}.bias") for name in names])

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma = self.whole(f"{name}.weight")
        spec.beta = self.whole(f"{name}.bias")

    def attention(self, spec: Any, name: str, *groups: str) -> None:
        """Fill in one attention layer. Each group of projections, such as "kv", is one matrix."""
        for linear, group in zip(spec.linear, groups, strict=False):
            self.linear(linear, *(f"{name}.{letter}_proj" for letter in group))
        self.linear(spec.linear[-1], f"{name}.out_proj")
        self.norm(spec.layer_norm, f"{name}_layer_norm")

    def stack(self, spec: Any, name: str) -> None:
        spec.position_encodings.encodings = self.whole(f"{name}.embed_positions.weight")
        self.norm(spec.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(spec.layer):
            at = f"{name}.layers.{number}"
            self.attention(layer.self_attention, f"{at}.self_attn", "qkv")
            if name == "decoder":
                self.attention(layer.attention, f"{at}.encoder_attn", "q", "kv")
            self.linear(layer.ffn.linear_0, f"{at}.fc1")
            self.linear(layer.ffn.linear_1, f"{at}.fc2")
            self.norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")


def convert(weights: Path, tokens: Path, folder: Path, *tunings: Path) -> None:
    """Write the plain model, and a tuned encoder for each language, into `folder`."""
    numbers = json.loads(tokens.read_bytes())
    vocabulary = sorted(numbers, key=numbers.get)[:END]
    plain = _Weights(weights, {})
    size = plain.shape("decoder.embed_tokens.weight")[0]
    vocabulary += [SPECIAL.get(number, f"<|{number}|>") for number in range(END, size)]
    _write(plain, vocabulary, _LAYERS, folder / "plain")
    for tuning in tunings:
        with np.load(tuning) as changes:
            tuned = _Weights(weights, changes)
            _write(tuned, list(SPECIAL.values()), 1, folder / tuning.parent.name)


def _write(weights: _Weights, vocabulary: list[str], decoder_layers: int, folder: Path) -> None:
    spec = WhisperSpec(_LAYERS, _HEADS, decoder_layers, _HEADS)
    weights.stack(spec.encoder, "encoder")
    for name in ("conv1", "conv2"):
        layer = getattr(spec.encoder, name)
        layer.weight = weights.whole(f"encoder.{name}.weight")
        layer.bias = weights.whole(f"encoder.{name}.bias")
    decoder = spec.decoder
    weights.stack(decoder, "decoder")
    weights.matrix(decoder.embeddings, "decoder.embed_tokens")
    # CTranslate2 insists on a decoder, so the tuned model gets one layer and a few words.
    for name in ("weight", "weight_scale"):
        shared = getattr(decoder.embeddings, name)[: len(vocabulary)]
        setattr(decoder.embeddings, name, shared)
        setattr(decoder.projection, name, shared)
    spec.config.suppress_ids = []
    spec.config.suppress_ids_begin = []
    spec.config.alignment_heads = [(decoder_layers - 1, 0)]
    spec.register_vocabulary(vocabulary)
    spec.validate()
    spec.optimize()
    folder.mkdir(parents=True)
    spec.save(str(folder))
