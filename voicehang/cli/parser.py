"""Reading options, with the help and the complaints in the player's language."""

import argparse
import contextlib
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from voicehang.language.language import Language
from voicehang.language.loading import load_language
from voicehang.protocol.lines import Message, MessageError, Value
from voicehang.protocol.words import BLANK, LONGEST_SPELLING, MARKS, letters_of, plain
from voicehang.storage.profile import language_of
from voicehang.system.resources import language_codes


def chosen_language(arguments: Sequence[str]) -> Language:
    """Return the language that --language names, or else that of the player.

    It is needed before the other options are read, as their help and their faults are worded in it.
    """
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--language", nargs="?")
    parser.add_argument("--profile", nargs="?")
    options, _ = parser.parse_known_args(arguments)
    if options.language in language_codes():
        return load_language(options.language)
    return language_of(options.profile)


class Parser(argparse.ArgumentParser):
    """The options of one subcommand, or with no name those of the game.

    A wrong option raises MessageError. Each `help` is the name of a message in cli.ftl.
    """

    def __init__(self, subcommand: str, language: Language) -> None:
        self.language = language
        super().__init__(
            prog=f"voicehang {subcommand}".strip(),
            description=self.text(f"cli-{subcommand or 'play'}"),
            epilog=None if subcommand else self.text("cli-others"),
            add_help=False,
            allow_abbrev=False,  # a later option could make one ambiguous
            exit_on_error=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        self._positional_group = self.add_argument_group(self.text("cli-positionals"))
        self._option_group = self.add_argument_group(self.text("cli-options"))
        self._option_group.add_argument("-h", "--help", action="help", help=self.text("cli-help"))
        self.add("--log", "cli-log", type=Path, metavar="FILE")

    def text(self, name: str, **values: Value) -> str:
        return self.language.text(Message(name, **values))

    def add(self, name: str, help: str, **how: Any) -> None:
        """Add an argument. `how` is as for `add_argument`."""
        group = self._option_group if name.startswith("-") else self._positional_group
        group.add_argument(name, help=self.text(help), **how)

    def add_flag(self, name: str, help: str) -> None:
        self.add(name, help, action="store_true")

    def add_profile(self) -> None:
        self.add("--profile", "cli-profile", metavar="NAME")

    def add_language(self) -> None:
        codes = language_codes()
        self.add("--language", "cli-language", type=self.one_of(codes), metavar="|".join(codes))

    def read(self, arguments: Sequence[str]) -> argparse.Namespace:
        try:
            options, unknown = self.parse_known_intermixed_args(arguments)
        except argparse.ArgumentError as error:
            if not error.argument_name:
                self.error(error.message)
            self.error(
                self.text("cli-wrong-value", option=error.argument_name, problem=error.message)
            )
        if unknown:
            self.error(self.text("cli-unknown", options=" ".join(unknown)))
        return options

    def format_help(self) -> str:
        return super().format_help().replace("usage", self.text("cli-usage"), 1)

    def error(self, message: str) -> NoReturn:
        raise MessageError(Message("cli-wrong", problem=message, command=self.prog))

    # The rest are for an argument's `type`: each reads a value, or returns a function that does.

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

    def spelled_word(self, text: str) -> str:
        word = self.language.sentences.as_word(text).value
        letters = letters_of(word, self.language.alphabet)
        if not 0 < len(letters) <= LONGEST_SPELLING or set(letters) - set(self.language.alphabet):
            problem = self.text("cli-not-a-spelled-word", most=LONGEST_SPELLING)
            raise argparse.ArgumentTypeError(problem)
        return word

    def day(self, text: str) -> date:
        try:
            return date.fromisoformat(text)
        except ValueError:
            raise argparse.ArgumentTypeError(self.text("cli-not-a-date")) from None

    def _plain(self, text: str) -> str:
        return plain(unicodedata.normalize("NFC", text).lower(), self.language.alphabet)


@dataclass(frozen=True)
class Subcommand:
    add_options: Callable[[Parser], None]
    run: Callable[[Parser, argparse.Namespace], int]  # returns the exit status
