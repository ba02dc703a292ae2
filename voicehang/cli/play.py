"""`voicehang`: the game."""

import os
import stat
import sys
from dataclasses import replace

from voicehang.app import crash_logs, launch
from voicehang.app.options import Options
from voicehang.cli.progress import progress_printer
from voicehang.language.language import Language
from voicehang.protocol.lines import Message


def run(options: Options, language: Language) -> int:
    news = []
    if crash_log := crash_logs.collect_native_crash():
        news.append(Message("log-crashed-before", file=str(crash_log)))
    options = replace(options, piped=_input_is_piped(), terminal=_is_in_terminal())
    launch.play(options, news, progress_printer(language))
    return 0


def _is_in_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _input_is_piped() -> bool:
    """Return whether standard input is a pipe, a file or a socket.

    A closed or empty input is none of them: that is how a hands-free game may be launched.
    """
    try:
        mode = os.fstat(0).st_mode
    except OSError:
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode) or stat.S_ISSOCK(mode)
