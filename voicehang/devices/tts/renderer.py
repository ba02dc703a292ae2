"""Turns a sentence into sound in its role's voice, and remembers the most recent."""

import functools
import threading
from collections import OrderedDict
from dataclasses import dataclass

from voicehang.devices.audio.clips import Clip, median_pitch
from voicehang.devices.tts import voices
from voicehang.devices.tts.engine import Engine, EngineError
from voicehang.devices.tts.engines import Engines
from voicehang.devices.tts.natural import NaturalVoices
from voicehang.language.language import Language
from voicehang.protocol.events import Notice, Offered, Post
from voicehang.protocol.lines import Message, Role, Speech
from voicehang.protocol.settings import RANGES, Settings

CACHE_BYTES = 6_000_000  # over two minutes of speech
_NATURAL_SECONDS = 15


@dataclass(frozen=True)
class Sentence:
    role: Role
    speech: Speech


class Renderer:
    """`render`, `probe` and `rest` block, and are for one thread. The others are for any."""

    def __init__(self, post: Post, settings: Settings, language: Language) -> None:
        self._post = post
        self._language = language
        self._probe = (language.text(Message("sound-pitch-probe")),)
        self._engines = Engines(post, language)
        self._natural: NaturalVoices | None = None
        self._lock = threading.Lock()
        self._cache: OrderedDict[object, Clip] = OrderedDict()
        self._pitches: dict[tuple[str, str], float | None] = {}
        self._offered: tuple[voices.Voice, ...] = ()
        self._told_absent: set[tuple[str, str]] = set()
        self.configure(settings)

    @property
    def broken(self) -> bool:
        """No engine works, until `probe` finds one that does."""
        return self._engines.working is False and not self._natural_engine()

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        wanted = settings.natural_voices and not settings.screen_reader
        if wanted and not self._natural:
            self._natural = NaturalVoices(self._post, self._language)
        elif self._natural and not wanted:
            self._natural.close()
            self._natural = None

    def cached(self, sentence: Sentence) -> Clip | None:
        key = self._key(sentence)
        with self._lock:
            if key in self._cache:
                self._cache.move_to_end(key)
            return self._cache.get(key)

    def render(self, sentence: Sentence) -> Clip | None:
        if clip := self.cached(sentence):
            return clip
        key = self._key(sentence)
        job = functools.partial(self._speak, sentence)
        if (natural := self._natural) and (engine := natural.engine):
            try:
                clip = job(engine, _NATURAL_SECONDS)
            except EngineError:
                natural.failed()
        clip = clip or self._engines.run(job)
        if clip and key == self._key(sentence):
            with self._lock:
                self._cache[key] = clip
                while sum(kept.frames.nbytes for kept in self._cache.values()) > CACHE_BYTES:
                    self._cache.popitem(last=False)
        return clip

    def probe(self) -> None:
        """Start the system's engine, and find out whether it works."""
        sentence = Sentence("host", (self._language.text(Message("sound-probe")),))
        self._engines.run(functools.partial(self._speak, sentence))

    def rest(self) -> None:
        self._engines.rest()

    def close(self) -> None:
        self._engines.close()
        if self._natural:
            self._natural.close()

    def _natural_engine(self) -> Engine | None:
        return natural.engine if (natural := self._natural) else None

    def _key(self, sentence: Sentence) -> object:
        settings = self._settings
        natural = bool(self._natural_engine())
        return sentence, settings.rate, settings.host_voice, settings.assistant_voice, natural

    def _speak(self, sentence: Sentence, engine: Engine, seconds: float) -> Clip | None:
        settings = self._settings
        host, assistant = voices.cast(engine.voices, settings.host_voice, settings.assistant_voice)
        voice, shift = host, 1.0
        if sentence.role == "assistant":
            first, second = (self._pitch(engine, each, seconds) for each in (host, assistant))
            voice, shift = assistant, voices.pitch_shift(first, second, host == assistant)
        # Played faster, a voice is higher, so it is rendered that much slower.
        slowest, fastest = RANGES["rate"]
        rate = min(max(round(settings.rate / shift), slowest), fastest)
        clip = engine.render(sentence.speech, voice.value, rate, seconds)
        if not clip:
            # If the engine can say something else, it deserves a second try; if that is mute too,
            # the sentence is in a script that it cannot read.
            if not engine.render(self._probe, voice.value, rate, seconds):
                raise EngineError
            clip = engine.render(sentence.speech, voice.value, rate, seconds)
        self._offer(engine)
        return clip and Clip(clip.frames, round(clip.rate * shift))

    def _pitch(self, engine: Engine, voice: voices.Voice, seconds: float) -> float | None:
        """Measured, since a voice's name and stated gender prove nothing."""
        key = engine.driver, voice.value
        if key not in self._pitches:
            clip = engine.render(self._probe, voice.value, Settings.rate, seconds)
            if not clip:
                raise EngineError
            self._pitches[key] = median_pitch(clip)
        return self._pitches[key]

    def _offer(self, engine: Engine) -> None:
        options = tuple((voice.value, voice.name) for voice in engine.voices)
        if engine.voices != self._offered:
            self._offered = engine.voices
            self._post(Offered("host_voice", options))
            self._post(Offered("assistant_voice", options))
        settings = self._settings
        if settings.natural_voices:  # the choice may be of the other kind, and rightly unused
            return
        for choice in (("host", settings.host_voice), ("assistant", settings.assistant_voice)):
            if choice[1] and choice[1] not in dict(options) and choice not in self._told_absent:
                self._told_absent.add(choice)
                self._post(Notice("voice", Message("sound-voice-absent", role=choice[0])))
