"""Turns a recogniser's scores and their circumstances into accept, confirm or ignore.

This is the last step, not the only one: the recognisers, the pipeline and the room have already
shaped what it is given.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from voicehang.hearing.decision import letter_priors
from voicehang.protocol.intents import NOTHING, Action, Expectation, Intent, Judgement, command
from voicehang.protocol.voice_memory import Exemplar

ANSWERS = (command("yes"), command("no"))  # these cannot be confirmed by a question

SURE = 0.9  # these are all probabilities
_SURE_OF_A_NAME = 0.97  # names are the commonest way to be charged wrongly
WORTH_ASKING = 0.3
_WORTH_OFFERING = 0.1  # as a second letter
_MEANT_FOR_US = 0.5
_EXPECTED = 5  # how much likelier than other things a letter is, within a spelling
_FAINTLY_A_LETTER = 0.01  # in a quiet room, a short word is asked about from this


@dataclass(frozen=True)
class Scores:
    """What a recogniser makes of one utterance. Any probability left over is talk or noise."""

    probabilities: Mapping[Intent, float] = field(default_factory=dict)
    unclear: float = 0.0  # the probability of something for the game that is no one thing: "B, D"
    spelling: float = 1.0  # given that a solution was offered, the probability of this word
    unfinished: bool = False  # it sounds like the start of a phrase: "um", "letter", "B as in"
    by_name: bool = False  # the likeliest thing rests on a letter's name alone
    suspect: bool = False  # it is a case in which the recogniser is often sure and wrong
    speech: bool = False  # it was words, understood or not, and more than "hmm"
    sentence: bool = False  # it is none of the short forms, so it may be anybody's, or go on
    addressed: bool = False  # it began with the attention word
    spelled: bool = False  # it is several letters, as nobody's talk is
    one_syllable: bool = False
    exemplar: Exemplar | None = None  # of the sound, in case it proves to be a letter's name

    @property
    def threshold(self) -> float:
        """The probability from which the contender is sure.

        A letter's name must also be far ahead of the other letters.
        """
        if not self.by_name:
            return SURE
        _, _, any_letter = self.likeliest_letter()
        return max(SURE, _SURE_OF_A_NAME * any_letter)

    def contender(self, expectation: Expectation) -> Intent:
        """Return the likeliest intent that is taken now, or NOTHING if none is worth asking about.

        What is not taken keeps its share, so that an unwanted "no" cannot become O.
        """
        taken = {
            each: probability
            for each, probability in self.probabilities.items()
            if expectation.care(each)
        }
        best = max(taken, key=taken.__getitem__, default=NOTHING)
        alike = (
            share
            for each, share in taken.items()
            if each == best or each.kind == best.kind == "letter"
        )
        return best if sum(alike) >= WORTH_ASKING and taken[best] >= _WORTH_OFFERING else NOTHING

    def with_priors(self, expectation: Expectation) -> "Scores":
        """Return the scores with the letter priors of the round and the player applied.

        If those change the likeliest letter, the result is suspect, so that the game asks first.
        """
        if (heard := self.contender(expectation)).kind != "letter":
            return self
        probabilities = letter_priors.by_the_round(self.probabilities, expectation)
        if self.by_name:
            probabilities = letter_priors.by_the_player(probabilities, heard, expectation)
        overruled = max(probabilities, key=probabilities.__getitem__) != heard
        return replace(self, probabilities=probabilities, suspect=self.suspect or overruled)

    def in_a_spelling(self, expectation: Expectation) -> "Scores":
        """Return the scores with more weight on what a spelling is made of: letters and "done".

        Otherwise a child's R becomes "quit", and their N "yes".
        """
        if expectation.dictation != "letters":
            return self
        weights = {
            intent: probability * _EXPECTED
            if intent.kind != "command" or expectation.care(intent) == "trust"
            else probability
            for intent, probability in self.probabilities.items()
        }
        total = 1 + sum(weights.values()) - sum(self.probabilities.values())
        shares = {intent: weight / total for intent, weight in weights.items()}
        return replace(self, probabilities=shares)

    def likeliest_letter(self) -> tuple[Intent, float, float]:
        """Return the likeliest letter, its share among the letters, and their total probability."""
        letters = {each: p for each, p in self.probabilities.items() if each.kind == "letter"}
        if not (total := sum(letters.values())):
            return NOTHING, 0.0, 0.0
        best = max(letters, key=letters.__getitem__)
        return best, letters[best] / total, total

    def rival(self, intent: Intent) -> str:
        """Return the second likeliest letter, if it is worth offering beside `intent`."""
        letters = [
            each
            for each in self.probabilities
            if each.kind == intent.kind == "letter" and each != intent
        ]
        second = max(letters, key=self.probabilities.__getitem__, default=NOTHING)
        return second.value if self.probabilities.get(second, 0) >= _WORTH_OFFERING else ""


# Whose speech it is:
# player    acted on as in a quiet room
# probably  asked about first
# perhaps   asked about if it is clear, and otherwise ignored
# other     ignored
Speaker = Literal["player", "probably", "perhaps", "other"]


@dataclass(frozen=True)
class Circumstances:
    """What a recogniser cannot know: who spoke, what came before, and what was spoken over."""

    speaker: Speaker = "player"
    after_guess: Intent | None = None  # the letter or word that this breath has already given
    over_echo: bool = False
    faint: bool = False  # hardly speech at all
    last_answer: Intent | None = None  # the answer that was just heard to this same question
    asked_about: Intent | None = None  # what the open question is about


CALM = Circumstances()


def decide(
    scores: Scores, expectation: Expectation, circumstances: Circumstances = CALM
) -> Judgement:
    """Return whether to accept, confirm or ignore the likeliest intent."""
    scores = scores.in_a_spelling(expectation).with_priors(expectation)
    intent = scores.contender(expectation)
    if intent == NOTHING and _may_be_a_letter(scores, expectation, circumstances):
        intent, _, _ = scores.likeliest_letter()
        scores = replace(scores, by_name=True)
    probability = scores.probabilities.get(intent, 0.0)
    # A solution is one word among thousands, so no recogniser is sure of it.
    clear = probability >= SURE and not scores.suspect and intent.kind != "word"
    sure = clear and probability >= scores.threshold
    # "A ... no wait, E" is not the rest of the guess, and nor is the second P of "happy".
    if intent.replaces or expectation.dictation == "letters":
        circumstances = replace(circumstances, after_guess=None)
    if _is_stray(intent, clear, circumstances):
        return Judgement()
    if intent == NOTHING:
        return Judgement(attempt=_is_attempt(scores, expectation, circumstances))
    # A doubtful answer cannot be confirmed, so saying it again is its confirmation.
    insisted = intent == circumstances.last_answer and circumstances.speaker == "player"
    repeated = _is_said_again(intent, scores, circumstances)
    accepted = {
        "trust": True,
        "harmless": insisted or sure,
        "usual": insisted or ((sure or repeated) and not _is_disturbed(intent, circumstances)),
        "check": False,
    }[expectation.care(intent) or "check"]
    if expectation.wanted == "wake" and not accepted:
        return Judgement()  # a sleeping game asks nothing
    return Judgement(
        intent,
        "accept" if accepted else "confirm",
        probability * scores.spelling,
        by_name=scores.by_name,
        rival=scores.rival(intent),
        is_clear=sure,
        exemplar=scores.exemplar,
    )


def action_for_spelling(confidence: float) -> Action:
    """Return what a run of letters is good for, by the probability that all of it is right."""
    if confidence >= SURE:
        return "accept"
    return "confirm" if confidence else "ignore"


def _may_be_a_letter(
    scores: Scores, expectation: Expectation, circumstances: Circumstances
) -> bool:
    """Return whether to ask about a short word that sounds more like something else.

    In a quiet room it is the player's, and a player is likelier to say a letter oddly than to say
    "bed", or a command that the prompt cannot take.
    """
    is_calm = circumstances.speaker == "player" and not (
        circumstances.over_echo or circumstances.after_guess
    )
    is_a_word = scores.one_syllable and scores.speech and not scores.unfinished
    # A letter that is trusted is never asked about, and so would be taken.
    asks = expectation.letters in ("usual", "check") and not expectation.sample
    _, _, any_letter = scores.likeliest_letter()
    return is_calm and is_a_word and asks and any_letter >= _FAINTLY_A_LETTER


def _is_said_again(intent: Intent, scores: Scores, circumstances: Circumstances) -> bool:
    """Return whether the player has answered "Heard B. Right?" with the same letter.

    That settles that it was meant for the game, but not which letter it is: a player who was
    misheard says it again too. So it must stand out from the other letters.
    """
    letter, share, _ = scores.likeliest_letter()
    return intent == circumstances.asked_about == letter and share >= SURE


def _is_stray(intent: Intent, clear: bool, circumstances: Circumstances) -> bool:
    """Return whether it is the rest of a guess, a scrap of echo, or somebody else's talk."""
    if circumstances.speaker == "other" or intent == circumstances.after_guess:
        return True
    unlikely = circumstances.after_guess is not None or circumstances.speaker == "perhaps"
    return (unlikely and not clear) or (circumstances.over_echo and circumstances.faint)


def _is_disturbed(intent: Intent, circumstances: Circumstances) -> bool:
    """Return whether the circumstances call for a question, however sure the recogniser is."""
    second_guess = circumstances.after_guess is not None and intent.kind != "command"
    return second_guess or circumstances.over_echo or circumstances.speaker != "player"


def _is_for_the_game(scores: Scores, expectation: Expectation) -> bool:
    taken = sum(
        probability
        for intent, probability in scores.probabilities.items()
        if expectation.care(intent)
    )
    return taken + scores.unclear >= _MEANT_FOR_US


def _is_attempt(scores: Scores, expectation: Expectation, circumstances: Circumstances) -> bool:
    """Return whether speech that was not understood should get the "not understood" tone.

    Words that may be the player's must not meet silence.
    """
    if expectation.wanted == "wake":
        return False
    words = scores.speech or sum(scores.probabilities.values()) >= _MEANT_FOR_US
    quiet = not (circumstances.over_echo or circumstances.faint)
    return (words and quiet) or _is_for_the_game(scores, expectation)
