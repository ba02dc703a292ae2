"""The real pipeline, recogniser and dialogue, with an imagined clock in place of the sound card."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from scripts.rig.rooms import RATE, Audio, gain, joined, silence
from scripts.rig.sitting import Sitting
from scripts.rig.voices import spoken
from voicehang.dialogue.opening import start
from voicehang.dialogue.reply import Step
from voicehang.dialogue.session import Session
from voicehang.dialogue.state import Lists, Player
from voicehang.dialogue.step import step
from voicehang.games.game import Dealing
from voicehang.hearing.pipeline import Pipeline
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.recogniser import Recogniser
from voicehang.hearing.recognisers.whisper import files
from voicehang.language.loading import load_language
from voicehang.protocol import effects, events
from voicehang.protocol.intents import ConfusionCounts
from voicehang.protocol.settings import Settings
from voicehang.protocol.voice_memory import VoiceMemory
from voicehang.protocol.words import WordList

_BLOCK = RATE // 50
_AHEAD = 3 * _BLOCK  # the speaker tells the pipeline what it is about to play
_ECHO_DELAY = 2 * _BLOCK
_LONGEST = 900 * RATE


@cache
def _model(code: str) -> Recogniser:
    return loading.load_model(files.install(lambda _: None), load_language(code))


@dataclass(frozen=True)
class Learned:
    """What a profile keeps of the player's voice, from one launch to the next."""

    voice_memory: VoiceMemory = ()
    confusion_counts: ConfusionCounts = field(default_factory=dict)


class ClocklessGame(Sitting):
    """With `echo_db` the game speaks, and is heard at that gain. Otherwise lines take no time."""

    def __init__(
        self,
        word: str = "",
        words: Sequence[str] = ("cat", "dog", "rat", "pony"),
        *,
        recogniser: Recogniser | None = None,
        echo_db: float | None = None,
        game: str = "hangman",
        code: str = "en",
        learned: Learned | None = None,
        **settings: Any,
    ) -> None:
        super().__init__()
        learned = learned or Learned()
        settings = {"verdicts": learned.confusion_counts, **settings}
        self.events: list[events.Event] = []  # all that the dialogue was given
        self._echo_db = echo_db
        self._inbox: list[events.Event] = []
        self._due: list[tuple[float, events.Event]] = []
        self._held = silence(0)
        self.pipeline = Pipeline(
            self._inbox.append, (recogniser or _model(code)).score, load_language(code)
        )
        self._microphone, self._speaker = np.zeros((2, _LONGEST), np.float32)
        self._position = self._spoken_to = 0
        self.session = Session(
            load_language(code),
            Lists(WordList("test", tuple(words))),
            Settings(lesson_heard=True, undo_taught=True, **settings),
            Player(voice_memory=learned.voice_memory),
            dealing=Dealing(chosen_word=word, game=game),
        )
        self._carry_out(start(self.session))
        self.pause(0.5)

    def now(self) -> float:
        return self._position / RATE

    def pause(self, seconds: float) -> None:
        for _ in range(round(seconds * RATE / _BLOCK)):
            self._tick()

    def overhear(self, sound: Audio) -> None:
        """Start a sound in the room, and do not wait for it."""
        self._microphone[self._position :][: len(sound)] += sound

    def speak(self, sound: Audio) -> None:
        self.overhear(sound)
        self.pause(len(sound) / RATE)

    def played(self) -> Audio:
        return self._speaker[: self._position]

    def learned(self) -> Learned:
        return Learned(self.session.player.voice_memory, self.session.settings.verdicts)

    def type(self, text: str) -> None:
        self._inbox += map(events.Typed, text.split("\n"))

    def _tick(self) -> None:
        start, self._position = self._position, self._position + _BLOCK
        heard = self._microphone[start:][:_BLOCK]
        if self._echo_db is not None and start >= _ECHO_DELAY:
            heard = heard + gain(self._speaker[start - _ECHO_DELAY :][:_BLOCK], self._echo_db)
        if start + _AHEAD < self._spoken_to:
            self.pipeline.played(self._speaker[start + _AHEAD :][:_BLOCK], (start + _AHEAD) / RATE)
        self.pipeline.feed(heard, start / RATE)
        self._inbox += [event for at, event in self._due if at <= self._position]
        self._due = [(at, event) for at, event in self._due if at > self._position]
        while self._inbox:
            self.events.append(self._inbox.pop(0))
            self._carry_out(step(self.session, self.events[-1]))

    def _carry_out(self, latest: Step) -> None:
        self.session, todo = latest
        self.pipeline.pause_ms = self.session.settings.pause_ms
        soonest = self._position + _AHEAD
        for effect in todo:
            match effect:
                case effects.Listen(expectation):
                    self.pipeline.expectation = expectation
                case effects.Understood(text):
                    self._print(f"You: {text}")
                case effects.Say(line, aloud):
                    self._print(line.printed)
                    if aloud and line.speech and self._echo_db is not None:
                        text = line.text.replace("_", "blank")
                        self._play(spoken(text, "en-us+m3", 220), soonest)
                case effects.CarryOn():
                    self._play(self._held, soonest)
                case effects.Hush() | effects.Hold():
                    self._held = self._speaker[soonest : self._spoken_to].copy()
                    self._speaker[soonest : self._spoken_to] = 0
                    self._spoken_to = min(self._spoken_to, soonest)
                case effects.Mark(number):
                    self._due.append((self._spoken_to, events.Reached(number)))
                case effects.StartTimer(number, seconds):
                    self._due.append((self._position + seconds * RATE, events.Elapsed(number)))

    def _print(self, line: str) -> None:
        self.lines.append(line)
        self.times.append(self.now())

    def _play(self, sound: Audio, soonest: int) -> None:
        sound, start = joined(sound, 0.15), max(soonest, self._spoken_to)
        self._spoken_to = start + len(sound)
        self._speaker[start : self._spoken_to] = sound
