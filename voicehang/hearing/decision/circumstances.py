"""Works out who said an utterance, what came just before it, and what it was spoken over."""

from dataclasses import replace

from voicehang.hearing.audio import voice
from voicehang.hearing.audio.segmenter import PLAIN_SPEECH, Utterance
from voicehang.hearing.audio.vad import frames_in
from voicehang.hearing.decision.policy import ANSWERS, Circumstances, Scores, Speaker
from voicehang.hearing.decision.room import BREATH, NEAR_DB, Room, UtteranceSummary
from voicehang.language.language import Language
from voicehang.protocol.intents import NOTHING, UNDONE, Expectation, Intent, Judgement

_OVER_ECHO_DB = 10.0
_LOUD_PART_DB = 15.0
_ATTENTION_HOLDS = frames_in(5.0)
_HELD = frames_in(0.5)  # a hum that is longer than a listener's "hmm"


class SpeechHistory:
    """What the pipeline keeps from one utterance to the next."""

    def __init__(self, language: Language) -> None:
        self.room = Room()
        self._language = language
        self._asked: dict[int, Intent] = {}  # what the game last asked about, by the answer's turn
        self._attention: UtteranceSummary | None = None  # the attention word, said alone
        self._guess: tuple[int, Intent] | None = None  # with the frame at which its breath ended
        self._answers: dict[int, Intent] = {}  # the latest, by its turn

    def guess_before(self, utterance: Utterance) -> Intent | None:
        """Return the letter or word that this breath has already given, if any."""
        within = self._guess and utterance.start - self._guess[0] <= BREATH
        return self._guess[1] if self._guess and within else None

    def has_attention(self, utterance: Utterance) -> bool:
        """Return whether the attention word was said alone shortly before, and is still unused."""
        word = self._attention
        return word is not None and utterance.start - word.end <= _ATTENTION_HOLDS

    def circumstances(
        self, utterance: Utterance, scores: Scores, expectation: Expectation, over_host: bool
    ) -> Circumstances:
        """Return who seems to have spoken, what came just before, and what was spoken over."""
        said = _summarise(utterance, scores, expectation)
        speaker: Speaker = "player"
        if self._attention and self.has_attention(utterance) and not said.addressed:
            speaker = _after_attention_word(self._attention, said, expectation)
        elif _is_open(expectation) and not said.addressed:
            speaker = self.room.speaker(said, expectation.turn)
            if speaker == "player" and self._may_be_exclaimed(said, expectation, over_host):
                speaker = "probably"
        return Circumstances(
            speaker=speaker,
            after_guess=self.guess_before(utterance),
            over_echo=_over_echo(utterance),
            faint=utterance.sure < PLAIN_SPEECH,
            last_answer=self._answers.get(expectation.turn),
            asked_about=self._asked_about(expectation),
        )

    def _asked_about(self, expectation: Expectation) -> Intent | None:
        """Return what the open question is about, if it is one that hearing called for."""
        return self._asked.get(expectation.turn) if expectation.wanted == "answer" else None

    def _may_be_exclaimed(
        self, said: UtteranceSummary, expectation: Expectation, over_host: bool
    ) -> bool:
        """Return whether a letter's name may have been an everyday word.

        Such are "oh" over the host or amid talk, and "aye" after a question.
        """
        language = self._language
        undone = any(
            UNDONE in expectation.confusion_counts.get(name, ())
            for name in language.names_like_words
        )
        alike = [*language.names_like_hesitations]
        if over_host or undone or self.room.level is not None:
            alike += language.names_like_words
        if expectation.wanted == "answer" and said.intent != self._asked_about(expectation):
            alike += language.names_like_answers
        return said.intent in [Intent("letter", letter) for letter in alike] and not said.distinct

    def note(
        self,
        utterance: Utterance,
        scores: Scores,
        expectation: Expectation,
        circumstances: Circumstances,
        judgement: Judgement,
    ) -> None:
        """Remember a judged utterance: as this breath's guess, as an answer, and for the room."""
        said = _summarise(utterance, scores, expectation)
        intent = judgement.intent
        ignored = judgement.action == "ignore"
        sampled = bool(expectation.sample) and not said.long
        if judgement.action == "confirm" and intent not in ANSWERS:
            # Its answer comes in the next turn, or in this one if it was asked before.
            self._asked = dict.fromkeys((expectation.turn, expectation.turn + 1), intent)
        if said.attention_word_alone:
            self._attention = said
        elif scores.speech or not ignored:
            self._attention = None
        guess: Intent | None
        if sampled and intent.kind != "command":
            guess = circumstances.after_guess or Intent("letter", expectation.sample)
        elif ignored:
            guess = None if said.long else circumstances.after_guess
        else:
            guess = None if intent.kind == "command" else intent
        self._guess = (utterance.end, guess) if guess else None
        if not ignored or judgement.attempt:
            self._answers = {expectation.turn: intent} if intent in ANSWERS else {}
        scrap = (
            sampled or circumstances.faint or circumstances.over_echo or circumstances.after_guess
        )
        words = (
            said.attention_word_alone
            or said.long
            or (_has_words(scores, expectation) and not scrap)
        )
        is_remark = words and not scores.spelled
        if _is_open(expectation) and (is_remark or not ignored):
            self.room.note(said, circumstances.speaker, judgement, expectation.turn)

    def overhear(self, utterance: Utterance, expectation: Expectation) -> None:
        """Tell the room of a sentence that will not be judged."""
        if _is_open(expectation) and utterance.is_sentence():
            self.room.overhear(_summarise(utterance, Scores(), expectation), expectation.turn)

    def selects(self, utterance: Utterance, scores: Scores, expectation: Expectation) -> bool:
        """Return whether a sound amid talk was made by the player who scans."""
        said = _summarise(utterance, scores, expectation)
        marked = said.end - said.start >= _HELD or not self.room.has_talked(said.voice)
        hum = marked and not _has_words(scores, expectation)
        # A selection is not asked about, so a word must be as near as a NATO word that is taken.
        is_close = self.room.is_nearer(said.voice, NEAR_DB)
        return said.addressed or (not said.long and (hum or is_close))


def _after_attention_word(
    word: UtteranceSummary, said: UtteranceSummary, expectation: Expectation
) -> Speaker:
    """Return who spoke next after the attention word was said alone.

    It counts as alone only after over a second of silence. A screen reader does not stop for so
    long in the middle of its text, but another person may speak at any time.
    """
    is_player = expectation.needs_attention_word or said.voice.like(word.voice)
    return "player" if is_player else "probably"


def _is_open(expectation: Expectation) -> bool:
    """Return whether anybody's words could be taken, so that the room must be watched."""
    return not expectation.needs_attention_word and expectation.wanted != "wake"


def _has_words(scores: Scores, expectation: Expectation) -> bool:
    return scores.speech or scores.contender(replace(expectation, letters="usual")) != NOTHING


def _summarise(utterance: Utterance, scores: Scores, expectation: Expectation) -> UtteranceSummary:
    intent = scores.contender(expectation)
    core = utterance.core()
    return UtteranceSummary(
        utterance.start,
        utterance.end,
        voice.voice_of(core),
        utterance.is_sentence(),
        endless=utterance.too_long,
        stood_out=utterance.chatter is not None,
        intent=intent,
        distinct=intent.kind == "letter" and voice.syllables(core) > 1,
        addressed=scores.addressed,
        attention_word_alone=scores.addressed and scores.unfinished and not utterance.is_sentence(),
    )


def _over_echo(utterance: Utterance) -> bool:
    """Return whether over a quarter of the loud frames were spoken over the game's echo.

    Cancelling an echo damages the speech that is spoken over it.
    """
    loud = [frame for frame in utterance.spoken() if frame.level > utterance.peak - _LOUD_PART_DB]
    return sum(frame.level < frame.echo + _OVER_ECHO_DB for frame in loud) > len(loud) / 4
