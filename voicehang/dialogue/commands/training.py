"""Learning the player's voice: one sample of each letter, stored as it comes."""

from dataclasses import dataclass, replace

from voicehang.dialogue.prompt import Prompt
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Session
from voicehang.protocol.effects import ForgetVoice, Tone
from voicehang.protocol.events import Sampled
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Letter, Message


class _Training(Prompt):
    def stop(self, s: Session) -> Session:
        return _end(s.say("training-stopped"))

    def move(self, s: Session, intent: Intent) -> Session:
        return s.say("training-no-moves")


class NoRound(_Training):
    """The lowest prompt of `voicehang train`."""

    wanted = "guess"


@dataclass(frozen=True)
class Sample(_Training):
    letters: str  # those still to be sampled
    wanted = "sample"

    def question(self, s: Session) -> Message:
        letter = self.letters[0]
        return Message("training-ask", letter=Letter(letter), word=s.language.code_words[letter])

    def help(self, s: Session) -> Message:
        return Message("help-training")


def start(s: Session) -> Session:
    """Ask for the letters with the fewest samples, so that a stopped run goes on where it was."""
    if not s.around.can_listen:
        return s.say("training-needs-microphone")
    if s.settings.scan:
        return s.say("training-not-while-scanning")
    if s.hears_reader:
        return s.say("training-not-with-reader")
    counts = {c: s.samples.get(c, 0) for c in s.language.alphabet}
    letters = "".join(c for c, count in counts.items() if count == min(counts.values()))
    return s.ask(Sample(letters)).say("training-start", count=len(letters))


def go_on(s: Session) -> Session:
    """`voicehang train` starts as soon as nothing is in its way."""
    return start(s) if isinstance(s.prompt, NoRound) and not s.ended else s


def sampled(s: Session, event: Sampled) -> Session:
    if event.problem:
        return s.do(event.problem)
    samples = {**s.samples, event.letter: s.samples.get(event.letter, 0) + 1}
    return skip(replace(s, samples=samples).do(Tone("hit")))


def skip(s: Session, _: Intent | None = None) -> Session:
    sample = s.find(Sample)
    if sample is None:
        return s.say("training-nothing-to-skip")
    if rest := sample.letters[1:]:
        return s.ask(Sample(rest))
    return _end(s.say("training-done", count=len(s.samples)))


def forget(s: Session, _: Intent) -> Session:
    s = s.ask(Sample(s.language.alphabet)) if s.find(Sample) else s
    return replace(s, samples={}).set(verdicts={}).do(ForgetVoice()).say("training-erased")


def _end(s: Session) -> Session:
    s = s.close(Sample)
    return rounds.leave(s) if s.around.only_training else rounds.read_word(s)
