"""Between text, in any language, and Whisper's tokens."""

import functools
import json
import re
from itertools import pairwise
from pathlib import Path

import numpy as np

END, START, ENGLISH, TRANSCRIBE = 50257, 50258, 50259, 50359
EARLIER, NO_SPEECH, NO_TIMES = 50361, 50362, 50363
SPECIAL = {
    END: "<|endoftext|>",
    START: "<|startoftranscript|>",
    ENGLISH: "<|en|>",
    TRANSCRIBE: "<|transcribe|>",
    EARLIER: "<|startofprev|>",
    NO_SPEECH: "<|nospeech|>",
    NO_TIMES: "<|notimestamps|>",
}
_PIECES = re.compile(r"'s|'t|'re|'ve|'m|'ll|'d| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+|\s+(?!\S)|\s+")
# In a token, each byte is written as one visible letter.
_VISIBLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_LETTERS = {byte: chr(byte) for byte in _VISIBLE} | {
    byte: chr(256 + at) for at, byte in enumerate(b for b in range(256) if b not in _VISIBLE)
}
_BYTES = {letter: byte for byte, letter in _LETTERS.items()}


class Tokens:
    """Whisper's byte-pair encoder. Only hashes of its 50,000 tokens are kept, to save memory."""

    def __init__(self, vocabulary: Path) -> None:
        hashes = np.array([hash(token) for token in json.loads(vocabulary.read_bytes())[:END]])
        self._numbers = hashes.argsort()
        self._hashes = hashes[self._numbers]
        self.encode = functools.lru_cache(1024)(self._encode)

    def _encode(self, text: str) -> list[int]:
        return [number for piece in _PIECES.findall(text) for number in self._joined(piece)]

    def _joined(self, piece: str) -> list[int]:
        """Encode one piece by merging pairs. Tokens are numbered in the order of their merges."""
        parts = [_LETTERS[byte] for byte in piece.encode()]
        known = self._among(["".join(parts[a:b]) for b in range(len(parts) + 1) for a in range(b)])
        while joins := [
            (known[a + b], at) for at, (a, b) in enumerate(pairwise(parts)) if a + b in known
        ]:
            _, at = min(joins)
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [known[part] for part in parts]

    def _among(self, parts: list[str]) -> dict[str, int]:
        """Return the number of each part that is a token."""
        hashes = np.array([hash(part) for part in parts])
        places = self._hashes.searchsorted(hashes) % END
        found = np.flatnonzero(self._hashes[places] == hashes)
        return {parts[at]: int(self._numbers[places[at]]) for at in found}


def text_of(tokens: list[str]) -> str:
    """Return the text that these tokens spell."""
    return bytes(_BYTES.get(c, 32) for c in "".join(tokens)).decode(errors="ignore").strip()
