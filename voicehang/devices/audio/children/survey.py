"""Which devices there are just now, and in which order to try them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicehang.devices.audio.children import endpoints as rules
from voicehang.devices.audio.children.endpoints import Endpoint, Endpoints
from voicehang.devices.audio.children.library import DeviceInfo, list_devices
from voicehang.devices.audio.children.messages import Open
from voicehang.devices.audio.children.pulse import SoundServer
from voicehang.system.log_limits import limited_logger

# ALSA's converters, channel layouts and aliases, which PortAudio lists among the devices.
_NOT_A_DEVICE = re.compile(
    r"(sys)?default|pulse|pipewire|jack|oss|null|dmix|dsnoop|front|rear|side|center_lfe|surround\d+"
    r"|iec958|spdif|hdmi|modem|phoneline|a52|lavrate|samplerate|speex(rate)?|upmix|vdownmix"
)
# ALSA's card numbers change when a device is plugged in again, so they are no part of its name.
_CARD_NUMBER = re.compile(r" \(hw:\d+,\d+\)$")
_MME_NAME_LENGTH = 31  # it cuts a longer name

logger = limited_logger(__name__, most_repeats=1)


@dataclass(frozen=True)
class Candidate:
    """One way to open a stream."""

    device: DeviceInfo
    route: str | None  # see `SoundServer.route`
    as_chosen: bool
    endpoint: Endpoint | None = None  # what Windows or macOS says of the device
    detour: bool = False  # see `Status.detour`


@dataclass(frozen=True)
class Survey:
    """The devices that there are just now."""

    candidates: list[Candidate]  # to try, in order
    direct: dict[str, str]  # those of `Opened.options` that PortAudio lists
    endpoints: Endpoints
    headset_withheld: bool = False  # its microphone would silence the screen reader


def take_survey(server: SoundServer, endpoints: Endpoints, request: Open) -> Survey:
    """List the devices afresh. The wanted one is the first candidate, and the default the last."""
    server.connect()
    server.route("")
    wanted = request.device
    default, listed = list_devices(server.recording)
    known = endpoints.microphones if server.recording else endpoints.speakers
    named = {_CARD_NUMBER.sub("", each.name): each for each in listed if not each.is_alias}
    routes = server.devices()
    way_to_server = named.get("pulse", default)
    logger.info("PortAudio lists %s, and the sound server %s", list(named), list(routes))

    candidates = []
    if wanted in named:
        candidates.append(Candidate(named[wanted], None, True, _endpoint_of(named[wanted], known)))
    elif wanted in routes and way_to_server:
        candidates.append(Candidate(way_to_server, route=wanted, as_chosen=True))
    if default:
        systems_choice = next((each for each in known if each.is_default), None)
        candidates.append(Candidate(default, "", not wanted, systems_choice))
    direct = {
        value: endpoint.name if (endpoint := _endpoint_of(device, known)) else value
        for value, device in named.items()
        if not _NOT_A_DEVICE.fullmatch(value)
    }
    survey = Survey(candidates, direct, endpoints)
    if server.recording:
        return _sparing_the_headset(survey, listed, request.screen_reader)
    return _around_silenced_speakers(survey, listed)


def _sparing_the_headset(survey: Survey, listed: list[DeviceInfo], screen_reader: bool) -> Survey:
    """Put another microphone before a default one that would silence the system's speaker.

    If a screen reader does the talking, that default is not used at all.
    """
    if not survey.candidates:
        return survey
    *candidates, last = survey.candidates
    if not (last.endpoint and rules.would_silence_system(last.endpoint, survey.endpoints)):
        return survey
    candidates += _detour(last, rules.other_microphone(survey.endpoints), listed)
    if not screen_reader:
        candidates.append(last)
    return replace(survey, candidates=candidates, headset_withheld=screen_reader)


def _around_silenced_speakers(survey: Survey, listed: list[DeviceInfo]) -> Survey:
    """Put a headset's hands-free output before its stereo one, while that is being silenced."""
    candidates = []
    for each in survey.candidates:
        twin = rules.hands_free_twin(each.endpoint, survey.endpoints) if each.endpoint else None
        candidates += [*_detour(each, twin, listed), each]
    return replace(survey, candidates=candidates)


def _detour(usual: Candidate, other: Endpoint | None, listed: list[DeviceInfo]) -> list[Candidate]:
    """Return the way to use the `other` device in place of the usual one, if there is any."""
    devices = [device for device in listed if other and _is_same(device, other)]
    return [replace(usual, device=device, endpoint=other, detour=True) for device in devices[:1]]


def _endpoint_of(device: DeviceInfo, known: Sequence[Endpoint]) -> Endpoint | None:
    return next((endpoint for endpoint in known if _is_same(device, endpoint)), None)


def _is_same(device: DeviceInfo, endpoint: Endpoint) -> bool:
    return device.name in (endpoint.name, endpoint.name[:_MME_NAME_LENGTH])
