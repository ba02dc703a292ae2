"""Find the few things that an utterance may be, and get both models' scores for each."""

import difflib
import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from voicehang.hearing.whisper.decision import Candidate
from voicehang.hearing.whisper.models import NOISE, SEVERAL, TALK, UNFINISHED, Hearing
from voicehang.hearing.whisper.phrases import SOLVE, Phrase, Phrases, words_of, written
from voicehang.talk.intents import ATTENTION_WORD, NOTHING, Intent

_FAVOURITES = 3
_POSSIBLE = math.log(0.01)
_LIKE_SPELLINGS = 2
_UNSEEN = 1.5  # what is not among Whisper's transcripts is taken to be this far below the last

# Whichever word follows "solve", it is one candidate. The word is chosen afterwards.
SOME_WORD = Intent("word")


def spotter_alone(spotted: Mapping[str, float], phrases: Phrases) -> list[Candidate]:
    return [Candidate(_of_class(name, phrases), score, 0.0) for name, score in spotted.items()]


def both_models(
    spotted: Mapping[str, float],
    hearing: Hearing,
    transcripts: Mapping[str, float],
    phrases: Phrases,
) -> list[Candidate]:
    found: dict[Phrase, float] = {}

    def add(phrase: Phrase, score: float) -> None:
        key = _key(phrase)
        found[key] = float(np.logaddexp(found.get(key, -np.inf), score))

    for text, score in transcripts.items():
        add(phrases.read(text), score)
    best = next(iter(transcripts))
    for text in _worth_scoring(spotted, best, phrases):
        phrase = phrases.read(text)
        if phrase.intent != NOTHING and _key(phrase) not in found:
            add(phrase, hearing.score(text))

    # Whisper writes something for any sound, so it has no say in whether that was noise.
    unseen, addressed = min(transcripts.values()) - _UNSEEN, phrases.read(best).addressed
    found[Phrase(form=NOISE)] = transcripts[best]
    for name in (TALK, SEVERAL, UNFINISHED):
        found.setdefault(replace(_of_class(name, phrases), addressed=addressed), unseen)
    return [Candidate(p, spotted[p.form], score, spotted[TALK]) for p, score in found.items()]


def _key(phrase: Phrase) -> Phrase:
    intent = SOME_WORD if phrase.intent.kind == "word" else phrase.intent
    return replace(phrase, intent=intent, frame="{}")


def _of_class(name: str, phrases: Phrases) -> Phrase:
    if name in phrases.spoken:
        return phrases.of_form(name)
    return Phrase(form=name, unfinished=name == UNFINISHED)


def _worth_scoring(spotted: Mapping[str, float], best: str, phrases: Phrases) -> Iterator[str]:
    """The spotter's favourites, and phrases that are spelled like Whisper's best transcript."""
    words, frame = words_of(best), phrases.read(best).frame
    if words[1:] and words[0] != ATTENTION_WORD and _alike(words[0], ATTENTION_WORD):
        words = [ATTENTION_WORD, *words[1:]]
        frame = phrases.read(" ".join(words)).frame
        yield written(" ".join(words))
    for name in sorted(spotted, key=spotted.__getitem__, reverse=True)[:_FAVOURITES]:
        if spotted[name] > _POSSIBLE and name in phrases.spoken:
            yield written(name, frame)
            if name == "z":
                yield written("zed", frame)
            if words[1:] and words[-1][0] == name and words[-1][2:] and frame.endswith("{}"):
                link = "as in" if words[-2].endswith("n") else "for"
                yield written(name, f"{frame} {link} {words[-1]}")
    if phrases.read(best).intent != NOTHING:
        return
    opening = frame.partition("{}")[0]
    core = words[len(opening.split()) :]
    for form in difflib.get_close_matches(" ".join(core), phrases.spoken, _LIKE_SPELLINGS, 0.55):
        yield written(form, opening + "{}")
    if core[1:] and _alike(core[0], SOLVE):
        yield written(" ".join([SOLVE, *core[1:]]), opening + "{}")


def _alike(word: str, other: str) -> bool:
    return difflib.SequenceMatcher(None, word, other).ratio() >= 0.5
