"""A sound device as the system describes it, and the rules that follow from that."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

# Windows 10 shows a Bluetooth headset as "Headphones (NAME Stereo)", and as a microphone and a
# speaker called "Headset (NAME Hands-Free AG Audio)". Windows 11 joins the two speakers into one.
_STEREO = re.compile(r"\((.+) Stereo\)$")
_HANDS_FREE = re.compile(r"\((.+) Hands-Free")


@dataclass(frozen=True)
class Endpoint:
    """One microphone or speaker. Two are equal if no stream need be reopened between them."""

    name: str
    is_default: bool = False
    bluetooth: bool = False
    is_line_in: bool = False  # an input that is no microphone, such as a copy of the speakers
    is_recording: bool = False  # known only of a hands-free microphone
    muted: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Endpoints:
    """All that are plugged in. There are none where the system cannot be asked."""

    microphones: Sequence[Endpoint] = ()
    speakers: Sequence[Endpoint] = ()

    def for_a_microphone(self) -> "Endpoints":
        """Return them without who is recording, which a microphone's own stream changes."""
        idle = [replace(each, is_recording=False) for each in self.microphones]
        return replace(self, microphones=idle)


def is_hands_free(name: str) -> bool:
    return bool(_HANDS_FREE.search(name))


def silences(microphone: Endpoint, speaker: Endpoint) -> bool:
    """Return whether all that is sent to the speaker is discarded while the microphone is open."""
    stereo = _STEREO.search(speaker.name)
    return stereo is not None and _headset(microphone) == stereo[1]


def would_silence_system(microphone: Endpoint, endpoints: Endpoints) -> bool:
    """Return whether opening the microphone would silence other programs, such as a reader."""
    return any(each.is_default and silences(microphone, each) for each in endpoints.speakers)


def other_microphone(endpoints: Endpoints) -> Endpoint | None:
    """Return a real microphone that is no headset's, if there is one that is not muted."""
    usable = (each for each in endpoints.microphones if not (each.is_line_in or each.muted))
    return next((each for each in usable if not is_hands_free(each.name)), None)


def hands_free_twin(speaker: Endpoint, endpoints: Endpoints) -> Endpoint | None:
    """Return the headset's other output, if its microphone is silencing this one just now."""
    for microphone in endpoints.microphones:
        if microphone.is_recording and silences(microphone, speaker):
            twins = (each for each in endpoints.speakers if _headset(each) == _headset(microphone))
            return next(twins, None)
    return None


def _headset(endpoint: Endpoint) -> str | None:
    """Return the name of the headset whose hands-free half this is."""
    found = _HANDS_FREE.search(endpoint.name)
    return found[1] if found else None
