"""Loggers that cannot flood the log, for code that retries or that relays another's output."""

import logging
from collections import Counter


class FloodFilter(logging.Filter):
    """Passes each text `most_repeats` times, and `most_texts` different texts in all.

    The last record that passes either limit says so, so that the silence after it misleads nobody.
    """

    def __init__(self, most_repeats: int, most_texts: int) -> None:
        super().__init__()
        self._most_repeats = most_repeats
        self._most_texts = most_texts
        self.counts: Counter[tuple[str, type | None]] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        text = record.getMessage()
        key = (text, record.exc_info[0] if record.exc_info else None)
        is_new = key not in self.counts
        if is_new and len(self.counts) >= self._most_texts:
            return False
        self.counts[key] += 1
        if is_new and len(self.counts) == self._most_texts:
            record.msg = f"{text} (nothing new is logged from here after this)"
            record.args = ()
        elif self.counts[key] == self._most_repeats and not is_new:
            record.msg = f"{text} (further repeats are not logged)"
            record.args = ()
        return self.counts[key] <= self._most_repeats


def limited_logger(name: str, most_repeats: int = 10, most_texts: int = 200) -> logging.Logger:
    """Return the logger of this name, with a `FloodFilter` that lasts as long as the process."""
    logger = logging.getLogger(name)
    if not logger.filters:
        logger.addFilter(FloodFilter(most_repeats, most_texts))
    return logger
