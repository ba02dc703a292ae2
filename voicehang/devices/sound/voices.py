"""Which voices to offer, who gets which, and how to keep the two apart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from voicehang.devices.sound.children.synthesis import Listed

MOST_OFFERED = 8
PITCH_RATIO = 1.45  # between the two voices; it leaves room for lines that are lower or higher

_ESPEAK_ACCENTS = {"en-us": "American", "en-gb": "British", "en-gb-scotland": "Scottish"}
# macOS lists its sound effects and singers, and its oldest voices, under this name.
_NOVELTY = re.compile(r"com\.apple\.speech\.synthesis\.voice\.(?!Alex|[a-z])|\.eloquence\.")


@dataclass(frozen=True)
class Voice:
    value: str  # empty for the engine's default
    name: str
    english: bool = True
    female: bool = False


def shortlist(listed: Sequence[Listed], espeak: bool) -> tuple[Voice, ...]:
    """The best English voices; failing those, others; failing those, the engine's default."""
    english = [voice for voice in listed if re.match(r"en($|[-_])", voice[2].lower())]
    if espeak and (accents := _espeak_voices(english)):
        return accents
    ranked = sorted(english or listed, key=lambda voice: bool(_NOVELTY.search(voice[0])))
    found = [
        Voice(value, _short_name(name), bool(english), "female" in gender.lower())
        for value, name, _, gender in ranked
    ]
    # The best man and the best woman come first, so that the cut keeps both.
    first = [next((v for v in found if v.female == female), None) for female in (False, True)]
    ordered = dict.fromkeys(voice for voice in [*first, *found] if voice)
    return tuple(ordered)[:MOST_OFFERED] or (Voice("", "the system's voice"),)


def cast(voices: Sequence[Voice], host: str, assistant: str) -> tuple[Voice, Voice]:
    """The chosen voices where they exist. Otherwise a man and a woman, where those do."""
    known = {voice.value: voice for voice in voices if voice.value}

    def unlike(other: Voice) -> Voice:
        return min(voices, key=lambda voice: (voice.female == other.female, voice == other))

    first = known.get(host) or (unlike(known[assistant]) if assistant in known else voices[0])
    return first, known.get(assistant) or unlike(first)


def pitch_shift(host: float | None, assistant: float | None) -> float:
    """The factor on the assistant's pitch that sets it far enough from the host's."""
    if not host or not assistant:
        return 1.0
    ratio = assistant / host
    if max(ratio, 1 / ratio) >= PITCH_RATIO:
        return 1.0
    # Widen the difference that there is; with none, go where there is room.
    upwards = ratio > 1 if abs(ratio - 1) > 0.05 else host < 165
    return (PITCH_RATIO if upwards else 1 / PITCH_RATIO) / ratio


def _espeak_voices(english: Sequence[Listed]) -> tuple[Voice, ...]:
    """espeak lists only accents. A variant after the name makes a man or a woman of each."""
    files = {language.lower(): value.lower() for value, _, language, _ in reversed(english)}
    return tuple(
        Voice(f"{files[language]}+{variant}", f"{accent} {who}", female=who == "woman")
        for language, accent in _ESPEAK_ACCENTS.items()
        if language in files
        for variant, who in (("m3", "man"), ("f3", "woman"))
    )


def _short_name(name: str) -> str:
    """From "Microsoft Zira Desktop - English (United States)" to "Zira"."""
    return re.sub(r"^Microsoft | Desktop| - .*", "", name).replace("_", " ")
