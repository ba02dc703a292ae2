"""Tracebacks that are safe to send to a stranger."""

import traceback

# The text of these comes from the operating system or from Python, and never from the player.
_KEEP_TEXT_OF = (OSError, ImportError, MemoryError, RecursionError)


def format_traceback(error: BaseException) -> str:
    """Return the error's traceback and those of its causes, oldest first.

    Most errors' own text is left out, because it can quote the secret word or something that was
    overheard, as `KeyError: 'planet'` does. The error's type and its lines of code remain.
    """
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or link.__context__
    return "\nThat led to:\n".join(_format_one(each) for each in reversed(chain))


def _format_one(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    name = type(error).__name__
    last_line = f"{name}: {error}" if isinstance(error, _KEEP_TEXT_OF) else name
    return f"Traceback (most recent call last):\n{frames}{last_line}"
