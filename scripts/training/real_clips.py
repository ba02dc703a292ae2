"""Real recordings of English, noises and rooms, as labelled clips. Spelled strings are cut up."""

from collections.abc import Iterable, Iterator

import numpy as np
import pocketsphinx

from scripts.rig.recordings import Recording
from scripts.training import corpus
from scripts.training.corpus import ROOM
from scripts.training.synthesise import trim
from voicehang.hearing.recognisers.whisper.models import NOISE, SEVERAL, TALK
from voicehang.language.loading import load_language
from voicehang.protocol.words import tidy

_FRAME = 160  # samples in one of the aligner's frames


def real_clips(recordings: Iterable[Recording]) -> Iterator[corpus.Clip]:
    """Yield labelled clips. A spelled string gives many, or none if it has an unknown word."""
    aligner = pocketsphinx.Decoder(lm=None, bestpath=False, loglevel="FATAL")
    for recording in recordings:
        if recording.kind != "spelled":
            yield _whole(recording)
        elif all(aligner.lookup_word(word) for word in recording.label.split()):
            yield from _aligned_pieces(recording, aligner)


def _whole(recording: Recording) -> corpus.Clip:
    kind = recording.kind
    text = recording.label
    audio = recording.sound()
    if kind in ("noise", "room"):
        return corpus.make_clip(audio, NOISE if kind == "noise" else ROOM, "", "", "whole")
    if kind == "cut":
        return corpus.make_clip(audio, text, text, recording.speaker, "cut")
    if kind == "nato":
        text = tidy(load_language().code_words[text])
    label = TALK if kind == "talk" else text
    if text == "z":
        text = "zed" if "zed" in recording.path.name else "zee"
    return corpus.make_clip(trim(audio), label, text, recording.speaker, "whole")


def _aligned_pieces(recording: Recording, aligner: pocketsphinx.Decoder) -> Iterator[corpus.Clip]:
    """Yield every run of one, two or three words, cut out by forced alignment."""
    audio = recording.sound()
    # The second pronunciation of "a" is the letter's name.
    text = ["a(2)" if word == "a" else word for word in recording.label.split()]
    aligner.set_align_text(" ".join(text))
    aligner.start_utt()
    aligner.process_raw((audio * 32767).astype(np.int16).tobytes(), full_utt=True)
    aligner.end_utt()
    words = []
    for segment in aligner.seg() or ():
        word = segment.word.partition("(")[0]
        if word.isalpha():  # and not a silence or a noise
            words.append(("o" if word == "oh" else word, segment.start_frame, segment.end_frame))
    for size in (1, 2, 3):
        for at in range(len(words) - size + 1):
            run = words[at : at + size]
            said = [word for word, _, _ in run]
            label = TALK
            if all(len(word) == 1 for word in said):
                label = said[0] if len(set(said)) == 1 else SEVERAL
            _, first_frame, _ = run[0]
            _, _, last_frame = run[-1]
            piece = audio[max(first_frame - 1, 0) * _FRAME : (last_frame + 3) * _FRAME]
            yield corpus.make_clip(piece, label, " ".join(said), recording.speaker, "cut")
