"""A child process that can be killed when it hangs, and that never outlives the game.

Sound drivers, speech engines and Qt can freeze, abort or write to standard error. Run in a child,
they can do none of that to the game. Both ends are this program, so messages are pickled.

The game's end is `Child`, and the child's is `connect`. `call` runs a single function in a child.
"""

import contextlib
import functools
import logging
import os
import pickle
import pkgutil
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Generic, NoReturn, TypeVar

from voicehang.system.child_log import ChildLog, LogEntry, forward_to_game, log_uncaught

Request = TypeVar("Request")  # what the game sends
Reply = TypeVar("Reply")  # what the child sends

_PACKAGE_PARENT = str(Path(__file__).resolve().parents[2])
# The package goes last on the import path, so that nothing beside it hides an installed library.
_BOOTSTRAP = (
    "import sys; sys.path.append(sys.argv[1]);"
    f"from {__name__} import run_module; run_module(sys.argv[2])"
)
_EXIT_SECONDS = 0.5  # for a child that has closed its pipe to finish dying
_END_OF_REQUESTS = object()

logger = logging.getLogger(__name__)


def has_console() -> bool:
    """Return False in the game and its children when they run as from Windows' Start menu."""
    return Path(sys.executable).stem.lower() != "pythonw"


class Child(Generic[Request, Reply]):
    """The game's end of a process that runs `main()` of `module`, which should call `connect`.

    `receive` gets each reply on a thread of this object, and `ended` is called there once when
    the process is gone, for whatever reason. Raises OSError if no process can be started.
    """

    def __init__(
        self,
        module: str,
        receive: Callable[[Reply], None],
        ended: Callable[[], None],
        env: Mapping[str, str] | None = None,
    ) -> None:
        self._receive = receive
        self._ended = ended
        self._log = ChildLog(module)
        self._killed = False
        self._outbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        try:
            self._process = _start_process(module, env or {})
        except OSError:
            self._log.lifecycle.exception("Could not be started")
            raise
        self._log.lifecycle.info("Started")
        self.pid = self._process.pid
        self._stderr_thread = _start_thread(self._log.copy_stderr, self._process.stderr)
        _start_thread(self._write_requests, self._process.stdin)
        _start_thread(self._read_replies, self._process.stdout)

    def send(self, request: Request) -> None:
        """Queue a request. Never blocks, even when the child is frozen."""
        if self._process.returncode is None:
            self._outbox.put(request)

    def keep_private(self, text: str) -> None:
        """Keep this text out of the log, should a library in the child print it. Call it first."""
        self._log.keep_private(text)

    def kill(self) -> None:
        """End the process at once, and wait until it is gone."""
        if self._process.poll() is None:
            self._killed = True
            self._process.kill()
        self._process.wait()

    def _write_requests(self, pipe: IO[bytes]) -> None:
        # A broken pipe means that the child has ended, which `_read_replies` reports.
        with contextlib.suppress(OSError), pipe:
            while (request := self._outbox.get()) is not _END_OF_REQUESTS:
                pickle.dump(request, pipe)
                pipe.flush()

    def _read_replies(self, pipe: IO[bytes]) -> None:
        try:
            with pipe:
                for message in _messages(pipe):
                    if isinstance(message, LogEntry):
                        self._log.write_entry(message)
                    else:
                        self._receive(message)
            self._log_exit()
        finally:
            self.kill()
            self._outbox.put(_END_OF_REQUESTS)
            self._ended()

    def _log_exit(self) -> None:
        """Log the exit status, after the child's last words, unless the game killed it."""
        try:
            status = self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            self._log.lifecycle.warning("Closed its pipe but did not exit, so it is killed")
            return
        if not self._killed:
            self._stderr_thread.join(_EXIT_SECONDS)
            level = logging.WARNING if status else logging.INFO
            self._log.lifecycle.log(level, "Exited with status %d", status)


def _start_process(module: str, env: Mapping[str, str]) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        # -P keeps the player's current folder off the import path.
        [sys.executable, "-P", "-c", _BOOTSTRAP, _PACKAGE_PARENT, module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, **env},
        # Ctrl-C is for the game alone, which then ends its children in order.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _start_thread(serve: Callable[[IO[bytes]], None], pipe: IO[bytes] | None) -> threading.Thread:
    thread = threading.Thread(target=serve, args=(pipe,), daemon=True)
    thread.start()
    return thread


def _messages(pipe: IO[bytes]) -> Iterator[Any]:
    """Yield each message until the other end closes the pipe, or dies in the middle of one."""
    while True:
        try:
            message = pickle.load(pipe)
        except (EOFError, OSError, pickle.UnpicklingError):
            return
        yield message


# The child's end.


class _Pipes:
    """Takes over standard input and output, so that what libraries print is not read as a reply."""

    def __init__(self) -> None:
        self.incoming = os.fdopen(os.dup(0), "rb")
        self._outgoing = os.fdopen(os.dup(1), "wb")
        self._lock = threading.RLock()  # a finaliser that fails may log in the middle of a send
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)

    def send(self, message: object) -> None:
        pickled = pickle.dumps(message)
        with self._lock, contextlib.suppress(OSError):  # the game has gone
            self._outgoing.write(pickled)
            self._outgoing.flush()


@functools.cache
def _pipes() -> _Pipes:
    return _Pipes()


def run_module(module: str) -> NoReturn:
    """Run `main()` of the module as the whole life of a child process."""
    forward_to_game(_pipes().send)
    _run_and_exit(lambda: pkgutil.resolve_name(f"{module}:main")())


def connect(receive: Callable[[Request], None]) -> Callable[[object], None]:
    """Pass each request to `receive`, and return the function that sends a reply.

    `receive` runs on a thread and must not block. The process exits as soon as the game's end of
    the pipe closes, which it does even if the game is killed.
    """
    pipes = _pipes()

    def listen() -> None:
        for request in _messages(pipes.incoming):
            receive(request)

    threading.Thread(target=_run_and_exit, args=(listen,), daemon=True).start()
    return pipes.send


def _run_and_exit(function: Callable[[], object]) -> NoReturn:
    """Exit with no clean-up when the function ends: a driver's threads could hold that up."""
    status = 1
    try:
        function()
        status = 0
    except SystemExit as request:
        status = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:
        log_uncaught(error)
    finally:
        os._exit(status)


# One function, called in a child.


@dataclass(frozen=True)
class _Call:
    function: str
    arguments: tuple[object, ...]
    wants_news: bool


@dataclass(frozen=True)
class _News:
    item: object


@dataclass(frozen=True)
class _Returned:
    value: object


@dataclass(frozen=True)
class _Raised:
    error: OSError


_CallReply = _News | _Returned | _Raised


def call(
    function: str,
    *arguments: object,
    news: Callable[[Any], None] | None = None,
    seconds: float | None = None,
) -> Any:
    """Run "module:function" in a child, which gives all its memory back, and return its result.

    If `news` is given, the function gets a last argument that passes a value on to it.
    Raises the function's OSError, or ChildProcessError if it dies or is silent for `seconds`.
    """
    replies: queue.SimpleQueue[_CallReply] = queue.SimpleQueue()
    child: Child[_Call, _CallReply] = Child(
        __name__, replies.put, lambda: replies.put(_Raised(ChildProcessError()))
    )
    try:
        logger.info("Calling %s in a child", function)
        for argument in arguments:
            if isinstance(argument, str):
                child.keep_private(argument)
        child.send(_Call(function, arguments, wants_news=news is not None))
        while True:
            match replies.get(timeout=seconds):
                case _News(item) if news is not None:
                    news(item)
                case _Returned(value):
                    return value
                case _Raised(error):
                    raise error
    except queue.Empty:
        logger.warning("%s was silent for %s seconds, so it is killed", function, seconds)
        raise ChildProcessError from None
    finally:
        child.kill()


def main() -> None:
    """Answer one `call`, in the child."""
    inbox: queue.SimpleQueue[_Call] = queue.SimpleQueue()
    send: Callable[[_CallReply], None] = connect(inbox.put)
    request = inbox.get()
    arguments = list(request.arguments)
    if request.wants_news:
        arguments.append(lambda item: send(_News(item)))
    try:
        send(_Returned(pkgutil.resolve_name(request.function)(*arguments)))
    except OSError as error:
        logger.exception("%s failed", request.function)  # the traceback is lost in pickling
        send(_Raised(error))
