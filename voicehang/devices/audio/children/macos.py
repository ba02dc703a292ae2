"""The microphones and speakers as macOS's Core Audio describes them."""

import ctypes
from ctypes import c_uint32, c_void_p, pointer, sizeof
from typing import Any

from voicehang.devices.audio.children.endpoints import Endpoint, Endpoints

_FRAMEWORK = "/System/Library/Frameworks/{0}.framework/{0}"
_SYSTEM = 1  # kAudioObjectSystemObject
_UTF8 = 0x08000100  # kCFStringEncodingUTF8
_LONGEST_NAME = 1024  # bytes

# Selectors, scopes and transports are numbers that spell four letters.
_DEVICES, _DEFAULT_INPUT, _DEFAULT_OUTPUT, _RUN_LOOP = b"dev#", b"dIn ", b"dOut", b"rnlp"
_NAME, _STREAMS, _TRANSPORT, _MUTE = b"lnam", b"stm#", b"tran", b"mute"
_GLOBAL, _INPUT, _OUTPUT = b"glob", b"inpt", b"outp"
_BLUETOOTH = (int.from_bytes(b"blue"), int.from_bytes(b"blea"))


class MacAudio:
    """A property that a device has not got, as HDMI has no mute, reads as zero."""

    def __init__(self) -> None:
        self._audio = ctypes.CDLL(_FRAMEWORK.format("CoreAudio"))
        self._foundation = ctypes.CDLL(_FRAMEWORK.format("CoreFoundation"))
        # News of a change is otherwise delivered to the main run loop, which this process lacks.
        no_loop = c_void_p()
        self._audio.AudioObjectSetPropertyData(
            _SYSTEM, _address(_RUN_LOOP), 0, None, sizeof(no_loop), pointer(no_loop)
        )

    def endpoints(self) -> Endpoints:
        count = self._size(_SYSTEM, _address(_DEVICES)) // sizeof(c_uint32)
        devices = sorted(self._read(_SYSTEM, _address(_DEVICES), (c_uint32 * count)()))
        return Endpoints(
            self._list(devices, _INPUT, _DEFAULT_INPUT),
            self._list(devices, _OUTPUT, _DEFAULT_OUTPUT),
        )

    def _list(self, devices: list[int], scope: bytes, default_selector: bytes) -> list[Endpoint]:
        default = self._number(_SYSTEM, _address(default_selector))
        return [
            Endpoint(
                name=self._name(device),
                is_default=device == default,
                bluetooth=self._number(device, _address(_TRANSPORT)) in _BLUETOOTH,
                muted=bool(self._number(device, _address(_MUTE, scope))),
            )
            for device in devices
            if self._size(device, _address(_STREAMS, scope))
        ]

    def _name(self, device: int) -> str:
        string = self._read(device, _address(_NAME), c_void_p())
        if not string:
            return ""
        text = ctypes.create_string_buffer(_LONGEST_NAME)
        self._foundation.CFStringGetCString(string, text, ctypes.c_long(_LONGEST_NAME), _UTF8)
        self._foundation.CFRelease(string)
        return text.value.decode(errors="replace")

    def _number(self, owner: int, address: Any) -> int:
        return int(self._read(owner, address, c_uint32()).value)

    def _size(self, owner: int, address: Any) -> int:
        size = c_uint32()
        self._audio.AudioObjectGetPropertyDataSize(owner, address, 0, None, pointer(size))
        return size.value

    def _read(self, owner: int, address: Any, into: Any) -> Any:
        size = c_uint32(sizeof(into))
        self._audio.AudioObjectGetPropertyData(
            owner, address, 0, None, pointer(size), pointer(into)
        )
        return into


def _address(selector: bytes, scope: bytes = _GLOBAL) -> Any:
    """Return an AudioObjectPropertyAddress for the main element."""
    return (c_uint32 * 3)(int.from_bytes(selector), int.from_bytes(scope), 0)
