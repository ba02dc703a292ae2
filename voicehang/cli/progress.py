"""Show on the command line how far a long list has been read."""

import sys
import time
from collections.abc import Callable

from voicehang.language.language import Language
from voicehang.word_lists.reading import Progress, ProgressCallback

_FIRST_WAIT = 1.5  # seconds; most lists are read sooner, and then nothing is printed
_LATER_WAITS = 4.0  # long enough for a screen reader to say the line


def progress_printer(
    language: Language, clock: Callable[[], float] = time.monotonic
) -> ProgressCallback:
    """Return a callback that prints a line now and then, to standard error."""
    due = clock() + _FIRST_WAIT

    def show(progress: Progress) -> None:
        nonlocal due
        if clock() >= due:
            due = clock() + _LATER_WAITS
            print(language.text(progress.message), file=sys.stderr, flush=True)

    return show
