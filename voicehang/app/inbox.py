"""Where events wait for the loop, and the loop's only clock."""

import heapq
import queue
import time
from datetime import date

from voicehang.protocol.events import Elapsed, Event

# A signal is acted on only between waits on Windows, so no wait is long.
_LONGEST_WAIT_SECONDS = 0.5


class Inbox:
    def __init__(self) -> None:
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._timers: list[tuple[float, int]] = []  # a heap of (time due, number)

    def post(self, event: Event) -> None:
        """Add an event. Any thread may call this, and so may a signal handler."""
        self._events.put(event)

    def start_timer(self, number: int, seconds: float) -> None:
        heapq.heappush(self._timers, (self.now() + seconds, number))

    def next_event(self) -> Event | None:
        """Return a timer that has run out or the next event, or None after a short wait for one."""
        wait = _LONGEST_WAIT_SECONDS
        if self._timers:
            due, number = self._timers[0]
            wait = min(wait, due - self.now())
            if wait <= 0:
                heapq.heappop(self._timers)
                return Elapsed(number)
        try:
            return self._events.get(timeout=wait)
        except queue.Empty:
            return None

    def now(self) -> float:
        """Return the time in seconds, by a clock that never goes back."""
        return time.monotonic()

    def today(self) -> int:
        """Return the date, as `date.toordinal` counts."""
        return date.today().toordinal()
