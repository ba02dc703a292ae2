"""`voicehang doctor`: checks what the game needs, and says each finding with its remedy."""

import contextlib
import ctypes
import logging
import math
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from voicehang.app.device_check import DeviceCheck, Measurement
from voicehang.devices.audio.clips import HEARING_RATE, Clip, median_pitch, to_frames
from voicehang.devices.audio.microphone import BLOCKED, CLIPPING, ONLY_ZEROS, silence
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.whisper import files
from voicehang.language.language import Language
from voicehang.protocol.events import Part
from voicehang.protocol.lines import Message, Role

logger = logging.getLogger(__name__)

LISTEN_SECONDS = 5.0
# Of the loudest 20 ms, relative to full scale.
_SPEECH_DB = -38
_FAINT_DB = -55


@dataclass(frozen=True)
class Finding:
    message: Message
    fault: bool = False  # something that the game needs is missing


def run(profile: str | None, language: Language) -> int:
    """Check each part, say the findings, and return 1 if the game lacks something it needs."""
    checks: dict[Part, Callable[[DeviceCheck], Iterator[Finding]]] = {
        "speaker": _speaker,
        "voice": _voices,
        "microphone": _microphone,
        "model": _model,
        "reader": _reader,
        "storage": _storage,
    }
    faulty: dict[Part, Message] = {}
    said = set()
    with contextlib.ExitStack() as opened:
        devices = DeviceCheck(profile, language, opened)
        for part, check in checks.items():
            for finding in check(devices):
                if finding.fault:
                    faulty[part] = Message("doctor-part", part=part)
                if finding.message not in said:
                    said.add(finding.message)
                    logger.info("Finding for %s: %s", part, finding.message.name)
                    devices.say(finding.message)
        to_put_right = Message("doctor-to-put-right", parts=list(faulty.values()))
        devices.say(to_put_right if faulty else Message("doctor-ready"))
    return 1 if faulty else 0


def _muted(*news: Message) -> bool:
    return any(message.name == "sound-muted" for message in news)


def _speaker(devices: DeviceCheck) -> Iterator[Finding]:
    works = devices.works("speaker")
    if works:
        devices.wait(lambda: False, 0.3)  # word of muting comes just after the device opens
    news = devices.news("speaker")
    yield from (Finding(message, not works or _muted(message)) for message in news)
    if works and not _muted(*news):
        yield Finding(Message("doctor-speaker-works"))


def _voices(devices: DeviceCheck) -> Iterator[Finding]:
    works = devices.works("voice")
    spoken = works and devices.works("speaker")
    host = assistant = None
    if spoken:
        host = _pitch(devices, Message("doctor-host-voice"), "host")
        assistant = _pitch(devices, Message("doctor-assistant-voice"), "assistant")
        works = devices.works("voice")
    needed = not devices.settings.screen_reader
    yield from (Finding(message, needed and not works) for message in devices.news("voice"))
    if not works:
        return
    if not spoken:
        yield Finding(Message("doctor-voices-need-speaker"))
    elif host is None or assistant is None:
        yield Finding(Message("doctor-voice-unclear"), needed)
    else:
        yield Finding(Message("doctor-voices-work", host=round(host), assistant=round(assistant)))


def _pitch(devices: DeviceCheck, message: Message, voice: Role) -> float | None:
    """Say the message in this voice, and return the pitch of what was played, if it has one."""
    devices.played.clear()
    devices.say(message, voice)
    if not devices.played:
        return None
    return median_pitch(Clip(to_frames(np.concatenate(devices.played)), HEARING_RATE))


def _microphone(devices: DeviceCheck) -> Iterator[Finding]:
    start = 0.0
    works = devices.works("microphone")
    news = devices.news("microphone")
    if works and not _muted(*news):
        devices.say(Message("doctor-speak-now"))
        devices.output.tone("turn")
        devices.finish_speaking()
        start = time.perf_counter() + 0.3  # after the tone's echo

        def has_spoken() -> bool:
            """Return whether a second has passed since the player began to speak."""
            loud = [at for at, level, _ in devices.heard if at > start and level > _SPEECH_DB]
            return bool(loud) and time.perf_counter() > loud[0] + 1

        devices.wait(has_spoken, LISTEN_SECONDS)
    works = devices.works("microphone")
    news += devices.news("microphone")
    # The level is judged below, so what the microphone itself says of it is left out.
    for message in news:
        if message not in (CLIPPING, ONLY_ZEROS, BLOCKED) or not works:
            yield Finding(message, not works or _muted(message))
    if works and not _muted(*news):
        yield judge_level(devices.heard, start)
    if works and devices.microphone.is_bluetooth:
        yield Finding(Message("doctor-bluetooth"))


def judge_level(heard: list[Measurement], start: float) -> Finding:
    """Judge the microphone by what it heard. The player was asked to speak at the time `start`."""
    if all(level == -math.inf for _, level, _ in heard):
        return Finding(silence(), fault=True)
    if sum(at > start and clipped > 0.05 for at, _, clipped in heard) >= 3:
        return Finding(CLIPPING)
    loudest = max((level for at, level, _ in heard if at > start), default=-math.inf)
    if loudest > _SPEECH_DB:
        return Finding(Message("doctor-level-good"))
    return Finding(Message("doctor-level-quiet" if loudest > _FAINT_DB else "doctor-level-none"))


def _has_cpp_runtime() -> bool:
    """Return whether the C++ runtime, which the recognisers need, is there.

    Python for Windows brings the C runtime alone.
    """
    try:
        return sys.platform != "win32" or bool(ctypes.CDLL("msvcp140.dll"))
    except OSError:
        return False


def _model(devices: DeviceCheck) -> Iterator[Finding]:
    if not _has_cpp_runtime():
        yield Finding(Message("doctor-no-cpp-runtime"), fault=True)
    elif folder := files.installed():
        try:
            loading.load_model(folder, devices.language)
        except files.ModelError as error:
            logger.exception("The model will not load")
            cause = str(error.__cause__).partition("\n")[0][:120].rstrip(".")
            yield Finding(Message("doctor-model-will-not-load", cause=cause), fault=True)
        else:
            yield Finding(Message("doctor-model-works"))
    else:
        yield Finding(Message("doctor-model-absent"))
        works = bool(loading.load_built_in(devices.language))
        name = "doctor-built-in-works" if works else "doctor-built-in-fails"
        yield Finding(Message(name), fault=not works)


def _storage(devices: DeviceCheck) -> Iterator[Finding]:
    for message in devices.news("storage"):
        yield Finding(message)


def _reader(devices: DeviceCheck) -> Iterator[Finding]:
    yield judge_reader(devices.reader, devices.settings.screen_reader)


def judge_reader(name: str | None, chosen: bool) -> Finding:
    """Judge the running screen reader, if any, by whether it is `chosen` to do the talking."""
    if name:
        return Finding(
            Message("doctor-reader-talks" if chosen else "doctor-reader-unused", name=name)
        )
    return Finding(
        Message("doctor-reader-absent" if chosen else "doctor-reader-not-needed"), fault=chosen
    )
