"""Learning the player's voice: one sample of each letter, stored as it comes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Prompt, Session
from voicehang.protocol.effects import ForgetVoice, Tone
from voicehang.protocol.events import Sampled
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Letter, Message


class _Training(Prompt):
    def stop(self, session: Session) -> Session:
        return _end(session.say("training-stopped"))

    def move(self, session: Session, intent: Intent) -> Session:
        return session.say("training-no-moves")


class NoRound(_Training):
    """The lowest prompt of `voicehang train`."""

    wanted = "guess"


@dataclass(frozen=True)
class Sample(_Training):
    """Asks the player to say a letter."""

    letters: str  # those still to be sampled
    wanted = "sample"

    @property
    def letter(self) -> str:
        return self.letters[0]

    def question(self, session: Session) -> Message:
        word = session.language.code_words[self.letter]
        return Message("training-ask", letter=Letter(self.letter), word=word)

    def help(self, session: Session) -> Message:
        return Message("help-training")


def train(session: Session, _: Intent) -> Session:
    return _start(session)


def start_if_due(session: Session) -> Session:
    """Start the training of `voicehang train`, as soon as no other question is in its way."""
    return _start(session) if isinstance(session.prompt, NoRound) and not session.ended else session


def take_sample(session: Session, event: Sampled) -> Session:
    """Count a stored sample and go on, or say what was wrong with it."""
    if event.problem:
        return session.emit(event.problem)
    samples = session.player.samples
    session = _with_samples(session, {**samples, event.letter: samples.get(event.letter, 0) + 1})
    return _next_letter(session.emit(Tone("hit")))


def skip(session: Session, _: Intent) -> Session:
    return _next_letter(session)


def forget(session: Session, _: Intent) -> Session:
    """Erase all that is known of the voice. Training that is under way starts again."""
    if session.find(Sample):
        session = session.ask(Sample(session.language.alphabet))
    player = replace(session.player, samples={}, voice_memory=())
    session = replace(session, player=player, named_letter=None).save_settings(verdicts={})
    return session.emit(ForgetVoice()).say("training-erased")


def _start(session: Session) -> Session:
    """Ask for the letters with the fewest samples, so that a stopped run goes on where it was."""
    if not session.surroundings.can_listen:
        return session.say("training-needs-microphone")
    if session.settings.scan:
        return session.say("training-not-while-scanning")
    if session.hears_reader:
        return session.say("training-not-with-reader")
    counts = {letter: session.player.samples.get(letter, 0) for letter in session.language.alphabet}
    fewest = min(counts.values())
    letters = "".join(letter for letter, count in counts.items() if count == fewest)
    return session.ask(Sample(letters)).say("training-start", count=len(letters))


def _next_letter(session: Session) -> Session:
    sample = session.find(Sample)
    if sample is None:
        return session.say("training-nothing-to-skip")
    if len(sample.letters) > 1:
        return session.ask(Sample(sample.letters[1:]))
    return _end(session.say("training-done", count=len(session.player.samples)))


def _end(session: Session) -> Session:
    session = session.close(Sample)
    if session.surroundings.only_training:
        return rounds.say_goodbye(session)
    return rounds.read_word(session)


def _with_samples(session: Session, samples: Mapping[str, int]) -> Session:
    return replace(session, player=replace(session.player, samples=samples))
