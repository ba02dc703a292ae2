"""What Windows or macOS knows and PortAudio cannot see: what is plugged in, default and muted."""

import sys

from voicehang.devices.audio.children.endpoints import Endpoints
from voicehang.devices.audio.children.macos import MacAudio
from voicehang.devices.audio.children.windows import WindowsAudio
from voicehang.system.log_limits import limited_logger

logger = limited_logger(__name__, most_repeats=1)


class SystemAudio:
    """Asks the system. On Linux it knows nothing, and `pulse.SoundServer` is asked instead."""

    def __init__(self) -> None:
        self._system: WindowsAudio | MacAudio | None = None
        self._latest = Endpoints()

    def endpoints(self) -> Endpoints:
        """Return the devices as they are now. If the system fails, return its last answer."""
        if sys.platform in ("win32", "darwin"):
            try:
                if not self._system:
                    self._system = WindowsAudio() if sys.platform == "win32" else MacAudio()
                self._latest = self._system.endpoints()
            except Exception:  # a device may go in the middle of the question
                logger.exception("The system cannot describe its sound devices")
                self._system = None
        return self._latest
