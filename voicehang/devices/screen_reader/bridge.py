"""The child process that passes speech and braille to a screen reader, through Prism."""

import contextlib
import queue
from typing import Any

from voicehang.system.child import connect

# Prism also drives plain speech engines, which must not stand in for a reader.
_READERS = ("NVDA", "JAWS", "ZOOM_TEXT", "SYSTEM_ACCESS", "ZDSR", "PC_TALKER", "ORCA")


def _find_reader(prism: Any, context: Any) -> Any:
    for name in _READERS:
        with contextlib.suppress(prism.PrismError, ValueError):
            backend = context.create(prism.BackendId[name])
            if backend.features.is_supported_at_runtime:
                return backend
    return None


def main() -> None:
    messages: queue.SimpleQueue[tuple[str, str]] = queue.SimpleQueue()
    report_failure = connect(messages.put)
    try:
        import prism

        context = prism.Context()
    except (ImportError, OSError, RuntimeError):
        while True:  # staying alive spares the game from starting this again and again
            messages.get()
    reader = None
    while True:
        action, text = messages.get()
        if not (reader and reader.features.is_supported_at_runtime):
            reader = _find_reader(prism, context)
        if reader and getattr(reader.features, f"supports_{action}"):
            try:
                getattr(reader, action)(text)
            except prism.PrismError:
                report_failure(reader.name)
                reader = None


if __name__ == "__main__":
    main()
