"""Judge an utterance: the spotter first, and Whisper too unless the spotter is certain."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from voicehang.hearing.recogniser import RATE, Audio
from voicehang.hearing.whisper import evidence, files
from voicehang.hearing.whisper.decision import Candidate, decide
from voicehang.hearing.whisper.features import levelled
from voicehang.hearing.whisper.models import NOISE, SEVERAL, Hearing, Spotted, Spotter, Transcriber
from voicehang.hearing.whisper.personal import Personal
from voicehang.hearing.whisper.phrases import SOLVE, Phrase, Phrases, bare_words
from voicehang.hearing.whisper.solving import WordFinder
from voicehang.talk.intents import ATTENTION_WORD, Expectation, Intent, Judgement
from voicehang.talk.vocabulary import Vocabulary

_SHORTEST, _LONGEST = RATE // 8, 8 * RATE
_SILENT = 1e-5
_CERTAIN = math.log(0.999)
_SURELY_NOISE = math.log(0.9)
_STYLE = "Hangman. Solve. W. Foxtrot."
_WORD_STYLE = "Say the word."
_OWN_WORDS_SHOWN = 12

_LONGEST_SAMPLE = 3 * RATE
_CLEARLY = math.log(0.9)
# Letters that one speaker may say much as another says the next.
_FAMILIES = ("bcdegptvz", "aehjk", "fsxh", "lmn", "ilory", "quw", "ae", "gj", "ai")


class WhisperRecogniser:
    def __init__(self, model: Path, vocabulary: Vocabulary) -> None:
        self._spotter = Spotter(model / "tuned", files.TUNING)
        self._transcriber = Transcriber(model / "plain")
        self._phrases = Phrases(vocabulary, self._spotter.classes)
        own = [f"{word.capitalize()}." for word in vocabulary.own][:_OWN_WORDS_SHOWN]
        self._style = " ".join([*own, _STYLE])
        self._has_own_words = bool(own)
        self._finder = WordFinder(())
        self._personal: Personal | None = None
        # The first run of each model is slow, and should not be the player's first guess.
        silence = np.zeros(RATE, np.float32)
        self._spotter.spot(silence)
        self._transcriber.listen(silence, self._style).score(SOLVE)

    def judge(self, audio: Audio, expectation: Expectation) -> Judgement:
        if not _SHORTEST <= len(audio) <= _LONGEST or _is_silent(audio):
            return Judgement()
        audio = levelled(audio)
        spotted = self._scores(self._spotter.spot(audio))
        if spotted[NOISE] > _SURELY_NOISE:
            return Judgement()
        if expectation.wanted == "word":
            return self._judge_word(audio, spotted, expectation)
        if self._is_certain(spotted, expectation):
            return decide(evidence.spotter_alone(spotted, self._phrases), expectation)
        hearing = self._transcriber.listen(audio, self._style)
        transcripts = hearing.transcripts()
        candidates = evidence.both_models(spotted, hearing, transcripts, self._phrases)
        judgement = decide(candidates, expectation)
        if judgement.intent.kind == "word":
            return self._named(judgement, hearing, transcripts, expectation, f"{SOLVE} {{}}")
        return judgement

    def candidates(self, audio: Audio) -> list[Candidate]:
        """Both models' evidence, undecided, for fitting the weights of the decision."""
        audio = levelled(audio)
        hearing = self._transcriber.listen(audio, self._style)
        spotted = self._scores(self._spotter.spot(audio))
        return evidence.both_models(spotted, hearing, hearing.transcripts(), self._phrases)

    def sample_problem(self, audio: Audio, letter: str) -> str:
        """Why a recording cannot be learned from, or "" if it can."""
        if len(audio) < _SHORTEST or _is_silent(audio):
            return "I did not catch that. Say the letter clearly."
        if len(audio) > _LONGEST_SAMPLE:
            return "That was too long. Say only the letter."
        if np.mean(np.abs(audio) > 0.99) > 0.01:
            return "That was too loud. Move back from the microphone."
        return self._mismatch(self._spotter.spot(levelled(audio)), letter)

    def personalise(self, samples: Mapping[str, Sequence[Audio]]) -> None:
        """Learn from these recordings of each letter, in place of any earlier ones."""
        classes, usable = self._spotter.classes, []
        for letter, recordings in samples.items():
            for audio in recordings:
                if letter in classes and _SHORTEST <= len(audio) <= _LONGEST_SAMPLE:
                    spotted = self._spotter.spot(levelled(audio))
                    if not _is_silent(audio) and not self._mismatch(spotted, letter):
                        usable.append((spotted, classes.index(self._said(spotted, letter))))
        self._personal = Personal(usable) if usable else None

    def _scores(self, spotted: Spotted) -> dict[str, float]:
        scores = self._personal.corrected(spotted) if self._personal else spotted.scores
        return dict(zip(self._spotter.classes, scores.tolist(), strict=True))

    def _is_certain(self, spotted: Mapping[str, float], expectation: Expectation) -> bool:
        if expectation.needs_attention_word or self._has_own_words:
            return False
        best = max(spotted, key=spotted.__getitem__)
        return spotted[best] > _CERTAIN and best in self._phrases.spoken

    def _judge_word(
        self, audio: Audio, spotted: Mapping[str, float], expectation: Expectation
    ) -> Judgement:
        """After "solve" alone, anything short is the word, but for a few commands."""
        hearing = self._transcriber.listen(audio, f"{ATTENTION_WORD.title()}. {_WORD_STYLE}")
        transcripts = hearing.transcripts()
        candidates = evidence.both_models(spotted, hearing, transcripts, self._phrases)
        judgement = decide(candidates, expectation)
        if judgement.intent.kind == "command":
            return judgement
        best = next(iter(transcripts))
        if not bare_words(best):
            return Judgement(unfinished=True)
        addressed = self._phrases.read(best).addressed
        word = Candidate(Phrase(evidence.SOME_WORD, addressed=addressed), 0.0, 0.0)
        judgement = decide([word], expectation)
        if judgement.action == "ignore" or spotted[NOISE] > math.log(0.5):
            return Judgement()
        return self._named(judgement, hearing, transcripts, expectation, "{}")

    def _named(
        self,
        judgement: Judgement,
        hearing: Hearing,
        transcripts: Mapping[str, float],
        expectation: Expectation,
        frame: str,
    ) -> Judgement:
        heard: dict[str, float] = {}
        for text, score in transcripts.items():
            if word := bare_words(text, after_solve=frame != "{}"):
                heard.setdefault(word, score)
        if not heard:
            return Judgement(attempt=True)
        if self._finder.words is not expectation.words:
            self._finder = WordFinder(expectation.words)
        if self._phrases.read(next(iter(transcripts))).addressed:
            frame = f"{ATTENTION_WORD}, {frame}"
        word, chance = self._finder.choose(heard, hearing, frame)
        return replace(
            judgement, intent=Intent("word", word), confidence=judgement.confidence * chance
        )

    def _likeliest(self, spotted: Spotted) -> str:
        return self._spotter.classes[int(spotted.scores.argmax())]

    def _said(self, spotted: Spotted, letter: str) -> str:
        """A player who is asked for B may say Bravo, which must not be learned as B's name."""
        form = self._likeliest(spotted)
        return form if self._phrases.spoken.get(form) == Intent("letter", letter) else letter

    def _mismatch(self, spotted: Spotted, letter: str) -> str:
        """Unusual speech is what training is for, so only a plainly different thing is refused."""
        form = self._likeliest(spotted)
        if spotted.scores.max() < _CLEARLY:
            return ""
        if form == NOISE:
            return "That sounded like a noise. Say the letter clearly."
        if form == SEVERAL:
            return "That sounded like more than one letter. Say only the one."
        intent = self._phrases.spoken.get(form)
        if intent is None or intent == Intent("letter", letter):
            return ""
        if len(form) == 1 and any(form in family and letter in family for family in _FAMILIES):
            return ""
        return "That sounded like something else. Say only the letter."


def _is_silent(audio: Audio) -> bool:
    return not np.ptp(np.nan_to_num(audio, posinf=0, neginf=0)) > _SILENT
