"""The one place that decides whether speech is accepted, confirmed or ignored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from voicehang.hearing.decision import letter_priors
from voicehang.protocol.intents import NOTHING, Expectation, Intent, Judgement

SURE = 0.9
_SURE_OF_A_NAME = 0.97  # names are the commonest way to lose a chance wrongly
WORTH_ASKING = 0.3
_WORTH_OFFERING = 0.1  # as a second letter
_MEANT_FOR_US = 0.5


@dataclass(frozen=True)
class Scores:
    """What a recogniser makes of one utterance. What the chances leave over is talk or noise."""

    chances: Mapping[Intent, float] = field(default_factory=dict)
    unclear: float = 0.0  # the chance of something for the game that is no one thing: "B, D"
    spelling: float = 1.0  # given that a solution was offered, the chance that it is this word
    unfinished: bool = False  # it sounds like the start of a phrase: "um", "letter", "B as in"
    by_name: bool = False  # the likeliest thing rests on a letter's name alone
    suspect: bool = False  # it is a case in which the recogniser is often sure and wrong
    speech: bool = False  # it was words, understood or not, and more than "hmm"
    sentence: bool = False  # it is none of the short forms, so it may be anybody's, or go on
    addressed: bool = False  # it began with the attention word

    @property
    def enough(self) -> float:
        """The chance from which it is sure. A name in a sentence has only other letters to beat."""
        letters = sum(chance for intent, chance in self.chances.items() if intent.kind == "letter")
        return max(SURE, _SURE_OF_A_NAME * self.by_name * (letters if self.sentence else 1))

    def contender(self, expectation: Expectation) -> Intent:
        """The likeliest thing that is taken now, if it is worth asking about.

        What is not taken keeps its share, so that an unwanted "no" cannot become O.
        """
        taken = {i: chance for i, chance in self.chances.items() if expectation.care(i)}
        best = max(taken, key=taken.__getitem__, default=NOTHING)
        alike = (c for i, c in taken.items() if i == best or i.kind == best.kind == "letter")
        return best if sum(alike) >= WORTH_ASKING and taken[best] >= _WORTH_OFFERING else NOTHING

    def weighed(self, expectation: Expectation) -> "Scores":
        """With what is known of the round and the player. That never overrules the ear unasked."""
        if (heard := self.contender(expectation)).kind != "letter":
            return self
        chances = letter_priors.by_the_round(self.chances, expectation)
        if self.by_name:
            chances = letter_priors.by_the_player(chances, heard, expectation)
        overruled = max(chances, key=chances.__getitem__) != heard
        return replace(self, chances=chances, suspect=self.suspect or overruled)

    def rival(self, intent: Intent) -> str:
        letters = [i for i in self.chances if i.kind == intent.kind == "letter" and i != intent]
        second = max(letters, key=self.chances.__getitem__, default=NOTHING)
        return second.value if self.chances.get(second, 0) >= _WORTH_OFFERING else ""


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


CALM = Circumstances()


def decide(scores: Scores, expectation: Expectation, around: Circumstances = CALM) -> Judgement:
    scores = scores.weighed(expectation)
    intent = scores.contender(expectation)
    chance = scores.chances.get(intent, 0.0)
    # A solution is one word among thousands, so no recogniser is sure of it.
    clear = chance >= SURE and not scores.suspect and intent.kind != "word"
    sure = clear and chance >= scores.enough
    # "A ... no wait, E" is not the rest of the guess, and nor is the second P of "happy".
    if intent.replaces or expectation.dictation == "letters":
        around = replace(around, after_guess=None)
    if _is_stray(intent, clear, around):
        return Judgement()
    if intent == NOTHING:
        return Judgement(attempt=_is_attempt(scores, expectation, around))
    # A doubtful answer cannot be confirmed, so saying it again is its confirmation.
    insisted = intent == around.last_answer and around.speaker == "player"
    accepted = {
        "trust": True,
        "harmless": insisted or sure,
        "usual": insisted or (sure and not _is_disturbed(intent, around)),
        "check": False,
    }[expectation.care(intent) or "check"]
    if expectation.wanted == "wake" and not accepted:
        return Judgement()  # a sleeping game asks nothing
    return Judgement(
        intent,
        "accept" if accepted else "confirm",
        chance * scores.spelling,
        by_name=scores.by_name,
        rival=scores.rival(intent),
    )


def _is_stray(intent: Intent, clear: bool, around: Circumstances) -> bool:
    """Not worth asking about: the rest of a guess, a scrap of echo, or somebody else's talk."""
    if around.speaker == "other" or intent == around.after_guess:
        return True
    unlikely = around.after_guess is not None or around.speaker == "perhaps"
    return (unlikely and not clear) or (around.over_echo and around.faint)


def _is_disturbed(intent: Intent, around: Circumstances) -> bool:
    second_guess = around.after_guess is not None and intent.kind != "command"
    return second_guess or around.over_echo or around.speaker != "player"


def _is_for_the_game(scores: Scores, expectation: Expectation) -> bool:
    taken = sum(chance for intent, chance in scores.chances.items() if expectation.care(intent))
    return taken + scores.unclear >= _MEANT_FOR_US


def _is_attempt(scores: Scores, expectation: Expectation, around: Circumstances) -> bool:
    """Any words that may be the player's must not meet silence."""
    if expectation.wanted == "wake":
        return False
    words = scores.speech or sum(scores.chances.values()) >= _MEANT_FOR_US
    quiet = not (around.over_echo or around.faint)
    return (words and quiet) or _is_for_the_game(scores, expectation)
