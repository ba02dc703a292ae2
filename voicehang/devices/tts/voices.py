"""Which voices to offer, who gets which, and how to keep the two apart."""

import locale
import re
from collections.abc import Sequence
from dataclasses import dataclass

from voicehang.devices.tts.children.messages import ListedVoice
from voicehang.language.language import Language
from voicehang.protocol.lines import Message

MOST_OFFERED = 8
PITCH_RATIO = 1.45  # between the two voices; it leaves room for lines that are lower or higher

_SAME_PITCH = 0.05  # two pitches that differ by no more than this share count as one
_LOW_VOICE_HERTZ = 165  # a voice below this has more room above it than below
_ESPEAK_MAN = "m3"
_ESPEAK_WOMAN = "f3"
# macOS lists its sound effects and singers, and its oldest voices, under this name.
_NOVELTY = re.compile(r"com\.apple\.speech\.synthesis\.voice\.(?!Alex|[a-z])|\.eloquence\.")


@dataclass(frozen=True)
class Voice:
    """A voice as it is offered to the player."""

    value: str  # for the settings and the engine; empty for the engine's default
    name: Message
    foreign: bool = False  # it is not of the game's language
    female: bool = False


def shortlist(listed: Sequence[ListedVoice], language: Language, espeak: bool) -> tuple[Voice, ...]:
    """Return the language's best voices; failing those, others; failing those, the default."""
    native = [voice for voice in listed if _language_code(voice) == language.code]
    if espeak and (accents := _espeak_voices(native, language)):
        return accents
    found = _without_twins(_ranked(native or listed), foreign=not native)
    if not found:
        return (Voice("", Message("sound-system-voice")),)
    # The best man and the best woman come first, so that the cut keeps both.
    men = [voice for voice in found if not voice.female]
    women = [voice for voice in found if voice.female]
    leaders = men[:1] + women[:1]
    others = [voice for voice in found if voice not in leaders]
    return tuple(leaders + others)[:MOST_OFFERED]


def cast(voices: Sequence[Voice], host: str, assistant: str) -> tuple[Voice, Voice]:
    """Return the host's voice and the assistant's.

    They are the chosen ones where those exist, and otherwise a man and a woman, where those do.
    """
    known = {voice.value: voice for voice in voices if voice.value}

    def most_unlike(other: Voice) -> Voice:
        return min(voices, key=lambda voice: (voice.female == other.female, voice == other))

    if host in known:
        host_voice = known[host]
    elif assistant in known:
        host_voice = most_unlike(known[assistant])
    else:
        host_voice = voices[0]
    return host_voice, known.get(assistant) or most_unlike(host_voice)


def pitch_shift(host: float | None, assistant: float | None, one_voice: bool) -> float:
    """Return the factor on the assistant's pitch that sets it far enough from the host's.

    The pitches are in hertz, or None if they could not be measured.
    """
    if not host or not assistant:
        return PITCH_RATIO if one_voice else 1.0
    ratio = assistant / host
    if max(ratio, 1 / ratio) >= PITCH_RATIO:
        return 1.0
    # Widen the difference that there is; with none, go where there is room.
    upwards = ratio > 1 if abs(ratio - 1) > _SAME_PITCH else host < _LOW_VOICE_HERTZ
    return (PITCH_RATIO if upwards else 1 / PITCH_RATIO) / ratio


def _ranked(listed: Sequence[ListedVoice]) -> list[ListedVoice]:
    """Put the system's own voice first, then those of its accent, and the novelties last."""
    # A Mac whose voice is Siri's lists no default, and then its region gives the accent.
    accent = next((voice.language for voice in listed if voice.is_default), locale.getlocale()[0])

    def rank(voice: ListedVoice) -> tuple[bool, bool, bool]:
        is_novelty = bool(_NOVELTY.search(voice.identifier))
        return not voice.is_default, is_novelty, voice.language != accent

    return sorted(listed, key=rank)


def _language_code(voice: ListedVoice) -> str:
    return re.split("[-_]", voice.language.lower())[0]


def _without_twins(listed: Sequence[ListedVoice], foreign: bool) -> list[Voice]:
    """Keep the first voice of each name and accent. Windows has some for both SAPI and OneCore."""
    distinct: dict[tuple[str, str], Voice] = {}
    for each in listed:
        name = _short_name(each.name)
        female = "female" in each.gender.lower()
        voice = Voice(each.identifier, Message("sound-named", name=name), foreign, female)
        distinct.setdefault((name, each.language), voice)
    return list(distinct.values())


def _espeak_voices(native: Sequence[ListedVoice], language: Language) -> tuple[Voice, ...]:
    """Return a man and a woman of each accent. eSpeak lists only the accents."""
    files: dict[str, str] = {}
    for voice in native:
        files.setdefault(voice.language.lower(), voice.identifier.lower())
    return tuple(
        Voice(
            f"{files[accent]}+{_ESPEAK_WOMAN if female else _ESPEAK_MAN}",
            Message("sound-accent", accent=accent, female=female),
            female=female,
        )
        for accent in language.voice_accents
        if accent in files
        for female in (False, True)
    )


def _short_name(name: str) -> str:
    """Shorten a name such as "Microsoft Zira Desktop - English (United States)" to "Zira"."""
    return re.sub(r"^Microsoft | Desktop| - .*", "", name).replace("_", " ")
