"""Stand-ins for the sound of a Windows PC and a Mac: the system's API, and PortAudio over it.

PortAudio lists the devices only as it starts. Under MME the Sound Mapper comes first, and names are
cut to 31 characters (pa_win_wmme.c). The rest follows mmdeviceapi.h as pycaw declares it, and
Core Audio's AudioHardware.h.
"""

import ctypes
import struct
from dataclasses import dataclass, field
from types import SimpleNamespace


@dataclass(eq=False)
class Hardware:
    name: str
    is_input: bool
    bluetooth: bool = False
    form: int = 4  # Windows' EndpointFormFactor: 4 is a microphone, and 10 is unknown
    muted: bool = False
    in_use: bool = False


@dataclass
class Computer:
    """The last device of each direction is the default, as one that is plugged in becomes."""

    system: str
    devices: list[Hardware] = field(default_factory=list)

    def side(self, is_input):
        return [device for device in self.devices if device.is_input == is_input]

    def pyaudio(self):
        is_mme = self.system == "win32"
        listed = []
        defaults = {}

        def start():
            listed.clear()
            for is_input, word in ((True, "Input"), (False, "Output")):
                names = [each.name[:31] if is_mme else each.name for each in self.side(is_input)]
                if names and is_mme:
                    names.insert(0, f"Asignador de sonido Microsoft - {word}")
                channels = {"maxInputChannels": 0, "maxOutputChannels": 0, f"max{word}Channels": 2}
                common = {"hostApi": 0, "defaultSampleRate": 44100.0, **channels}
                listed.extend({"name": name, **common} for name in names)
                defaults[f"default{word}Device"] = len(listed) - 1 if names else -1
            api = {"index": 0, "type": 2 if is_mme else 5, **defaults}
            return SimpleNamespace(
                get_default_host_api_info=lambda: api,
                get_device_count=lambda: len(listed),
                get_device_info_by_index=listed.__getitem__,
                terminate=lambda: None,
            )

        def raw_info(index):
            return SimpleNamespace(name=listed[index]["name"].encode())

        return SimpleNamespace(PyAudio=start, pa=SimpleNamespace(get_device_info=raw_info))

    def pycaw(self):
        def item(device):
            return SimpleNamespace(GetId=lambda: str(id(device)), hardware=device)

        def enumerate_endpoints(flow, states):
            assert states == 1
            found = self.side(is_input=flow == 1)
            return SimpleNamespace(GetCount=lambda: len(found), Item=lambda n: item(found[n]))

        def describe(com_device):
            device = com_device.hardware
            session = SimpleNamespace(GetState=lambda: int(device.in_use))
            sessions = SimpleNamespace(GetCount=lambda: 1, GetSession=lambda _: session)
            bus = "BTHHFENUM" if device.bluetooth else "HDAUDIO"
            return SimpleNamespace(
                FriendlyName=device.name,
                properties={
                    "{A45C254E-DF1C-4EFD-8020-67D146A850E0} 24": bus,
                    "{1DA5D803-D492-4EDD-8C23-E0C0FFEE7F0E} 0": device.form,
                },
                EndpointVolume=SimpleNamespace(GetMute=lambda: int(device.muted)),
                AudioSessionManager=SimpleNamespace(GetSessionEnumerator=lambda: sessions),
            )

        enumerator = SimpleNamespace(
            EnumAudioEndpoints=enumerate_endpoints,
            GetDefaultAudioEndpoint=lambda flow, _role: item(self.side(flow == 1)[-1]),
        )
        utilities = SimpleNamespace(CreateDevice=describe, GetDeviceEnumerator=lambda: enumerator)
        return SimpleNamespace(AudioUtilities=utilities)


class MacFrameworks:
    """Core Audio and Core Foundation. The devices that it reports are stale without a run loop."""

    def __init__(self, computer):
        self._computer = computer
        self._frozen = Computer("darwin", list(computer.devices))
        self._objects = [None, "the system"]

    def AudioObjectSetPropertyData(self, owner, address, _size, _qualifier, size, data):
        if (owner, address[0].to_bytes(4), size, data[0]) == (1, b"rnlp", 8, None):
            self._frozen = None

    def AudioObjectGetPropertyDataSize(self, owner, address, _size, _qualifier, size):
        size[0] = len(self._property(owner, address))

    def AudioObjectGetPropertyData(self, owner, address, _size, _qualifier, size, data):
        value = self._property(owner, address)[: size[0]]
        ctypes.memmove(data, value, len(value))

    def CFStringGetCString(self, string, text, _size, encoding):
        assert encoding == 0x08000100
        text.value = self._objects[string.value].name.encode()

    def CFRelease(self, string):
        assert string

    def _number(self, device):
        if device not in self._objects:
            self._objects.append(device)
        return self._objects.index(device)

    def _numbers(self, devices):
        return b"".join(struct.pack("I", self._number(device)) for device in devices)

    def _property(self, owner, address):
        computer = self._frozen or self._computer
        selector, scope = address[0].to_bytes(4), address[1].to_bytes(4)
        if owner == 1:
            lists = {
                b"dev#": computer.devices,
                b"dIn ": computer.side(True)[-1:],
                b"dOut": computer.side(False)[-1:],
            }
            return self._numbers(lists[selector])
        device = self._objects[owner]
        own_scope = b"inpt" if device.is_input else b"outp"
        transport = b"blue" if device.bluetooth else b"bltn"
        return {
            (b"lnam", b"glob"): struct.pack("P", owner),
            (b"tran", b"glob"): struct.pack("I", int.from_bytes(transport)),
            (b"stm#", own_scope): bytes(4),
            (b"mute", own_scope): struct.pack("I", device.muted),
        }.get((selector, scope), b"")
