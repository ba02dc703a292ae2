"""Score an utterance: the spotter first, and Whisper too unless the spotter is certain."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from voicehang.hearing.decision.policy import Scores
from voicehang.hearing.recognisers.recogniser import ANSWERS, RATE, Audio
from voicehang.hearing.recognisers.whisper import files, weighing
from voicehang.hearing.recognisers.whisper.features import HOP, is_silent, levelled
from voicehang.hearing.recognisers.whisper.models import (
    NOISE,
    SEVERAL,
    SOLVING,
    TALK,
    Spotted,
    Spotter,
    Transcriber,
)
from voicehang.hearing.recognisers.whisper.personal import Samples
from voicehang.hearing.recognisers.whisper.phrases import Phrase, Phrases, words_of
from voicehang.hearing.recognisers.whisper.pronunciations import dictionary_for
from voicehang.hearing.recognisers.whisper.solving import WordFinder
from voicehang.hearing.recognisers.whisper.sounds import Shortlist, span
from voicehang.hearing.recognisers.whisper.transcripts import Transcripts
from voicehang.hearing.recognisers.whisper.weighing import Chances, Written
from voicehang.language.language import Language
from voicehang.protocol.intents import NOTHING, Expectation, Intent, command
from voicehang.protocol.lines import Message
from voicehang.protocol.words import tidy

_SHORTEST, _LONGEST = RATE // 8, 8 * RATE
_CERTAIN, _SURELY, _LIKELY, _MAYBE = 0.98, 0.9, 0.7, 0.5
_CLEAR_SPEECH = 0.2  # the most chance of noise
# Against Whisper's best, the chance of a phrase that the sounds fit, and that they nearly fit.
_SOUNDED, _NEARLY_SOUNDED = 30.0, 0.25
_OWN_WORDS_SHOWN = 12
_LONG = 3  # syllables and words, from which it may be a sentence
_MADE_UP = -4.5  # a transcript this unlikely may be a copy of the style that Whisper was shown
_KNOWN_WORD = math.log(20)  # how much likelier a spelled word is for being in the list
_WAKE_UP = command("wake up")


class WhisperRecogniser:
    def __init__(self, model: Path, language: Language) -> None:
        self._language = language
        self._spotter = Spotter(model / language.code, files.tuning(language.code))
        self._transcriber = Transcriber(model / "plain", language.whisper_token)
        self._phrases = Phrases(language, self._spotter.classes)
        self._samples = Samples(self._spotter, language)
        own = [f"{word.capitalize()}." for word in language.own_words][:_OWN_WORDS_SHOWN]
        self._style = " ".join([*own, language.transcript_style])
        self._dictionary = dictionary_for(language, self._spotter.sounds)
        self._shortlist = Shortlist(
            self._phrases.long_forms(), self._dictionary, language.attention_word
        )
        # Whisper is always asked about commands, which many words and sentences sound like.
        self._most_syllables: dict[str, int] = {}
        for form, sounds in self._dictionary.look_up(self._phrases.spoken).items():
            phrase = self._phrases.of_class(form)
            is_code_word = phrase.intent.kind == "letter" and not phrase.is_name
            if phrase.form != TALK and (phrase.intent.kind == "letter" or phrase.intent in ANSWERS):
                most = self._dictionary.syllables(sounds) + is_code_word
                self._most_syllables[phrase.form] = max(
                    self._most_syllables.get(phrase.form, 0), most
                )
        self._finder = WordFinder((), self._dictionary)
        # The first run of each model is slow, and should not be the player's first guess.
        silence = np.zeros(RATE, np.float32)
        self._spotter.spot(silence)
        self._transcriber.listen(silence, self._style).score(self._style)
        language.sentences.read(self._style * 2 + language.commonest_first)

    def score(self, audio: Audio, expectation: Expectation) -> Scores:
        if not _SHORTEST <= len(audio) <= _LONGEST or is_silent(audio):
            return Scores()
        audio = levelled(audio)
        spotted = self._spotter.spot(audio)
        classes = self._samples.chances(spotted)
        if classes[NOISE] > _SURELY or not (spotted.has_sounds or max(classes.values()) > _MAYBE):
            return Scores()
        if self._is_certain(spotted, classes, expectation):
            scores = replace(weighing.spotter_alone(classes, self._phrases), speech=True)
        else:
            scores = self._with_whisper(audio, spotted, classes, expectation)
        intent = scores.contender(expectation)
        if scores.by_name and intent.kind == "letter" and intent.value in self._phrases.twins:
            scores = weighing.with_twin(scores, intent, self._phrases.twins[intent.value])
        if spotted.broken > _MAYBE and not scores.sentence:
            return replace(scores, unfinished=True, suspect=True)
        return replace(scores, suspect=True) if self._samples.overrule(spotted, intent) else scores

    def sample_problem(self, audio: Audio, letter: str) -> Message | None:
        return self._samples.problem(audio, letter)

    def personalise(self, samples: Mapping[str, Sequence[Audio]]) -> None:
        self._samples.learn(samples)

    def _is_certain(self, spotted: Spotted, classes: Chances, expectation: Expectation) -> bool:
        hailed = expectation.needs_attention_word or spotted.hailed > _MAYBE
        if hailed or expectation.wanted == "word" or self._language.own_words:
            return False
        best = _likeliest(classes)
        if expectation.dictation == "numbers" and self._phrases.spoken.get(best) not in ANSWERS:
            return False  # it knows no numbers, and takes "eight" for A
        is_short = self._syllables(spotted) <= self._most_syllables.get(best, -1)
        # Whisper knows nothing of this player's own way of saying a letter.
        return is_short and (classes[best] > _CERTAIN or self._samples.taught(spotted, best))

    def _syllables(self, spotted: Spotted) -> int:
        return self._dictionary.syllables(spotted.sounds.argmax(axis=1).tolist())

    def _with_whisper(
        self, audio: Audio, spotted: Spotted, classes: Chances, expectation: Expectation
    ) -> Scores:
        style = "" if expectation.wanted == "word" else self._style
        style = self._language.dictation_styles.get(expectation.dictation, style)
        heard = Transcripts(
            self._transcriber.listen(audio, style),
            spotted.hailed,
            self._language.attention_word,
            partial(self._phrases.read, expectation=expectation),
        )
        if expectation.needs_attention_word and not heard.addressed:
            return Scores()
        if dictated := self._dictated(_likeliest(classes), heard, expectation):
            return dictated
        written = heard.phrases()
        sounded, fit = self._shortlist.match(spotted.sounds, heard.addressed)
        if sounded:
            phrase = self._phrases.of_class(sounded)
            written[phrase] = written.get(phrase, 0.0) + max(_NEARLY_SOUNDED, _SOUNDED * fit)
        words, syllables = self._phrases.plain_words(heard.best), self._syllables(spotted)
        long = self._is_sentence(classes, heard.phrase, len(words), syllables)
        scores = weighing.with_whisper(
            classes, Written(written, heard.unseen, heard.floor), self._phrases, long
        )
        intent, phrase = scores.contender(expectation), heard.phrase
        if intent.kind == "word" or (
            classes[NOISE] < _MAYBE and self._is_bare_word(intent, heard, expectation)
        ):
            scores = self._named(scores, heard, spotted, classes, expectation)
        elif intent == _WAKE_UP != phrase.intent and not self._no_words(heard):
            scores = Scores()  # the spotter takes "make up" for it
        else:
            if phrase.is_name and phrase.worded and scores.sentence:
                scores = self._with_slot(scores, audio, spotted, heard)
            suspect = scores.suspect or self._is_suspect(scores, heard, written, expectation)
            # The spotter takes "evil" for one of the phrases that start with it.
            begun = phrase.unfinished and not phrase.worded
            scores = replace(scores, suspect=suspect, unfinished=scores.unfinished or begun)
        speech = bool(words and syllables) and classes[NOISE] < _CLEAR_SPEECH
        return replace(scores, speech=speech, addressed=heard.addressed)

    def _dictated(self, spot: str, heard: Transcripts, expectation: Expectation) -> Scores | None:
        """A run of numbers or letters, by Whisper alone, if its best transcript is one."""
        read = partial(self._language.sentences.dictated, wanted=expectation.dictation)
        best = read(heard.best)
        if best == NOTHING or spot == NOISE or (best.kind == "word" and spot != SEVERAL):
            return None  # Whisper writes one letter as "C, C, C"
        odds: dict[Intent, float] = {}
        for text, score in heard.texts.items():
            known = read(text).kind == "word" and read(text).value in expectation.words
            odds[read(text)] = odds.get(read(text), 0) + math.exp(score + _KNOWN_WORD * known)
        chances = {i: value / sum(odds.values()) for i, value in odds.items() if i != NOTHING}
        return Scores(chances, speech=True, sentence=True, addressed=heard.addressed)

    def _is_sentence(self, classes: Chances, phrase: Phrase, words: int, syllables: int) -> bool:
        """Whether it is beyond the spotter, which does know "yes, please" and "Al- Al- Alpha"."""
        best, long = _likeliest(classes), min(words, syllables) >= _LONG
        known = self._phrases.of_class(best).intent if classes[best] > _LIKELY else NOTHING
        if not phrase.reading.sure or phrase.intent == NOTHING:
            return long and known.kind != "letter"
        if phrase.is_untaught or (phrase.worded and known == NOTHING):
            return syllables > 1
        return phrase.worded and long

    def _with_slot(
        self, scores: Scores, audio: Audio, spotted: Spotted, heard: Transcripts
    ) -> Scores:
        """Cut the letter's name out of its sentence, and judge it as if it had been said alone."""
        reading = heard.phrase.reading
        texts = heard.lead + reading.before, reading.intent.value.upper(), reading.after
        slot = span(spotted.sounds, *map(self._dictionary.roughly, texts))
        cut = np.pad(audio[slot.start * 2 * HOP : slot.stop * 2 * HOP], RATE // 8)
        alone = self._samples.chances(self._spotter.spot(levelled(cut)))
        written = heard.letters(self._language.alphabet)
        scores = weighing.with_slot(scores, reading.intent, alone, written, self._phrases.powers)
        likeliest = max(scores.chances, key=scores.chances.__getitem__)
        is_written = likeliest == reading.intent and (reading.sure or reading.intent.replaces)
        # Otherwise neither model believes in it.
        return scores if is_written or len(_likeliest(alone)) == 1 else Scores(sentence=True)

    def _no_words(self, heard: Transcripts) -> bool:
        """Whether Whisper is mostly making up spellings."""
        real = self._dictionary.look_up([tidy(text) for text in heard.texts])
        return sum(math.exp(v) * (-1 if tidy(t) in real else 1) for t, v in heard.texts.items()) > 0

    def _is_suspect(
        self,
        scores: Scores,
        heard: Transcripts,
        written: Mapping[Phrase, float],
        expectation: Expectation,
    ) -> bool:
        """Cases in which the chances are often high and wrong."""
        intent, phrase = scores.contender(expectation), heard.phrase
        if not scores.sentence and intent.kind == "command" and intent not in ANSWERS:
            backing = sum(chance for other, chance in written.items() if other.intent == intent)
            # The spotter takes "drive" for "tried".
            return backing <= _NEARLY_SOUNDED and not self._no_words(heard)
        if not scores.sentence:
            return intent.kind == "letter" and phrase.form == SEVERAL
        # One word is too little to go on: Whisper writes "five" as "Bye".
        slight = len(self._phrases.plain_words(heard.best)) < 2 and intent not in ANSWERS
        made_up = heard.texts[heard.best] < _MADE_UP
        return phrase.intent != intent or not phrase.reading.sure or slight or made_up

    def _is_bare_word(self, intent: Intent, heard: Transcripts, expectation: Expectation) -> bool:
        """One that was asked for, or one that Whisper could not spell and the list may have."""
        words = self._phrases.plain_words(heard.best)
        if expectation.wanted == "word":
            fits = heard.phrase.worded and expectation.fits(" ".join(words))
            return intent.kind != "command" or fits
        is_one_word = intent == NOTHING and len(words) == 1
        return is_one_word and bool(expectation.pattern) and self._no_words(heard)

    def _named(
        self,
        scores: Scores,
        heard: Transcripts,
        spotted: Spotted,
        classes: Chances,
        expectation: Expectation,
    ) -> Scores:
        """Which word was offered as the solution."""
        asked = expectation.wanted == "word"
        readings = {text: heard.read(text).reading for text in heard.texts}
        offers = {text: r for text, r in readings.items() if r.intent.kind == "word"}
        after_solve = _likeliest(classes) == SOLVING or (
            not (asked or offers) and scores.contender(expectation).kind == "word"
        )
        if asked or after_solve or not offers:
            offers = {
                text: reading if reading.intent.kind == "word" and reading.before else offer
                for text, reading in readings.items()
                if (offer := self._phrases.offered(text, after_solve)).intent != NOTHING
                or (text in offers and reading.before)
            }
            if heard.best not in offers:
                unfinished = heard.phrase.unfinished or after_solve
                return Scores(unclear=float(after_solve), unfinished=unfinished)
        if self._finder.words is not expectation.words:
            self._finder = WordFinder(expectation.words, self._dictionary)
        around = next(iter(offers.values()))

        def score(word: str) -> float:
            text = f"{around.before}{word}{around.after or '.'}"
            return heard.score(text[0].upper() + text[1:])

        spellings: dict[str, float] = {}
        for text, offer in offers.items():
            if (word := offer.intent.value) not in spellings:
                whole = words_of(word)[0] in words_of(text)
                spellings[word] = heard.texts[text] if whole else score(word)
        misspelled = after_solve and heard.phrase.intent.kind != "word"
        sides = heard.lead + (self._phrases.solve if misspelled else around.before), around.after
        word, chance = self._finder.choose(
            spellings, score, spotted.sounds, sides, expectation.fits
        )
        bare = not (asked or around.before)
        if bare and not expectation.fits(word):
            return Scores()
        return Scores({Intent("word", word): 1.0}, spelling=chance, sentence=bare)


def _likeliest(classes: Chances) -> str:
    return max(classes, key=classes.__getitem__)
