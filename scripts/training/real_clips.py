"""Real recordings of English, noises and rooms, as labelled clips. Running speech is cut up."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pocketsphinx

from scripts.rig.recordings import Recording
from scripts.training import augment, corpus
from scripts.training.corpus import BACKGROUND, ROOM, UNLABELLED
from scripts.training.recipe import load_recipe
from scripts.training.synthesise import trim
from voicehang.hearing.recognisers.whisper.models import NOISE, SEVERAL, TALK
from voicehang.language.loading import load_language
from voicehang.protocol.words import tidy

_FRAME = 160  # samples in one of the aligner's frames
_CHILDREN = "speechocean762-children"
_TO_ADULT = 0.8  # the aligner knows adults, so a child's voice is lowered for it
_SHORTEST_VOWEL = 15  # frames; a shorter one is unstressed, and unlike a letter's name
_VOWELS = {"AA", "AY", "EH", "EY", "IY", "OW", "UW"}


class _Span(NamedTuple):
    """A word or a phone, with the frames in which it is said."""

    name: str
    start: int
    stop: int


def real_clips(recordings: Iterable[Recording]) -> Iterator[corpus.Clip]:
    """Yield labelled clips. A spelled string or a child's sentence may give many."""
    aligner = pocketsphinx.Decoder(lm=None, bestpath=False, loglevel="FATAL")
    for recording in recordings:
        if recording.kind == "spelled":
            yield from _pieces_of_string(recording, aligner)
        elif recording.source == _CHILDREN:
            # Were children only ever labelled as talk, a child's letters would be taken for talk.
            audio = trim(recording.sound())
            yield corpus.make_clip(audio, UNLABELLED, recording.label, recording.speaker, "child")
            yield from _names_within_words(recording, aligner)
        else:
            yield _whole(recording)


def _whole(recording: Recording) -> corpus.Clip:
    kind = recording.kind
    text = recording.label
    audio = recording.sound()
    if label := {"noise": NOISE, "room": ROOM, "conversation": BACKGROUND}.get(kind):
        return corpus.make_clip(audio, label, "", "", "whole")
    if kind == "cut":
        return corpus.make_clip(audio, text, text, recording.speaker, "cut")
    if kind == "nato":
        text = tidy(load_language().code_words[text])
    label = TALK if kind == "talk" else text
    if text == "z":
        text = "zed" if "zed" in recording.path.name else "zee"
    return corpus.make_clip(trim(audio), label, text, recording.speaker, "whole")


def _pieces_of_string(recording: Recording, aligner: pocketsphinx.Decoder) -> Iterator[corpus.Clip]:
    """Yield every run of up to three words, each longer run of letters, and the whole string."""
    audio = recording.sound()
    # The second pronunciation of "a" is the letter's name.
    text = ["a(2)" if word == "a" else word for word in recording.label.split()]
    words, _ = _aligned(audio, text, aligner)
    for start in range(len(words)):
        for stop in range(start + 1, len(words) + 1):
            run = words[start:stop]
            said = ["o" if word.name == "oh" else word.name for word in run]
            if all(len(word) == 1 for word in said):
                label = said[0] if len(set(said)) == 1 else SEVERAL
            elif len(run) <= 3:
                label = TALK
            elif len(run) == len(words):
                label = UNLABELLED
            else:
                continue
            piece = audio[max(run[0].start - 1, 0) * _FRAME : (run[-1].stop + 2) * _FRAME]
            yield corpus.make_clip(piece, label, " ".join(said), recording.speaker, "cut")


def _names_within_words(
    recording: Recording, aligner: pocketsphinx.Decoder
) -> Iterator[corpus.Clip]:
    """Yield the letters' names that a child's words hold, as "teacher" holds T and "bell" holds L.

    No recording of a child saying letters may be trained on.
    """
    recipe = load_recipe("en")
    audio = recording.sound()
    lowered = augment.speed_perturbed(audio, _TO_ADULT)
    _, phones = _aligned(lowered, recording.label.split(), aligner)
    frame = _FRAME * _TO_ADULT
    for name in set(recipe.names):
        wanted = recipe.phones(name)
        for at in range(len(phones)):
            run = phones[at : at + len(wanted)]
            if tuple(phone.name for phone in run) != wanted:
                continue
            # A lone vowel after a consonant still sounds of it: the E of "tea" is a T.
            is_coloured = len(run) == 1 and at > 0 and phones[at - 1].name != "SIL"
            vowel = max(phone.stop - phone.start for phone in run if phone.name in _VOWELS)
            if vowel >= _SHORTEST_VOWEL and not is_coloured:
                piece = audio[int(run[0].start * frame) : int(run[-1].stop * frame)]
                yield corpus.make_clip(piece, recipe.label(name), name, recording.speaker, "child")


def _aligned(
    audio: np.ndarray, text: list[str], aligner: pocketsphinx.Decoder
) -> tuple[list[_Span], list[_Span]]:
    """Return the words and the phones by forced alignment, or none if the text does not fit."""
    if not all(map(aligner.lookup_word, text)):
        return [], []
    samples = (audio.clip(-1, 1) * 32767).astype(np.int16).tobytes()

    def decode() -> None:
        aligner.start_utt()
        aligner.process_raw(samples, full_utt=True)
        aligner.end_utt()

    try:
        aligner.set_align_text(" ".join(text))
        decode()
        aligner.set_alignment()
        decode()
    except RuntimeError:
        return [], []
    words = []
    phones = []
    for word in aligner.get_alignment():
        name = word.name.partition("(")[0]
        if name.isalpha():  # and not a silence or a noise
            words.append(_Span(name, word.start, word.start + word.duration))
        phones += [_Span(phone.name, phone.start, phone.start + phone.duration) for phone in word]
    return words, phones
