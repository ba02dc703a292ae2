"""The command line: read the options, and hand over to one command."""

import argparse
import contextlib
import os
import sys
import unicodedata
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, NoReturn

from voicehang import __version__
from voicehang.devices.terminal.screen import is_closed_pipe
from voicehang.language.language import Language
from voicehang.language.loading import load_language
from voicehang.protocol.lines import Message, MessageError
from voicehang.protocol.settings import CHOICES, LEVELS, RANGES
from voicehang.protocol.words import BLANK, MARKS, plain
from voicehang.storage.profile import language_of
from voicehang.system.resources import language_codes


def _language(arguments: Sequence[str]) -> Language:
    """It is needed before the options are read, as their help and their faults are worded in it."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for option in ("--language", "--profile"):
        parser.add_argument(option, nargs="?")
    early = parser.parse_known_args(arguments)[0]
    given = early.language in language_codes()
    return load_language(early.language) if given else language_of(early.profile)


class _Parser(argparse.ArgumentParser):
    def __init__(self, name: str, language: Language) -> None:
        self.language = language
        super().__init__(
            prog=f"voicehang {name}".strip(),
            description=self.text(f"cli-{name or 'play'}"),
            epilog=None if name else self.text("cli-others"),
            add_help=False,
            allow_abbrev=False,  # a later option could make one ambiguous
            exit_on_error=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        self._given = self.add_argument_group(self.text("cli-positionals"))
        self._options = self.add_argument_group(self.text("cli-options"))
        self._options.add_argument("-h", "--help", action="help", help=self.text("cli-help"))
        if name not in ("words", "players"):
            self.add("--profile", "cli-profile", metavar="NAME")
        if name != "players":
            codes = language_codes()
            self.add("--language", "cli-language", type=self.one_of(codes), metavar="|".join(codes))

    def text(self, name: str, **values: Any) -> str:
        return self.language.text(Message(name, **values))

    def add(self, name: str, help: str, **how: Any) -> None:
        group = self._options if name[0] == "-" else self._given
        group.add_argument(name, help=self.text(help), **(how or {"action": "store_true"}))

    def read(self, arguments: Sequence[str]) -> argparse.Namespace:
        try:
            options, unknown = self.parse_known_intermixed_args(arguments)
        except argparse.ArgumentError as error:
            if not (option := error.argument_name):
                self.error(error.message)
            self.error(self.text("cli-wrong-value", option=option, problem=error.message))
        if unknown:
            self.error(self.text("cli-unknown", options=" ".join(unknown)))
        return options

    def format_help(self) -> str:
        return super().format_help().replace("usage", self.text("cli-usage"), 1)

    def error(self, message: str) -> NoReturn:
        raise MessageError(Message("cli-wrong", problem=message, command=self.prog))

    # The rest read an option's value.

    def one_of(self, choices: Sequence[str]) -> Callable[[str], str]:
        def read(text: str) -> str:
            if text not in choices:
                raise argparse.ArgumentTypeError(self.text("cli-choice", choices=choices))
            return text

        return read

    def number(self, fewest: int, most: int) -> Callable[[str], int]:
        def read(text: str) -> int:
            with contextlib.suppress(ValueError):
                if fewest <= int(text) <= most:
                    return int(text)
            raise argparse.ArgumentTypeError(self.text("cli-number", fewest=fewest, most=most))

        return read

    def letters(self, text: str) -> str:
        letters = self._plain(text)
        if not set(letters) <= set(self.language.alphabet):
            raise argparse.ArgumentTypeError(self.text("cli-not-letters"))
        return letters

    def pattern(self, text: str) -> str:
        pattern = self._plain(text)
        cells = set(pattern) - set(MARKS)
        if not cells or not cells <= {BLANK, *self.language.alphabet}:
            raise argparse.ArgumentTypeError(self.text("cli-not-a-pattern"))
        return pattern

    def day(self, text: str) -> date:
        try:
            return date.fromisoformat(text)
        except ValueError:
            raise argparse.ArgumentTypeError(self.text("cli-not-a-date")) from None

    def _plain(self, text: str) -> str:
        return plain(unicodedata.normalize("NFC", text).lower(), self.language.alphabet)


def _play(parser: _Parser, arguments: Sequence[str]) -> int:
    from voicehang.games import GAMES

    add = parser.add
    add("--version", "cli-version", action="version", version=f"VoiceHang {__version__}")
    add("--keyboard", "cli-keyboard")
    add("--silent", "cli-silent")
    add("--screen-reader", "cli-screen-reader")
    add("--window", "cli-window")
    add("--scan", "cli-scan")
    add("--game", "cli-game", type=parser.one_of(list(GAMES)), metavar="NAME")
    add("--level", "cli-level", type=parser.one_of(LEVELS), metavar="LEVEL")
    evil = parser.one_of(CHOICES["mode"][1:])
    add("--evil", "cli-evil", nargs="?", const="sly", type=evil, metavar="LEVEL")
    add("--lives", "cli-lives", type=parser.number(*RANGES["evil_lives"]), metavar="N")
    add("--length", "cli-length", type=parser.number(1, RANGES["evil_length"][1]), metavar="N")
    add("--words", "cli-list", metavar="FILE_OR_THEME")
    add("--group", "cli-group", metavar="NAME")
    add("--word", "cli-word", metavar="WORD")
    add("--seed", "cli-seed", type=int, metavar="N")
    options = parser.read(arguments)
    from voicehang.cli import play

    return play.run(play.Options(**vars(options)))


def _hear(parser: _Parser, arguments: Sequence[str]) -> int:
    parser.add("--answer", "cli-answer")
    parser.add("--pattern", "cli-pattern", type=parser.pattern, metavar="PATTERN")
    parser.add("--tried", "cli-tried", type=parser.letters, default="", metavar="LETTERS")
    parser.add("files", "cli-files", nargs="+", metavar="FILE")
    options = parser.read(arguments)
    from voicehang.cli import hear

    round_ = options.pattern or "", options.tried
    return hear.run(options.files, options.answer, options.profile, parser.language, *round_)


def _words(parser: _Parser, arguments: Sequence[str]) -> int:
    parser.add("--json", "cli-json")
    parser.add("--group", "cli-group", default="", metavar="NAME")
    parser.add("source", "cli-source", metavar="FILE_OR_THEME")
    options = parser.read(arguments)
    from voicehang.cli import words

    return words.run(options.source, options.json, parser.language, options.group)


def _results(parser: _Parser, arguments: Sequence[str]) -> int:
    parser.add("--csv", "cli-csv")
    parser.add("--all", "cli-all")
    parser.add("--since", "cli-since", type=parser.day, default=date.min, metavar="YYYY-MM-DD")
    options = parser.read(arguments)
    if options.all and options.profile is not None:
        parser.error(parser.text("cli-all-or-one"))
    from voicehang.cli import results

    return results.run(options.csv, options.profile, parser.language, options.all, options.since)


def _players(parser: _Parser, arguments: Sequence[str]) -> int:
    parser.read(arguments)
    from voicehang.cli import results

    return results.players(parser.language)


def _train(parser: _Parser, arguments: Sequence[str]) -> int:
    parser.add("--erase", "cli-erase")
    options = parser.read(arguments)
    from voicehang.cli import train

    return train.run(options.erase, options.profile, parser.language)


def _doctor(parser: _Parser, arguments: Sequence[str]) -> int:
    options = parser.read(arguments)
    from voicehang.cli import doctor

    return doctor.run(options.profile, parser.language)


# Each command imports its module late, so that a typed game loads no audio library.
_COMMANDS = {
    "hear": _hear,
    "words": _words,
    "results": _results,
    "players": _players,
    "train": _train,
    "doctor": _doctor,
}


def main() -> int:
    arguments = sys.argv[1:]
    name = arguments.pop(0) if arguments and arguments[0] in _COMMANDS else ""
    language = _language(arguments)
    try:
        status = _COMMANDS.get(name, _play)(_Parser(name, language), arguments)
        if sys.stdout:
            sys.stdout.flush()
    except MessageError as problem:
        sentence = language.text(problem.message)
        print("".join(c if c.isprintable() else " " for c in sentence), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except ImportError as error:
        missing = Message("shortcut-library-missing", library=str(error.name))
        print(language.text(missing), file=sys.stderr)
        return 2
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        # Python flushes standard output once more on exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 0
    return status


if __name__ == "__main__":
    sys.exit(main())
