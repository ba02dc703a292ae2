"""`voicehang doctor`: checks what the game needs, and says each finding with its remedy."""

import contextlib
import ctypes
import itertools
import math
import queue
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from voicehang.devices.audio.clips import HEARING_RATE, Clip, Samples, median_pitch, to_frames
from voicehang.devices.audio.microphone import BLOCKED, CLIPPING, ONLY_ZEROS, Microphone, silence
from voicehang.devices.output import Output
from voicehang.devices.screen_reader.reader import Reader, running_reader
from voicehang.devices.terminal.console import Console
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.whisper import files
from voicehang.language.language import Language
from voicehang.protocol.events import Event, Notice, Part, Reached
from voicehang.protocol.lines import Line, Message, Role
from voicehang.storage.profile import Profile

LISTEN_SECONDS = 5.0
_PATIENCE = 60.0  # seconds; each part gives up by itself sooner
_SPEECH_DB, _FAINT_DB = -38, -55  # the loudest 20 ms, relative to full scale


@dataclass(frozen=True)
class Finding:
    message: Message
    fault: bool = False  # something that the game needs is missing


class Surgery:
    """The game's own devices, driven one step at a time."""

    def __init__(
        self, profile: str | None, language: Language, opened: contextlib.ExitStack
    ) -> None:
        self.language = language
        self.played: list[Samples] = []
        self.heard: list[tuple[float, float, float]] = []  # time, level in dB, share clipped
        self._inbox: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._working: dict[Part, bool] = {}
        self._news: dict[Part, list[Message]] = {}
        self._marks = itertools.count(1)
        self._reached = 0
        post = self._inbox.put
        with contextlib.closing(Profile(profile, post, language)) as player:
            self.settings = player.settings.load()
        self.reader = running_reader()
        self._reader_talks = self.settings.screen_reader and bool(self.reader)
        self._console = opened.enter_context(contextlib.closing(Console(post)))
        self._bridge = opened.enter_context(contextlib.closing(Reader(post)))
        for part in (self._console, self._bridge):
            part.configure(replace(self.settings, screen_reader=self._reader_talks))
        # The natural voices fall back on the system's, so it is those that are needed.
        plain = replace(self.settings, screen_reader=False, natural_voices=False)
        if self.settings.natural_voices:
            plain = replace(plain, host_voice="", assistant_voice="")
        self.output = Output(post, plain, language, lambda audio, _: self.played.append(audio))
        opened.callback(self.output.close)
        opened.callback(Microphone(post, self.settings, self._measure).close)

    def say(self, message: Message, voice: Role | None = None) -> None:
        """Print it, and wait until it has been spoken. A screen reader says what needs no voice."""
        role, text = voice or "host", self.language.text(message)
        self._console.write([f"{role.capitalize()}: {text}"])
        if self._reader_talks and not voice:
            self._bridge.announce([text])
        else:
            self.output.say(Line(role, text, (text,)))
            self.finish_speaking()

    def finish_speaking(self) -> None:
        self.output.mark(number := next(self._marks))
        self.wait(lambda: self._reached == number)

    def works(self, part: Part) -> bool:
        self.wait(lambda: part in self._working)
        return self._working.get(part, False)

    def news(self, part: Part) -> list[Message]:
        """What the part has had to say since it was last asked."""
        return self._news.pop(part, [])

    def wait(self, done: Callable[[], bool], seconds: float = _PATIENCE) -> None:
        deadline = time.perf_counter() + seconds
        while not self._inbox.empty() or (not done() and time.perf_counter() < deadline):
            with contextlib.suppress(queue.Empty):
                self._note(self._inbox.get(timeout=0.05))

    def _note(self, event: Event) -> None:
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
        self.heard.append((at, level, float(np.mean(np.abs(audio) > 0.95))))


def run(profile: str | None, language: Language) -> int:
    checks: dict[Part, Callable[[Surgery], Iterator[Finding]]] = {
        "speaker": _speaker,
        "voice": _voices,
        "microphone": _microphone,
        "model": _model,
        "reader": _reader,
        "storage": lambda surgery: map(Finding, surgery.news("storage")),
    }
    faulty: dict[Part, Message] = {}
    said = set()
    with contextlib.ExitStack() as opened:
        surgery = Surgery(profile, language, opened)
        for part, check in checks.items():
            for finding in check(surgery):
                if finding.fault:
                    faulty[part] = Message("doctor-part", part=part)
                if finding.message not in said:
                    said.add(finding.message)
                    surgery.say(finding.message)
        to_put_right = Message("doctor-to-put-right", parts=list(faulty.values()))
        surgery.say(to_put_right if faulty else Message("doctor-ready"))
    return 1 if faulty else 0


def _muted(*news: Message) -> bool:
    return any(message.name == "sound-muted" for message in news)


def _speaker(surgery: Surgery) -> Iterator[Finding]:
    if works := surgery.works("speaker"):
        surgery.wait(lambda: False, 0.3)  # word of muting comes just after the device opens
    news = surgery.news("speaker")
    yield from (Finding(message, not works or _muted(message)) for message in news)
    if works and not _muted(*news):
        yield Finding(Message("doctor-speaker-works"))


def _voices(surgery: Surgery) -> Iterator[Finding]:
    works = surgery.works("voice")
    pitches = []
    if works and surgery.works("speaker"):
        pitches.append(_pitch(surgery, Message("doctor-host-voice"), "host"))
        pitches.append(_pitch(surgery, Message("doctor-assistant-voice"), "assistant"))
        works = surgery.works("voice")
    needed = not surgery.settings.screen_reader
    yield from (Finding(message, needed and not works) for message in surgery.news("voice"))
    if works and not pitches:
        yield Finding(Message("doctor-voices-need-speaker"))
    elif works and None in pitches:
        yield Finding(Message("doctor-voice-unclear"), needed)
    elif works:
        host, assistant = (round(pitch or 0) for pitch in pitches)
        yield Finding(Message("doctor-voices-work", host=host, assistant=assistant))


def _pitch(surgery: Surgery, message: Message, voice: Role) -> float | None:
    surgery.played.clear()
    surgery.say(message, voice)
    if not surgery.played:
        return None
    return median_pitch(Clip(to_frames(np.concatenate(surgery.played)), HEARING_RATE))


def _microphone(surgery: Surgery) -> Iterator[Finding]:
    start = 0.0
    works, news = surgery.works("microphone"), surgery.news("microphone")
    if works and not _muted(*news):
        surgery.say(Message("doctor-speak-now"))
        surgery.output.tone("turn")
        surgery.finish_speaking()
        start = time.perf_counter() + 0.3  # after the tone's echo

        def has_spoken() -> bool:
            loud = (at for at, level, _ in surgery.heard if at > start and level > _SPEECH_DB)
            return time.perf_counter() > next(loud, math.inf) + 1

        surgery.wait(has_spoken, LISTEN_SECONDS)
    works, news = surgery.works("microphone"), news + surgery.news("microphone")
    # The level is judged below, so what the microphone itself says of it is left out.
    for message in news:
        if message not in (CLIPPING, ONLY_ZEROS, BLOCKED) or not works:
            yield Finding(message, not works or _muted(message))
    if works and not _muted(*news):
        yield judge_level(surgery.heard, start)


def judge_level(heard: list[tuple[float, float, float]], start: float) -> Finding:
    if all(level == -math.inf for _, level, _ in heard):
        return Finding(silence(), fault=True)
    if sum(at > start and clipped > 0.05 for at, _, clipped in heard) >= 3:
        return Finding(CLIPPING)
    loudest = max((level for at, level, _ in heard if at > start), default=-math.inf)
    if loudest > _SPEECH_DB:
        return Finding(Message("doctor-level-good"))
    return Finding(Message("doctor-level-quiet" if loudest > _FAINT_DB else "doctor-level-none"))


def _has_cpp_runtime() -> bool:
    """Python for Windows brings the C runtime alone. The recognisers need that of C++ too."""
    try:
        return sys.platform != "win32" or bool(ctypes.CDLL("msvcp140.dll"))
    except OSError:
        return False


def _model(surgery: Surgery) -> Iterator[Finding]:
    if not _has_cpp_runtime():
        yield Finding(Message("doctor-no-cpp-runtime"), fault=True)
    elif folder := files.installed():
        try:
            loading.load_model(folder, surgery.language)
        except files.ModelError as error:
            cause = str(error.__cause__).partition("\n")[0][:120].rstrip(".")
            yield Finding(Message("doctor-model-will-not-load", cause=cause), fault=True)
        else:
            yield Finding(Message("doctor-model-works"))
    else:
        yield Finding(Message("doctor-model-absent"))
        works = bool(loading.load_built_in(surgery.language))
        name = "doctor-built-in-works" if works else "doctor-built-in-fails"
        yield Finding(Message(name), fault=not works)


def _reader(surgery: Surgery) -> Iterator[Finding]:
    yield judge_reader(surgery.reader, surgery.settings.screen_reader)


def judge_reader(name: str | None, chosen: bool) -> Finding:
    if name:
        return Finding(
            Message("doctor-reader-talks" if chosen else "doctor-reader-unused", name=name)
        )
    return Finding(
        Message("doctor-reader-absent" if chosen else "doctor-reader-not-needed"), fault=chosen
    )
