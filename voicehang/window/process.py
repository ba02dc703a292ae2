"""The window's own process: views and microphone levels come in, events go out."""

import queue
import sys

from voicehang.protocol.effects import OpenDialog
from voicehang.protocol.events import Notice
from voicehang.protocol.lines import Message
from voicehang.protocol.view import View
from voicehang.system.child import connect


def main() -> None:
    inbox: queue.SimpleQueue[View | OpenDialog | float] = queue.SimpleQueue()
    send = connect(inbox.put)
    # PySide loads NumPy if it can, which would cost memory and serve nothing here.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        from voicehang.window.application import run
    except ModuleNotFoundError:
        send(Notice("window", Message("window-no-qt"), False))
    except ImportError:
        send(Notice("window", Message("window-no-library"), False))
    else:
        run(inbox, send)


if __name__ == "__main__":
    main()
