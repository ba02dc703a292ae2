"""The microphones and speakers as Windows' Core Audio describes them, through pycaw."""

from typing import Any

from voicehang.devices.audio.children.endpoints import Endpoint, Endpoints, is_hands_free

_RENDER, _CAPTURE = 0, 1  # EDataFlow
_CONSOLE = 0  # ERole
_ACTIVE = 1  # DEVICE_STATE_ACTIVE, and AudioSessionStateActive
_BUS = "{A45C254E-DF1C-4EFD-8020-67D146A850E0} 24"  # PKEY_Device_EnumeratorName
_FORM = "{1DA5D803-D492-4EDD-8C23-E0C0FFEE7F0E} 0"  # PKEY_AudioEndpoint_FormFactor
_MICROPHONE_FORMS = (4, 5, 6)  # Microphone, Headset and Handset


class WindowsAudio:
    """Raises whatever COM raises. It is for the thread that made it."""

    def __init__(self) -> None:
        from pycaw.utils import AudioUtilities

        self._describe = AudioUtilities.CreateDevice
        self._enumerator = AudioUtilities.GetDeviceEnumerator()
        self._described: dict[int, dict[str, Any]] = {}  # by flow, and then by the device's id

    def endpoints(self) -> Endpoints:
        return Endpoints(self._list(_CAPTURE), self._list(_RENDER))

    def _list(self, flow: int) -> list[Endpoint]:
        devices = self._active_devices(flow)
        if not devices:
            return []  # asking for the default would fail
        default = self._enumerator.GetDefaultAudioEndpoint(flow, _CONSOLE).GetId()
        return [
            Endpoint(
                name=device.FriendlyName,
                is_default=identifier == default,
                bluetooth=str(device.properties.get(_BUS)).upper().startswith("BTH"),
                is_line_in=flow == _CAPTURE
                and device.properties.get(_FORM) not in _MICROPHONE_FORMS,
                is_recording=flow == _CAPTURE
                and is_hands_free(device.FriendlyName)
                and _is_in_use(device),
                muted=bool(device.EndpointVolume.GetMute()),
            )
            for identifier, device in sorted(devices.items())
        ]

    def _active_devices(self, flow: int) -> dict[str, Any]:
        """Return each device by its id. Reading its properties is slow, so that is done once."""
        collection = self._enumerator.EnumAudioEndpoints(flow, _ACTIVE)
        present = {
            item.GetId(): item for item in map(collection.Item, range(collection.GetCount()))
        }
        known = self._described.get(flow, {})
        devices = {key: known.get(key) or self._describe(item) for key, item in present.items()}
        self._described[flow] = devices
        return devices


def _is_in_use(device: Any) -> bool:
    """Return whether any program has a stream running on the device."""
    sessions = device.AudioSessionManager.GetSessionEnumerator()
    return any(sessions.GetSession(n).GetState() == _ACTIVE for n in range(sessions.GetCount()))
