"""Which voices to offer, who gets which, and how to keep the two apart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from voicehang.devices.tts.children.synthesis import Listed
from voicehang.language.language import Language
from voicehang.protocol.lines import Message

MOST_OFFERED = 8
PITCH_RATIO = 1.45  # between the two voices; it leaves room for lines that are lower or higher

# macOS lists its sound effects and singers, and its oldest voices, under this name.
_NOVELTY = re.compile(r"com\.apple\.speech\.synthesis\.voice\.(?!Alex|[a-z])|\.eloquence\.")


@dataclass(frozen=True)
class Voice:
    value: str  # empty for the engine's default
    name: Message
    foreign: bool = False
    female: bool = False


def shortlist(listed: Sequence[Listed], language: Language, espeak: bool) -> tuple[Voice, ...]:
    """The language's best voices; failing those, others; failing those, the engine's default."""
    native = [voice for voice in listed if re.split("[-_]", voice[2].lower())[0] == language.code]
    if espeak and (accents := _espeak_voices(native, language)):
        return accents
    ranked = sorted(native or listed, key=lambda voice: bool(_NOVELTY.search(voice[0])))
    # Windows has some voices twice, for SAPI and for OneCore.
    named: dict[tuple[str, str], Voice] = {}
    for value, name, accent, gender in ranked:
        short = _short_name(name)
        voice = Voice(
            value, Message("sound-named", name=short), not native, "female" in gender.lower()
        )
        named.setdefault((short, accent), voice)
    found = list(named.values())
    # The best man and the best woman come first, so that the cut keeps both.
    first = [next((v for v in found if v.female == female), None) for female in (False, True)]
    ordered = dict.fromkeys(voice for voice in [*first, *found] if voice)
    return tuple(ordered)[:MOST_OFFERED] or (Voice("", Message("sound-system-voice")),)


def cast(voices: Sequence[Voice], host: str, assistant: str) -> tuple[Voice, Voice]:
    """The chosen voices where they exist. Otherwise a man and a woman, where those do."""
    known = {voice.value: voice for voice in voices if voice.value}

    def unlike(other: Voice) -> Voice:
        return min(voices, key=lambda voice: (voice.female == other.female, voice == other))

    first = known.get(host) or (unlike(known[assistant]) if assistant in known else voices[0])
    return first, known.get(assistant) or unlike(first)


def pitch_shift(host: float | None, assistant: float | None, one_voice: bool) -> float:
    """The factor on the assistant's pitch that sets it far enough from the host's."""
    if not host or not assistant:
        return PITCH_RATIO if one_voice else 1.0
    ratio = assistant / host
    if max(ratio, 1 / ratio) >= PITCH_RATIO:
        return 1.0
    # Widen the difference that there is; with none, go where there is room.
    upwards = ratio > 1 if abs(ratio - 1) > 0.05 else host < 165
    return (PITCH_RATIO if upwards else 1 / PITCH_RATIO) / ratio


def _espeak_voices(native: Sequence[Listed], language: Language) -> tuple[Voice, ...]:
    """espeak lists only accents. A variant after the name makes a man or a woman of each."""
    files = {accent.lower(): value.lower() for value, _, accent, _ in reversed(native)}
    return tuple(
        Voice(
            f"{files[accent]}+{variant}",
            Message("sound-accent", accent=accent, female=female),
            female=female,
        )
        for accent in language.voice_accents
        if accent in files
        for variant, female in (("m3", False), ("f3", True))
    )


def _short_name(name: str) -> str:
    """From "Microsoft Zira Desktop - English (United States)" to "Zira"."""
    return re.sub(r"^Microsoft | Desktop| - .*", "", name).replace("_", " ")
