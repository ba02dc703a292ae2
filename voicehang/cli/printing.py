"""Writing a subcommand's lines to standard output, and its warnings to standard error."""

import sys
from collections.abc import Iterable

from voicehang.devices.terminal.screen import Outlet, printable
from voicehang.language.language import Language
from voicehang.protocol.lines import Message


def warn(language: Language, *messages: Message) -> None:
    for message in messages:
        if sys.stderr:
            print(printable(language.text(message)), file=sys.stderr)


def tell(language: Language, *messages: Message) -> int:
    """Print each message on a line, and return the exit status."""
    return print_lines(language, (printable(language.text(message)) for message in messages))


def print_lines(language: Language, lines: Iterable[str], as_csv: bool = False) -> int:
    """Write the lines to standard output, and return the exit status."""
    if not sys.stdout:
        return 0
    encoding = sys.stdout.encoding
    if as_csv and not sys.stdout.isatty():
        lines = list(lines)
        # Excel reads accents as UTF-8 only after a byte-order mark.
        encoding = "ascii" if all(map(str.isascii, lines)) else "utf-8-sig"
    output = Outlet(sys.stdout.fileno(), encoding)
    for line in lines:
        if not output.write(f"{line}\n"):
            if isinstance(output.fault, BrokenPipeError):
                return 0  # the reader, such as `head`, has had enough
            warn(language, Message("results-unwritten"))
            return 1
    return 0
