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


def gather(recordings: Iterable[Recording]) -> Iterator[corpus.Clip]:
    aligner = pocketsphinx.Decoder(lm=None, bestpath=False, loglevel="FATAL")
    for recording in recordings:
        if recording.kind != "spelled":
            yield _whole(recording)
        elif all(aligner.lookup_word(word) for word in recording.label.split()):
            yield from _pieces(recording, aligner)


def _whole(recording: Recording) -> corpus.Clip:
    kind, text, audio = recording.kind, recording.label, recording.sound()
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


def _pieces(recording: Recording, aligner: pocketsphinx.Decoder) -> Iterator[corpus.Clip]:
    """Every run of one, two or three words."""
    audio = recording.sound()
    aligner.set_align_text(" ".join("a(2)" if w == "a" else w for w in recording.label.split()))
    aligner.start_utt()
    aligner.process_raw((audio * 32767).astype(np.int16).tobytes(), full_utt=True)
    aligner.end_utt()
    found = [(s.word.partition("(")[0], s.start_frame, s.end_frame) for s in aligner.seg() or ()]
    words = [("o" if w == "oh" else w, start, end) for w, start, end in found if w.isalpha()]
    for size in (1, 2, 3):
        for at in range(len(words) - size + 1):
            run = words[at : at + size]
            said = [word for word, _, _ in run]
            label = TALK
            if all(len(word) == 1 for word in said):
                label = said[0] if len(set(said)) == 1 else SEVERAL
            piece = audio[max(run[0][1] - 1, 0) * 160 : (run[-1][2] + 3) * 160]
            yield corpus.make_clip(piece, label, " ".join(said), recording.speaker, "cut")
