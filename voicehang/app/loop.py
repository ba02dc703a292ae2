"""One inbox and one loop. Threads post events; only the loop owns the session."""

import heapq
import queue
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Protocol

from voicehang.dialogue import step as dialogue
from voicehang.dialogue.commands.panels import view_of
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Session
from voicehang.protocol import effects, events
from voicehang.protocol.effects import Effect
from voicehang.protocol.events import Event
from voicehang.protocol.lines import Message, MessageError
from voicehang.protocol.view import View
from voicehang.system.child import has_console

if TYPE_CHECKING:
    from voicehang.devices.audio.microphone import Microphone
    from voicehang.devices.output import Output
    from voicehang.devices.screen_reader.reader import Reader
    from voicehang.devices.terminal.console import Console
    from voicehang.hearing.listener import Listener
    from voicehang.storage.profile import Profile
    from voicehang.window.remote import Window

# How long a gentle exit waits for a device's first report, and then for the last words.
_REPORT_SECONDS = 15
_LAST_WORDS_SECONDS = 30
# A signal is acted on only between waits on Windows, so no wait is long.
_LONGEST_WAIT_SECONDS = 0.5


class Seat(Protocol):
    """The files of the player whose turn it is."""

    profile: "Profile"

    def load_list(self, source: str, group: str | None) -> events.ListLoaded: ...

    def list_if_changed(self) -> events.ListLoaded | None: ...

    def for_class(self, task: effects.ForClass) -> events.ClassChanged: ...

    def change(self, to: effects.ChangePlayer, now: Session) -> tuple[Session, list[Message]]:
        """Raises MessageError, and then nothing has changed."""


@dataclass
class Parts:
    """The outside world. A part that the options leave out is None."""

    console: "Console"
    seat: Seat
    reader: "Reader"
    look_up: Callable[[str, str], str]
    output: "Output | None" = None
    microphone: "Microphone | None" = None
    listener: "Listener | None" = None
    window: "Window | None" = None
    unreported: set[str] = field(default_factory=set)  # parts yet to say whether they work


class App:
    def __init__(self, session: Session, parts: Parts, inbox: "queue.SimpleQueue[Event]") -> None:
        self._session = session
        self._settings = session.settings
        self._parts = parts
        self._inbox = inbox
        self._timers: list[tuple[float, int]] = []
        self._follow_ups: deque[Event] = deque()
        self._view: View | None = None
        self._awaited_mark: int | None = None
        self._deadline: float | None = None

    def run(self, remarks: Sequence[Message]) -> None:
        self._handle(dialogue.start(self._session, remarks))
        while not self._done():
            event = self._next_event()
            self._follow_the_file()
            if event:
                self._note(event)
                step = dialogue.step(self._session, event)
                if effects.Exit(gently=True) in step[1] and self._parts.unreported:
                    self._await_reports()
                    step = dialogue.step(self._session, event)
                self._handle(step)
                if isinstance(event, events.Typed | events.Pressed | events.Switched):
                    self._parts.console.handled()

    def _follow_the_file(self) -> None:
        """Only between rounds, so that a slow disk never holds up the reply to a guess."""
        live = self._session.live
        if not (live and live.begun) and (changed := self._parts.seat.list_if_changed()):
            self._handle(dialogue.step(self._session, changed))

    def _await_reports(self) -> None:
        """Nothing comes after goodbye, so a part that will not work says so first."""
        limit = time.monotonic() + _REPORT_SECONDS
        while self._parts.unreported and not self._session.ended and time.monotonic() < limit:
            if isinstance(
                event := self._next_event(), events.Notice | events.Closed | events.NewDay
            ):
                self._note(event)
                self._handle(dialogue.step(self._session, event))

    def _handle(self, step: dialogue.Step) -> None:
        """The answer to an effect is dealt with before any input that is already waiting."""
        self._carry_out(step)
        while self._follow_ups:
            self._carry_out(dialogue.step(self._session, self._follow_ups.popleft()))

    def _done(self) -> bool:
        if self._deadline is None:
            return False
        return self._awaited_mark is None or time.monotonic() >= self._deadline

    def _next_event(self) -> Event | None:
        if (today := date.today().toordinal()) != self._session.dealing.day:
            return events.NewDay(today)
        wait = _LONGEST_WAIT_SECONDS
        if self._timers:
            wait = min(wait, self._timers[0][0] - time.monotonic())
            if wait <= 0:
                return events.Elapsed(heapq.heappop(self._timers)[1])
        try:
            return self._inbox.get(timeout=wait)
        except queue.Empty:
            return None

    def _note(self, event: Event) -> None:
        match event:
            case events.Notice("window", _, False) if not has_console():
                raise MessageError(Message("shortcut-no-window"))  # or it would play on unseen
            case events.Notice(part, _, working) if working is not None:
                self._parts.unreported.discard(part)
            case events.Reached(mark) if mark == self._awaited_mark:
                self._awaited_mark = None
            case events.Closed():
                self._deadline = time.monotonic()

    def _carry_out(self, step: dialogue.Step) -> None:
        """Sound first, as the player is waiting for it; files last."""
        before, (self._session, todo) = self._session, step
        self._configure()
        for effect in todo:
            self._sound(effect)
        self._print(todo)
        self._show()
        for effect in todo:
            self._control(effect)
            self._store(effect)
        now, output = self._session, self._parts.output
        if output and (now.game is not before.game or now.settings is not before.settings):
            output.prepare(rounds.likely_replies(now))
        for effect in todo:
            if isinstance(effect, effects.ChangePlayer):
                self._change_player(effect)

    def _change_player(self, effect: effects.ChangePlayer) -> None:
        try:
            session, remarks = self._parts.seat.change(effect, self._session)
        except MessageError as problem:
            self._follow_ups.append(events.Notice("storage", problem.message))
        else:
            self._view = None  # the window may be a new one
            self._carry_out(dialogue.hand_over(self._session, session, remarks))

    def _configure(self) -> None:
        self._parts.console.take_keys_at_once(self._session.instant_keys)
        self._parts.console.hide_typing(self._session.secret)
        if self._session.settings != self._settings:
            self._settings = self._session.settings
            p = self._parts
            for part in (p.console, p.reader, p.output, p.microphone, p.listener):
                if part:
                    part.configure(self._settings)

    def _sound(self, effect: Effect) -> None:
        output, listener = self._parts.output, self._parts.listener
        match effect:
            case effects.Listen(expectation) if listener:
                listener.expect(expectation)
            case effects.Say(line, aloud=True) | effects.Speak(line) if output and line.speech:
                output.say(line)
            case effects.Tone(name) if output:
                output.tone(name)
            case effects.Hush() if output:
                output.hush()
            case effects.Hold() if output:
                output.hold()
            case effects.CarryOn() if output:
                output.carry_on()
            case effects.Mark(number) if output:
                self._awaited_mark = number
                output.mark(number)
            case effects.Mark(number):
                self._follow_ups.append(events.Reached(number))

    def _print(self, todo: Sequence[Effect]) -> None:
        transcript, said = [], []
        for effect in todo:
            if isinstance(effect, effects.Understood):
                transcript.append(f"You: {effect.text}")
            elif isinstance(effect, effects.Say):
                transcript.append(effect.line.printed)
                said.append(effect.line.text)
        if transcript:
            self._parts.console.write(transcript)
        # With a window and no terminal, the window makes the announcements.
        windowed = self._session.around.window and not self._parts.console.interactive
        if said and self._settings.screen_reader and not windowed:
            self._parts.reader.announce(said)

    def _show(self) -> None:
        window = self._parts.window
        if window and (view := view_of(self._session)) != self._view:
            self._view = view
            window.show(view)

    def _control(self, effect: Effect) -> None:
        match effect:
            case effects.Braille(text):
                self._parts.reader.braille(text)
            case effects.OpenDialog() if self._parts.window:
                self._parts.window.open_dialog(effect)
            case effects.StartTimer(number, seconds):
                heapq.heappush(self._timers, (time.monotonic() + seconds, number))
            case effects.LoadList(source, group):
                self._follow_ups.append(self._parts.seat.load_list(source, group))
            case effects.ForClass():
                self._follow_ups.append(self._parts.seat.for_class(effect))
            case effects.LookUp(word):
                meaning = self._parts.look_up(word, self._session.language.code)
                self._follow_ups.append(events.LookedUp(word, meaning))
            case effects.LoadScore():
                self._follow_ups.append(
                    events.ScoreLoaded(self._parts.seat.profile.results.score())
                )
            case effects.Exit(gently):
                self._deadline = time.monotonic() + (_LAST_WORDS_SECONDS if gently else 0)

    def _store(self, effect: Effect) -> None:
        profile, listener = self._parts.seat.profile, self._parts.listener
        match effect:
            case effects.SaveSettings(changes):
                profile.settings.save(changes)
            case effects.SaveRound(None):
                profile.rounds.clear()
            case effects.SaveRound(data) if data:
                profile.rounds.save(data)
            case effects.SaveProgress():
                profile.progress.save(effect)
            case effects.Record(result):
                profile.results.record(result)
            case effects.ForgetVoice() if listener:
                listener.forget()
            case effects.ForgetVoice():
                profile.samples.erase()
