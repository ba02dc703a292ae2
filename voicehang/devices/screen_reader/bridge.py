"""The child process that passes speech and braille to a screen reader, through Prism."""

import queue
from collections.abc import Callable
from typing import Any

from voicehang.devices.screen_reader.messages import Braille, Refused, Request, Speak
from voicehang.system.child import connect
from voicehang.system.log_limits import limited_logger

# Prism also drives plain speech engines, which must not stand in for a reader.
_READERS = ("NVDA", "JAWS", "ZOOM_TEXT", "SYSTEM_ACCESS", "ZDSR", "PC_TALKER", "ORCA")

logger = limited_logger(__name__, most_repeats=1)


def _find_reader(prism: Any, context: Any) -> Any:
    """Return Prism's backend for the first screen reader that is running, or None."""
    for name in _READERS:
        try:
            backend = context.create(prism.BackendId[name])
            if backend.features.is_supported_at_runtime:
                logger.info("Found the screen reader %s", name)
                return backend
        except (prism.PrismError, ValueError):
            logger.info("Prism cannot use %s here", name)
    logger.info("Found no screen reader")
    return None


def _deliver(request: Request, reader: Any) -> None:
    match request:
        case Speak(text) if reader.features.supports_speak:
            reader.speak(text)
        case Braille(text) if reader.features.supports_braille:
            reader.braille(text)
        case _:
            logger.info("%s does not support %s", reader.name, type(request).__name__)


def main() -> None:
    inbox: queue.SimpleQueue[Request] = queue.SimpleQueue()
    send: Callable[[Refused], None] = connect(inbox.put)
    try:
        import prism  # it is not installed on macOS, and its library may not load

        context = prism.Context()
    except (ImportError, OSError, RuntimeError):
        logger.exception("Prism cannot be loaded, so nothing is sent to a screen reader")
        while True:  # staying alive spares the game from starting this again and again
            inbox.get()
    reader = None
    while True:
        request = inbox.get()
        if not (reader and reader.features.is_supported_at_runtime):
            reader = _find_reader(prism, context)
        if reader:
            try:
                _deliver(request, reader)
            except prism.PrismError:
                logger.exception("%s refused a message", reader.name)
                send(Refused(reader.name))
                reader = None
