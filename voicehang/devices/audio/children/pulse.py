"""What PulseAudio or PipeWire knows and PortAudio cannot see.

When a device is unplugged, such a server reports no error. It moves the stream to a stand-in: a
dummy output, or a "monitor", which records the speakers and so the game's own voice.
"""

import contextlib
import os
from typing import Any, Literal

State = Literal["fine", "muted", "gone"]


class SoundServer:
    """Has no opinion where there is no such server, or the stream does not go through it."""

    def __init__(self, recording: bool) -> None:
        self._recording = recording
        self._variable = "PULSE_SOURCE" if recording else "PULSE_SINK"
        self._inherited = {name: os.environ.get(name) for name in (self._variable, "PIPEWIRE_NODE")}
        self._first = ""
        self._was_attached = False
        self._client: Any = None

    def connect(self) -> None:
        if self._client:
            self._client.close()
        self._client = None
        # The module is absent off Linux, and its library or its server may be.
        with contextlib.suppress(Exception):
            import pulsectl

            self._client = pulsectl.Pulse("VoiceHang")

    def devices(self) -> dict[str, str]:
        """The name and description of each device."""
        with contextlib.suppress(Exception):
            if self._recording:
                found = [source for source in self._client.source_list() if not _monitor(source)]
            else:
                found = [sink for sink in self._client.sink_list() if sink.name != "auto_null"]
            return {device.name: device.description for device in found}
        return {}

    def route(self, name: str | None) -> None:
        """Send the next stream to this device, with "" to the usual one, or as ALSA says."""
        self._was_attached = False
        for variable, inherited in self._inherited.items():
            if name is not None and (value := name or inherited):
                os.environ[variable] = value
            else:
                os.environ.pop(variable, None)

    def state(self) -> State:
        """That of the device to which this process's stream is attached."""
        try:
            device = self._attached()
        except Exception:
            return "gone" if self._was_attached else "fine"
        self._was_attached = True
        self._first = self._first or device.name
        if self._stands_in(device):
            return "gone"
        return "muted" if device.mute else "fine"

    def _attached(self) -> Any:
        client = self._client
        streams = client.source_output_list() if self._recording else client.sink_input_list()
        process = str(os.getpid())
        own = next(s for s in streams if s.proplist.get("application.process.id") == process)
        return client.source_info(own.source) if self._recording else client.sink_info(own.sink)

    def _stands_in(self, device: Any) -> bool:
        virtual = "null" in device.driver or "null" in device.proplist.get("factory.name", "")
        if not (_monitor(device) if self._recording else virtual):
            return False
        if asked := os.environ.get(self._variable):
            return bool(device.name != asked)
        # A virtual device that was there from the start was set up on purpose.
        return not virtual or device.name.startswith("auto_null") or device.name != self._first


def _monitor(source: Any) -> bool:
    return bool(source.name.endswith(".monitor"))
