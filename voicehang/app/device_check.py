"""The game's own devices, driven one step at a time, for `voicehang doctor`."""

import contextlib
import itertools
import math
import queue
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from voicehang.app import log_events
from voicehang.devices.audio.clips import Samples
from voicehang.devices.audio.microphone import Microphone
from voicehang.devices.output import Output
from voicehang.devices.screen_reader.reader import Reader, running_reader
from voicehang.devices.terminal.console import Console
from voicehang.language.language import Language
from voicehang.protocol.events import Event, Notice, Part, Reached
from voicehang.protocol.lines import Line, Message, Role
from voicehang.storage.profile import Profile

_PATIENCE = 60.0  # seconds; each part gives up by itself sooner


class Measurement(NamedTuple):
    """One piece of the microphone's sound."""

    at: float  # by `time.perf_counter`
    level: float  # in dB, relative to full scale
    clipped: float  # the share of its samples


class DeviceCheck:
    """Opens the devices with the player's settings. They close when `opened` does."""

    def __init__(
        self, profile: str | None, language: Language, opened: contextlib.ExitStack
    ) -> None:
        self.language = language
        self.played: list[Samples] = []
        self.heard: list[Measurement] = []
        self._inbox: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._working: dict[Part, bool] = {}
        self._news: dict[Part, list[Message]] = {}
        self._marks = itertools.count(1)
        self._reached = 0
        post = self._inbox.put
        with contextlib.closing(Profile(profile, post, language)) as player:
            self.settings = player.settings.load()
        log_events.log_device_settings(self.settings)
        self.reader = running_reader()
        self._reader_talks = self.settings.screen_reader and bool(self.reader)
        self._console = opened.enter_context(contextlib.closing(Console(post)))
        self._bridge = opened.enter_context(contextlib.closing(Reader(post)))
        for part in (self._console, self._bridge):
            part.configure(replace(self.settings, screen_reader=self._reader_talks))
        # The natural voices fall back on the system's, so it is those that are needed.
        plain = replace(self.settings, screen_reader=False, natural_voices=False)
        self.output = Output(post, plain, language, lambda audio, _: self.played.append(audio))
        opened.callback(self.output.close)
        self.microphone = Microphone(post, self.settings, self._measure)
        opened.callback(self.microphone.close)

    def say(self, message: Message, voice: Role | None = None) -> None:
        """Print the message, and wait until it has been spoken.

        A screen reader that does the talking says it instead, unless a `voice` is being tried.
        """
        role = voice or "host"
        text = self.language.text(message)
        self._console.write([f"{role.capitalize()}: {text}"])
        if self._reader_talks and not voice:
            self._bridge.announce([text])
        else:
            self.output.say(Line(role, text, (text,)))
            self.finish_speaking()

    def finish_speaking(self) -> None:
        """Wait until all sound so far has been played."""
        number = next(self._marks)
        self.output.mark(number)
        self.wait(lambda: self._reached == number)

    def works(self, part: Part) -> bool:
        """Wait for the part's first report, and return whether it works now."""
        self.wait(lambda: part in self._working)
        return self._working.get(part, False)

    def news(self, part: Part) -> list[Message]:
        """Return what the part has had to say since it was last asked."""
        return self._news.pop(part, [])

    def wait(self, done: Callable[[], bool], seconds: float = _PATIENCE) -> None:
        """Take in the devices' events until `done`, or for so many seconds at most."""
        deadline = time.perf_counter() + seconds
        while not self._inbox.empty() or (not done() and time.perf_counter() < deadline):
            with contextlib.suppress(queue.Empty):
                self._note(self._inbox.get(timeout=0.05))

    def _note(self, event: Event) -> None:
        log_events.log_event(event)
        if isinstance(event, Reached):
            self._reached = event.mark
        elif isinstance(event, Notice):
            if event.working is not None:
                self._working[event.part] = event.working
            if event.message:
                self._news.setdefault(event.part, []).append(event.message)

    def _measure(self, audio: Samples, at: float) -> None:
        spread = float(audio.std())  # not the RMS: a constant offset is no sound
        level = 20 * math.log10(spread) if spread else -math.inf
        self.heard.append(Measurement(at, level, float(np.mean(np.abs(audio) > 0.95))))
