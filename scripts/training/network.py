"""Whisper's encoder with LoRA on all but its first layer, and the heads on top of it.

All is in float32. 8-bit products are faster, but on a processor with only AVX2 their errors build
up, and the loss starts to rise after some 2,000 steps.
"""

from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors import safe_open
from torch import nn
from torch.nn import functional as F

# The shape of Whisper base's encoder.
WIDTH = 512
HEADS = 8
LAYERS = 6

HIDDEN = 256  # the width of the classifier
POOLS = 4  # the heads of its attention pooling
LETTER_WIDTH = 96  # each frame is narrowed to this for the letter head
LETTER_FRAMES = 17  # the head sees so many at once, which is about one letter's name

FIRST_LORA_LAYER = 1
LORA_RANK = 32
LORA_PARTS = ("self_attn.q_proj", "self_attn.v_proj", "self_attn.out_proj", "fc1", "fc2")


class Logits(NamedTuple):
    classes: torch.Tensor  # of the whole utterance
    marks: torch.Tensor  # it starts with "hangman"; it breaks off
    phones: torch.Tensor  # for each frame
    letters: torch.Tensor  # for every second frame


class Network(nn.Module):
    def __init__(self, whisper: Path, classes: int, phones: int, symbols: int) -> None:
        super().__init__()
        with safe_open(whisper, "pt") as file:
            names = [name for name in file.keys() if ".encoder." in name]  # noqa: SIM118
            self.frozen = {name.split(".encoder.")[1]: file.get_tensor(name) for name in names}
        # LoRA's A and B matrices. A key cannot hold a dot, so a slash stands for it.
        self.down = nn.ParameterDict()
        self.up = nn.ParameterDict()
        for layer in range(FIRST_LORA_LAYER, LAYERS):
            for part in LORA_PARTS:
                outputs, inputs = self.frozen[f"layers.{layer}.{part}.weight"].shape
                key = f"layers.{layer}.{part}".replace(".", "/")
                self.down[key] = nn.Parameter(torch.randn(LORA_RANK, inputs) / inputs**0.5)
                self.up[key] = nn.Parameter(torch.zeros(outputs, LORA_RANK))
        self.hidden = nn.Linear(WIDTH, HIDDEN)
        self.attention = nn.Linear(HIDDEN, POOLS)
        self.classes = nn.Linear(HIDDEN * POOLS, classes)
        self.marks = nn.Linear(HIDDEN * POOLS, 2)
        self.phones = nn.Linear(WIDTH, phones)
        self.letter_frames = nn.Linear(WIDTH, LETTER_WIDTH)
        self.letter_context = nn.Conv1d(LETTER_WIDTH, HIDDEN, LETTER_FRAMES, 2, LETTER_FRAMES // 2)
        self.letters = nn.Linear(HIDDEN, symbols)
        # A new head says "nothing" at first, so that its errors do not spoil a trained encoder.
        nn.init.zeros_(self.letters.weight)
        self.letters.bias.data[0] = 5

    def forward(self, mel: torch.Tensor) -> Logits:
        frames = self._encode(mel)
        hidden = F.relu(self.hidden(F.dropout(frames, 0.1, self.training)))
        pooled = self.attention(hidden).softmax(1).transpose(1, 2) @ hidden
        pooled = F.dropout(pooled.flatten(1), 0.1, self.training)
        narrowed = self.letter_frames(F.dropout(frames, 0.1, self.training))
        context = F.relu(self.letter_context(narrowed.transpose(1, 2))).transpose(1, 2)
        letters = self.letters(F.dropout(context, 0.1, self.training))
        return Logits(self.classes(pooled), self.marks(pooled), self.phones(frames), letters)

    def arrays(self) -> dict[str, Any]:
        """Return the learned parameters in float16, under the names that the game reads."""
        return {
            name.replace("/", "."): parameter.detach().half().numpy()
            for name, parameter in self.named_parameters()
        }

    def load_arrays(self, arrays: Any) -> None:
        """Set the parameters from what `arrays` returned. Any that are absent stay as they are."""
        for name, parameter in self.named_parameters():
            if (key := name.replace("/", ".")) in arrays:
                parameter.data.copy_(torch.from_numpy(arrays[key]))

    def _encode(self, x: torch.Tensor) -> torch.Tensor:
        for name, stride in (("conv1", 1), ("conv2", 2)):
            x = F.gelu(F.conv1d(x, *self._weight_and_bias(name), stride=stride, padding=1))
        x = x.transpose(1, 2).contiguous() + self.frozen["embed_positions.weight"][: x.shape[2]]
        for layer in range(LAYERS):
            x = x + self._self_attention(f"layers.{layer}", x)
            x = x + self._feed_forward(f"layers.{layer}", x)
        return self._norm("layer_norm", x)

    def _self_attention(self, layer: str, x: torch.Tensor) -> torch.Tensor:
        x = self._norm(f"{layer}.self_attn_layer_norm", x)

        def heads(projection: str) -> torch.Tensor:
            projected = self._linear(f"{layer}.self_attn.{projection}", x)
            return projected.unflatten(2, (HEADS, -1)).transpose(1, 2)

        query = heads("q_proj")
        key = heads("k_proj")
        value = heads("v_proj")
        attended = F.scaled_dot_product_attention(query, key, value)
        return self._linear(f"{layer}.self_attn.out_proj", attended.transpose(1, 2).flatten(2))

    def _feed_forward(self, layer: str, x: torch.Tensor) -> torch.Tensor:
        x = self._norm(f"{layer}.final_layer_norm", x)
        return self._linear(f"{layer}.fc2", F.gelu(self._linear(f"{layer}.fc1", x)))

    def _weight_and_bias(self, name: str) -> tuple[torch.Tensor, torch.Tensor | None]:
        return self.frozen[name + ".weight"], self.frozen.get(name + ".bias")

    def _norm(self, name: str, x: torch.Tensor) -> torch.Tensor:
        return F.layer_norm(x, (WIDTH,), *self._weight_and_bias(name))

    def _linear(self, name: str, x: torch.Tensor) -> torch.Tensor:
        """Apply a frozen linear layer, and its LoRA update if it has one."""
        rows = x.flatten(0, 1)
        key = name.replace(".", "/")
        y = F.linear(rows, *self._weight_and_bias(name))
        if key in self.up:
            y.addmm_(F.linear(rows, self.down[key]), self.up[key].T)
        return y.unflatten(0, x.shape[:2])
