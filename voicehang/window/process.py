"""The window's own process: views and microphone levels come in, events go out."""

import logging
import queue
import sys

from voicehang.protocol.events import Notice
from voicehang.protocol.lines import Message
from voicehang.system.child import connect
from voicehang.window.remote import Request

logger = logging.getLogger(__name__)


def main() -> None:
    """Load Qt and run the window, or tell the game why Qt cannot be loaded."""
    inbox: queue.SimpleQueue[Request] = queue.SimpleQueue()
    send = connect(inbox.put)
    # PySide loads NumPy if it can, which would cost memory and serve nothing here.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        from voicehang.window.application import run
    except ModuleNotFoundError:
        logger.exception("Qt is not installed")
        send(Notice("window", Message("window-no-qt"), False))
    except ImportError:
        logger.exception("Qt could not be loaded")
        send(Notice("window", Message("window-no-library"), False))
    else:
        run(inbox, send)
