"""Keeps a microphone's or a speaker's process running, and tells the player of each change once."""

import contextlib
import functools
import sys
import threading
from collections.abc import Callable
from typing import Any, Literal

from voicehang.devices.audio import privacy
from voicehang.devices.audio.children.portaudio import Opened
from voicehang.protocol.events import Notice, Offered, Post
from voicehang.protocol.lines import Message
from voicehang.system.child import Child

Kind = Literal["microphone", "speaker"]

# Silence from the child is counted in ticks, so that time spent suspended does not count.
_TICK = 0.25
_STALLED = 12  # an open stream
_SLOW = 24  # one that is opening: tell the player, but keep waiting
_STUCK = 60  # then it is started again, and given longer each time
_LONGEST = 240
_MODULES = {"microphone": "capture", "speaker": "playback"}
# Without PyAudio both devices fail, and only the first to find out says so.
_TOLD_OF_LIBRARY: dict[Post, "Device"] = {}


class Device:
    """`receive` gets the stream's own messages and these three, never two at the same time:

    ("open", Opened); ("closed",), after which it may open again at once; ("lost",), if it did not.
    """

    def __init__(
        self, kind: Kind, post: Post, wanted: str, receive: Callable[[tuple[Any, ...]], None]
    ) -> None:
        self._kind = kind
        self._post = post
        self._wanted = self._chosen = wanted
        self._receive = receive
        # `choose` and `send` do without this lock, since their callers may hold up `receive`.
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._children: dict[str, tuple[object, Child]] = {}  # "open" and perhaps "watch"
        self._streaming = False
        self._working: bool | None = None
        self._has_worked = False
        self._as_chosen = True
        self._muted = False
        self._options: tuple[tuple[str, str], ...] | None = None
        self._quiet = 0
        self._patience = _STUCK
        self._told_slow = False
        self._deaths = 0
        self._reports = 0
        self._thread = threading.Thread(target=self._supervise, name=kind, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def choose(self, wanted: str) -> None:
        self._chosen = wanted

    def send(self, message: object) -> None:
        if running := self._children.get("open"):
            running[1].send(message)

    def close(self) -> None:
        self._closing.set()
        self._thread.join(5)

    def _supervise(self) -> None:
        with self._lock:
            self._launch("open")
        while not self._closing.wait(_TICK):
            with self._lock:
                self._tick()
        with self._lock:
            self._end("open", "watch")

    def _arrived(self, verb: str, token: object, message: tuple[Any, ...]) -> None:
        with self._lock:
            current = self._children.get(verb)
            if not current or current[0] is not token or self._closing.is_set():
                return
            if verb == "open":
                self._quiet = 0
                self._handle(message)
            elif message[0] == "found":
                self._restart()

    def _handle(self, message: tuple[Any, ...]) -> None:
        match message:
            case ("open", opened):
                self._opened(opened)
            case ("absent", why):
                self._lose(why)
            case ("closed",):
                self._closed()
            case ("ended",):
                self._end("open")
                self._closed()
                self._deaths += 1
                if self._deaths == 1:
                    self._launch("open")
                else:
                    self._lose("device")
            case ("muted", muted):
                # This comes each second. A process that has lived for a few is not in a crash loop.
                self._reports += 1
                if self._reports == 3:
                    self._deaths = 0
                if muted != self._muted:
                    self._muted = muted
                    self._tell("sound-muted" if muted else "sound-unmuted")
                    self._receive(message)
            case _:
                self._receive(message)

    def _tick(self) -> None:
        self._quiet += 1
        if self._chosen != self._wanted:
            self._wanted = self._chosen
            self._as_chosen = True
            self._restart()
        elif "open" not in self._children:
            if self._quiet >= min(2**self._deaths, _SLOW):
                self._launch("open")
        elif self._quiet >= (_STALLED if self._streaming else self._patience):
            if not self._streaming:
                self._patience = min(2 * self._patience, _LONGEST)
            self._lose("stuck")
            self._restart()
        elif self._quiet == _SLOW and self._has_worked:
            self._lose("stuck")
        elif self._quiet == _SLOW and self._working is None and not self._told_slow:
            self._told_slow = True
            self._tell("sound-slow")

    def _opened(self, opened: Opened) -> None:
        self._streaming = True
        self._reports = 0
        self._patience = _STUCK
        self._receive(("open", opened))
        if opened.options != self._options:
            self._options = opened.options
            named = [(value, Message("sound-named", name=name)) for value, name in opened.options]
            self._post(Offered(self._kind, (("", Message("sound-system-choice")), *named)))
        news = ""
        if self._working is False and self._has_worked:
            news = "sound-back"
        elif self._told_slow and not self._has_worked:
            news = "sound-started"
        elif self._working is False:
            news = "sound-found"
        if opened.as_chosen != self._as_chosen:
            news = "sound-chosen-back" if opened.as_chosen else "sound-chosen-absent"
        if news or not self._working:
            self._tell(news, working=True)
        self._working = self._has_worked = True
        self._as_chosen = opened.as_chosen
        self._end("watch")
        if not opened.as_chosen and self._wanted not in dict(opened.options):
            self._launch("watch")

    def _closed(self) -> None:
        if self._streaming:
            self._streaming = False
            self._receive(("closed",))

    def _lose(self, why: str) -> None:
        if self._working is False:
            return
        self._working = False
        if why == "library":
            first = _TOLD_OF_LIBRARY.setdefault(self._post, self) is self
            news = "sound-no-pyaudio" if first else ""
        elif self._kind == "microphone" and privacy.blocks_microphone():
            news = "sound-blocked"
        elif self._has_worked:
            news = "sound-lost"
        else:
            news = "sound-stuck" if why == "stuck" else "sound-absent"
        self._tell(news, working=False)
        self._receive(("lost",))

    def _tell(self, name: str, working: bool | None = None) -> None:
        message = Message(name, device=self._kind, system=sys.platform) if name else None
        self._post(Notice(self._kind, message, working))

    def _restart(self) -> None:
        self._end("open", "watch")
        self._closed()
        self._launch("open")

    def _launch(self, verb: str) -> None:
        token = object()
        self._quiet = 0
        try:
            child = Child(
                f"{__package__}.children.{_MODULES[self._kind]}",
                functools.partial(self._arrived, verb, token),
                functools.partial(self._arrived, verb, token, ("ended",)),
            )
        except OSError:  # out of memory or of processes
            self._deaths += 1
            if verb == "open":
                self._lose("device")
            return
        child.send((verb, self._wanted))
        self._children[verb] = token, child

    def _end(self, *verbs: str) -> None:
        for verb in verbs:
            with contextlib.suppress(KeyError):
                self._children.pop(verb)[1].kill()
