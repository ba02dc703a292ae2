"""Running one command line: its log, its subcommand, and how it ends."""

import contextlib
import logging
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from voicehang.app import crash_logs
from voicehang.app.log import RunLog
from voicehang.cli.parser import Parser, chosen_language
from voicehang.cli.subcommands import PLAY, SUBCOMMANDS
from voicehang.devices.terminal.screen import is_closed_pipe
from voicehang.language.language import Language
from voicehang.protocol.lines import Message, MessageError

logger = logging.getLogger(__name__)

# Exit statuses. With the first two, the last line on standard error is a sentence for the player.
REFUSED = 2
CRASHED = 70
INTERRUPTED = 130

# The values of other options are not logged: a word, a pattern or a seed can give away the secret.
_LOGGED_VALUES = ("game", "level", "evil", "lives", "language")


def run(arguments: Sequence[str]) -> int:
    """Run the command line that has these arguments, and return its exit status."""
    log = RunLog()
    log.start()
    language = None
    try:
        language = chosen_language(arguments)
        status = _run_or_explain(arguments, language, log)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except Exception as error:
        log.record_crash("the main thread", error)
        status = CRASHED
    finally:
        kept = log.finish()
    if log.crashed:
        _tell_of_crash(language, kept, stopped=status == CRASHED)
    return status


def _run_or_explain(arguments: Sequence[str], language: Language, log: RunLog) -> int:
    """Run the subcommand. A fault that the player can put right ends it with one sentence."""
    try:
        status = _run_subcommand(arguments, language, log)
        if sys.stdout:
            sys.stdout.flush()
    except MessageError as problem:
        logger.error("Stopped: %s", problem.message.name)
        _tell(language.text(problem.message))
        return REFUSED
    except ImportError as error:
        logger.exception("A library will not load")
        _tell(language.text(Message("shortcut-library-missing", library=str(error.name))))
        return REFUSED
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        # Python flushes standard output once more on exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 0
    logger.info("Ended with status %s", status)
    return status


def _run_subcommand(arguments: Sequence[str], language: Language, log: RunLog) -> int:
    name, arguments = _split_off_subcommand(arguments)
    subcommand = SUBCOMMANDS.get(name, PLAY)
    parser = Parser(name, language)
    subcommand.add_options(parser)
    options = parser.read(arguments)
    if options.log:
        log.write_also_to(options.log)
    logger.info("%s, in %s, with: %s", parser.prog, language.code, _described(parser, options))
    # The game says this itself, aloud.
    if subcommand is not PLAY and (crash_log := crash_logs.collect_native_crash()):
        _tell(language.text(Message("log-crashed-before", file=str(crash_log))))
    return subcommand.run(parser, options)


def _split_off_subcommand(arguments: Sequence[str]) -> tuple[str, Sequence[str]]:
    """Return the subcommand's name, or "" for the game, and the other arguments.

    Only --log, which every subcommand takes, may come before the name.
    """
    place = 0
    if arguments and arguments[0] == "--log":
        place = 2
    elif arguments and arguments[0].startswith("--log="):
        place = 1
    if place < len(arguments) and arguments[place] in SUBCOMMANDS:
        return arguments[place], [*arguments[:place], *arguments[place + 1 :]]
    return "", arguments


def _described(parser: Parser, options: Namespace) -> str:
    """Return the names of the options that were given, with the values that are safe to log."""
    given = [
        f"{name}={value}" if name in _LOGGED_VALUES else name
        for name, value in vars(options).items()
        if value != parser.get_default(name)
    ]
    return ", ".join(given)


def _tell_of_crash(language: Language | None, log: Path | None, stopped: bool) -> None:
    sentence = f"VoiceHang: {log}"  # if the wording is the very part that is damaged
    if language:
        with contextlib.suppress(Exception):
            message = Message("log-crashed", stopped=stopped, kept=bool(log), file=str(log))
            sentence = language.text(message)
    _tell(sentence)


def _tell(sentence: str) -> None:
    """Write one line to standard error, with nothing in it that could command the terminal."""
    if sys.stderr:
        line = "".join(character if character.isprintable() else " " for character in sentence)
        print(line, file=sys.stderr, flush=True)
