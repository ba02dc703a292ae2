"""The two converted models: a spotter that knows the game's phrases, and Whisper itself."""

import logging
import os
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import ctranslate2
import numpy as np

from voicehang.hearing.audio.mel import HOP, Floats
from voicehang.hearing.audio.pcm import RATE, Audio
from voicehang.hearing.recognisers.whisper import tokens
from voicehang.hearing.recognisers.whisper.features import log_mel

# The spotter's classes are the phrases that it was trained on, and these.
UNFINISHED, SEVERAL, TALK, NOISE = "<unfinished>", "<several>", "<talk>", "<noise>"
SOLVING = "<solve>"  # "solve" and any word

_HEADS = (
    *("hidden", "attention", "classes", "marks", "phones"),
    *("letter_frames", "letter_context", "letters"),
)
_SHORTEST_WINDOW = 500  # frames; Whisper stutters when it is given much less
_SILENCE_AFTER = 250
_BEAM = 4
_TOKENS_A_SECOND = 5


@dataclass(frozen=True)
class SpotterOutput:
    """What the spotter makes of one utterance."""

    scores: Floats  # one for each class, as log-probabilities
    sounds: Floats  # for each frame, the log-probability of each speech sound
    symbols: Floats  # for every second frame, the log-probability of each symbol of a spelling
    addressed_probability: float  # that it starts with the attention word
    broken: float  # the probability that it breaks off in the middle of a word
    context: Floats  # the letter head's hidden layer, for the same frames as `symbols`

    @property
    def has_sounds(self) -> bool:
        """Whether any frame is likelier a speech sound than a gap."""
        return bool(self.sounds.argmax(axis=1).any())


class Spotter:
    """Whisper's encoder, tuned with LoRA, under heads for phrases, phones and letters in a row.

    It needs no padding, so it is several times faster than Whisper.
    """

    def __init__(self, folder: Path, tuning: Path) -> None:
        self._model = _load(folder)
        with np.load(tuning) as stored:
            self.classes: list[str] = stored["names"].tolist()
            self.sounds: list[str] = stored["phone_names"].tolist()
            self.symbols: list[str] = stored["symbols"].tolist()
            self._layers = {
                name: [stored[f"{name}.{part}"].astype(np.float32) for part in ("weight", "bias")]
                for name in _HEADS
            }
        self.weights = (
            f"{zlib.crc32(self._layers['letter_context'][0].tobytes()):08x}"  # a name for them
        )

    def spot(self, audio: Audio) -> SpotterOutput:
        """Run the encoder and its heads on one utterance."""
        frames = np.array(_encode(self._model, log_mel(audio, len(audio) // HOP)))[0]
        hidden = np.maximum(self._apply("hidden", frames), 0)
        attention = np.exp(log_softmax(self._apply("attention", hidden).T))
        pooled = np.einsum("pt,th->ph", attention, hidden).ravel()
        addressed_probability, broken = (
            0.5 + 0.5 * np.tanh(self._apply("marks", pooled) / 2)
        ).tolist()
        context = self._letter_context(frames)
        return SpotterOutput(
            log_softmax(self._apply("classes", pooled)),
            log_softmax(self._apply("phones", frames)),
            log_softmax(self._apply("letters", context)),
            addressed_probability,
            broken,
            context,
        )

    def _letter_context(self, frames: Floats) -> Floats:
        """Return the letter head's hidden layer: a convolution, taken at every second frame."""
        weight, bias = self._layers["letter_context"]
        width = weight.shape[2]
        padded = np.pad(self._apply("letter_frames", frames), ((width // 2, width // 2), (0, 0)))
        around = np.lib.stride_tricks.sliding_window_view(padded, width, axis=0)[::2]
        flat = around.reshape(len(around), -1)
        context: Floats = np.einsum("ti,oi->to", flat, weight.reshape(len(weight), -1)) + bias
        return np.maximum(context, 0)

    def _apply(self, name: str, values: Floats) -> Floats:
        weight, bias = self._layers[name]
        result: Floats = np.einsum("...i,oi->...o", values, weight) + bias
        return result


class Transcriber:
    """Whisper as published, for a second opinion and for words that the spotter never met."""

    def __init__(self, folder: Path, language_token: int) -> None:
        self._opening = [tokens.START, language_token, tokens.TRANSCRIBE]
        self._tokens = tokens.Tokens(folder / "vocabulary.json")
        self._model = _load(folder)

    def listen(self, audio: Audio, earlier: str) -> "EncodedUtterance":
        """Encode one utterance, ready for decoding.

        `earlier` is shown to Whisper as the text so far, to set its style and spellings.
        """
        frames = max(_SHORTEST_WINDOW, len(audio) // HOP + _SILENCE_AFTER)
        encoded = _encode(self._model, log_mel(audio, frames))
        prompt = [tokens.EARLIER, *self._tokens.encode(f" {earlier}")] if earlier else []
        prompt += self._opening
        return EncodedUtterance(self._model, self._tokens, encoded, prompt, len(audio) / RATE)


@dataclass(frozen=True)
class EncodedUtterance:
    """One utterance as Whisper's encoder left it, to be transcribed or scored."""

    _model: ctranslate2.models.Whisper
    _tokens: tokens.Tokens
    _encoded: ctranslate2.StorageView
    _prompt: list[int]
    _seconds: float

    def transcripts(self) -> dict[str, float]:
        """Return the likeliest texts, best first, with their log-probabilities."""
        longest = 3 + round(_TOKENS_A_SECOND * self._seconds)
        (result,) = self._model.generate(
            self._encoded,
            [[*self._prompt, tokens.NO_TIMES]],
            beam_size=_BEAM,
            num_hypotheses=_BEAM,
            length_penalty=0,
            max_length=max(len(self._prompt), longest) + longest,
            no_repeat_ngram_size=3,
            suppress_tokens=[*range(tokens.START, tokens.NO_TIMES + 1)],
            return_scores=True,
        )
        return merged(zip(map(tokens.text_of, result.sequences), result.scores, strict=True))

    def score(self, text: str) -> float:
        """Return the log-probability of this text."""
        numbers = self._tokens.encode(f" {text}")
        (result,) = self._model.align(self._encoded, self._prompt, [numbers], 16)
        return float(np.log(np.maximum(result.text_token_probs, 1e-12)).sum())


def merged(scored: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Return each text once, with the log of its summed probabilities, best first."""
    sums: dict[str, float] = {}
    for text, score in scored:
        sums[text] = float(np.logaddexp(sums.get(text, -np.inf), score))
    return dict(sorted(sums.items(), key=lambda pair: -pair[1]))


def log_softmax(scores: Floats) -> Floats:
    result: Floats = scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True)
    return result


def _load(folder: Path) -> ctranslate2.models.Whisper:
    # On Intel processors, packed weights save a sixth of the time and cost 40 MB.
    os.environ.setdefault("CT2_PACKED_GEMM", "0")
    ctranslate2.set_log_level(logging.CRITICAL)  # it logs to standard error
    return ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)


def _encode(model: ctranslate2.models.Whisper, mel: Floats) -> ctranslate2.StorageView:
    return model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None])))
