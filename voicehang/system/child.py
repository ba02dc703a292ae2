"""A helper process that can be killed when it hangs, and that never outlives the game.

Sound drivers, speech engines and Qt can freeze, abort or write to standard error. Run in a child,
they can do none of that to the game. Both ends are this program, so messages are pickled.
"""

import contextlib
import os
import pickle
import pkgutil
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO, Any

_END = object()


def has_console() -> bool:
    """False in the game and its children when they run as from Windows' Start menu."""
    return Path(sys.executable).stem.lower() != "pythonw"


class Child:
    """The game's end. `module` runs as a script and calls `connect`.

    `receive` gets each message on a thread of this object, and `ended` is called there once when
    the process is gone, for whatever reason.
    """

    def __init__(
        self,
        module: str,
        receive: Callable[[Any], None],
        ended: Callable[[], None],
        env: Mapping[str, str] | None = None,
    ) -> None:
        # -P keeps the player's current folder off the import path; this package is added last.
        root = str(Path(__file__).resolve().parents[2])
        start = (
            "import runpy, sys; sys.path.append(sys.argv[1]);"
            "runpy.run_module(sys.argv[2], run_name='__main__')"
        )
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", start, root, module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **(env or {})},
            # Ctrl-C is for the game alone, which then ends its children in order.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.pid = self._process.pid
        self._outbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        threading.Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()
        threading.Thread(
            target=self._read, args=(self._process.stdout, receive, ended), daemon=True
        ).start()

    def send(self, message: object) -> None:
        """Queue a message. Never blocks, even when the child is frozen."""
        if self._process.returncode is None:
            self._outbox.put(message)

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while (message := self._outbox.get()) is not _END:
                pickle.dump(message, pipe)
                pipe.flush()

    def _read(
        self, pipe: IO[bytes], receive: Callable[[Any], None], ended: Callable[[], None]
    ) -> None:
        try:
            with pipe:
                _each_message(pipe, receive)
        finally:
            self.kill()
            self._outbox.put(_END)
            ended()


def connect(receive: Callable[[Any], None]) -> Callable[[object], None]:
    """The child's end: returns `send`. `receive` runs on a thread and must not block.

    The process exits as soon as the game's end of the pipe closes, also after SIGKILL.
    """
    incoming = os.fdopen(os.dup(0), "rb")
    outgoing = os.fdopen(os.dup(1), "wb")
    # Libraries print, and that must not get into the messages.
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    lock = threading.Lock()

    def listen() -> None:
        try:
            _each_message(incoming, receive)
        finally:
            os._exit(0)

    def send(message: object) -> None:
        with lock, contextlib.suppress(OSError):
            pickle.dump(message, outgoing)
            outgoing.flush()

    threading.Thread(target=listen, daemon=True).start()
    return send


def call(
    function: str,
    *arguments: object,
    news: Callable[[Any], None] | None = None,
    seconds: float | None = None,
) -> Any:
    """Run "module:function" in a child, which gives all its memory back, with `news` passed last.

    Raises the function's OSError, or ChildProcessError if it dies or is silent for `seconds`.
    """
    replies: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
    child = Child(__name__, replies.put, lambda: replies.put(("error", ChildProcessError())))
    try:
        child.send((function, arguments, bool(news)))
        while (reply := replies.get(timeout=seconds))[0] == "news" and news:
            news(reply[1])
    except queue.Empty:
        raise ChildProcessError from None
    finally:
        child.kill()
    if reply[0] == "error":
        raise reply[1]
    return reply[1]


def _answer_call() -> None:
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    send = connect(calls.put)
    function, arguments, has_news = calls.get()
    news = [lambda item: send(("news", item))] * has_news
    try:
        send(("result", pkgutil.resolve_name(function)(*arguments, *news)))
    except OSError as error:
        send(("error", error))
    finally:
        os._exit(0)


def _each_message(pipe: IO[bytes], receive: Callable[[Any], None]) -> None:
    while True:
        try:
            message = pickle.load(pipe)
        except (EOFError, OSError, pickle.UnpicklingError):
            return
        receive(message)


if __name__ == "__main__":
    _answer_call()
