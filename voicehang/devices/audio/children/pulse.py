"""What PulseAudio or PipeWire knows and PortAudio cannot see.

When a device is unplugged, such a server reports no error. It moves the stream to a stand-in: a
dummy output, or a "monitor", which records the speakers and so the game's own voice.
"""

import os
import sys
from typing import Any

from voicehang.devices.audio.children.endpoints import Endpoint
from voicehang.system.log_limits import limited_logger

logger = limited_logger(__name__, most_repeats=1)


class SoundServer:
    """The server's view of the sources, if `recording`, or else of the sinks.

    Where there is no such server, or the stream does not go through it, it knows nothing.
    pulsectl's errors share no base class, so any exception counts as the server's failure.
    """

    def __init__(self, recording: bool) -> None:
        self.recording = recording
        self._variable = "PULSE_SOURCE" if recording else "PULSE_SINK"
        self._inherited = {name: os.environ.get(name) for name in (self._variable, "PIPEWIRE_NODE")}
        self._first_device = ""  # the first to which any stream of this process was attached
        self._was_attached = False
        self._client: Any = None

    def connect(self) -> None:
        """Connect afresh, since the server may have been restarted."""
        if self._client:
            self._client.close()
        self._client = None
        if sys.platform == "linux":
            try:
                import pulsectl  # this loads libpulse, which may be absent

                self._client = pulsectl.Pulse("VoiceHang")
            except Exception:
                logger.info("No sound server can be reached", exc_info=True)

    def devices(self) -> dict[str, str]:
        """Return the description of each real device, by its name."""
        if not self._client:
            return {}
        try:
            if self.recording:
                found = [each for each in self._client.source_list() if not _is_monitor(each)]
            else:
                found = [each for each in self._client.sink_list() if each.name != "auto_null"]
        except Exception:
            logger.exception("The sound server cannot list its devices")
            return {}
        return {device.name: device.description for device in found}

    def route(self, name: str | None) -> None:
        """Send the next stream to this device: with "" the usual one, with None as ALSA says."""
        self._was_attached = False
        for variable, inherited in self._inherited.items():
            value = None if name is None else (name or inherited)
            if value:
                os.environ[variable] = value
            else:
                os.environ.pop(variable, None)

    def attached(self) -> Endpoint | None:
        """Return the device of this process's stream, if known. Raises OSError if it has gone."""
        try:
            device = self._attached_device()
        except Exception:
            logger.exception("The sound server does not answer")
            device = None
        if device is None:
            if self._was_attached:
                raise OSError("the device has gone")
            return None
        self._was_attached = True
        self._first_device = self._first_device or device.name
        logger.info("The sound server has attached the stream to %s", device.name)
        if self._is_stand_in(device):
            raise OSError("the device has gone, and only a stand-in for it is there")
        bluetooth = device.proplist.get("device.bus") == "bluetooth"
        return Endpoint(device.description, bluetooth=bluetooth, muted=bool(device.mute))

    def _attached_device(self) -> Any:
        """Return the source or sink of this process's stream, or None if the server has none."""
        client = self._client
        if not client:
            return None
        for stream in client.source_output_list() if self.recording else client.sink_input_list():
            if stream.proplist.get("application.process.id") == str(os.getpid()):
                if self.recording:
                    return client.source_info(stream.source)
                return client.sink_info(stream.sink)
        return None

    def _is_stand_in(self, device: Any) -> bool:
        is_virtual = "null" in device.driver or "null" in device.proplist.get("factory.name", "")
        is_suspect = _is_monitor(device) if self.recording else is_virtual
        if not is_suspect:
            return False
        if asked_for := os.environ.get(self._variable):
            return bool(device.name != asked_for)
        # A virtual device that was there from the start was set up on purpose.
        is_dummy = device.name.startswith("auto_null")
        return not is_virtual or is_dummy or device.name != self._first_device


def _is_monitor(source: Any) -> bool:
    return bool(source.name.endswith(".monitor"))
