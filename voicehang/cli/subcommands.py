"""Each subcommand's options, and the call that runs it.

A subcommand's module is imported only when it runs, so that a typed game loads no audio library.
"""

from argparse import Namespace
from datetime import date

from voicehang import __version__
from voicehang.cli import teacher_options
from voicehang.cli.parser import Parser, Subcommand
from voicehang.protocol.settings import CHOICES, LEVELS, RANGES


def _play_options(parser: Parser) -> None:
    from voicehang.games.registry import GAMES

    evil_level = parser.one_of([mode for mode in CHOICES["mode"] if mode != "classic"])
    fewest_lives, most_lives = RANGES["evil_lives"]
    _, longest = RANGES["evil_length"]
    parser.add_profile()
    parser.add_language()
    parser.add("--version", "cli-version", action="version", version=f"VoiceHang {__version__}")
    parser.add_flag("--keyboard", "cli-keyboard")
    parser.add_flag("--silent", "cli-silent")
    parser.add_flag("--screen-reader", "cli-screen-reader")
    parser.add_flag("--window", "cli-window")
    parser.add_flag("--scan", "cli-scan")
    parser.add("--game", "cli-game", type=parser.one_of(list(GAMES)), metavar="NAME")
    parser.add("--date", "cli-date", type=parser.day, dest="earlier_day", metavar="YYYY-MM-DD")
    parser.add("--level", "cli-level", type=parser.one_of(LEVELS), metavar="LEVEL")
    parser.add("--evil", "cli-evil", nargs="?", const="sly", type=evil_level, metavar="LEVEL")
    parser.add("--lives", "cli-lives", type=parser.number(fewest_lives, most_lives), metavar="N")
    parser.add("--length", "cli-length", type=parser.number(1, longest), metavar="N")
    parser.add("--words", "cli-list", metavar="FILE_OR_THEME")
    parser.add("--group", "cli-group", metavar="NAME")
    parser.add("--word", "cli-word", metavar="WORD")
    parser.add("--seed", "cli-seed", type=int, metavar="N")


def _play(parser: Parser, options: Namespace) -> int:
    from voicehang.app.options import Options
    from voicehang.cli import play

    for_the_game = {name: value for name, value in vars(options).items() if name != "log"}
    return play.run(Options(**for_the_game), parser.language)


def _hear_options(parser: Parser) -> None:
    parser.add_profile()
    parser.add_language()
    parser.add_flag("--answer", "cli-answer")
    parser.add("--pattern", "cli-pattern", type=parser.pattern, metavar="PATTERN")
    parser.add("--tried", "cli-tried", type=parser.letters, default="", metavar="LETTERS")
    parser.add_flag("--spelling", "cli-spelling")
    parser.add("--word", "cli-marked-word", type=parser.spelled_word, metavar="WORD")
    parser.add("files", "cli-files", nargs="+", metavar="FILE")


def _hear(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import hear

    pattern = options.pattern or ""
    if options.spelling:
        if options.answer or pattern or options.tried:
            parser.error(parser.text("cli-spelling-alone"))
        return hear.run_spelling(options.files, options.word, parser.language)
    if options.word:
        parser.error(parser.text("cli-word-needs-spelling"))
    return hear.run(
        options.files, options.answer, options.profile, parser.language, pattern, options.tried
    )


def _words_options(parser: Parser) -> None:
    parser.add_language()
    parser.add_flag("--json", "cli-json")
    parser.add("--group", "cli-group", default="", metavar="NAME")
    parser.add("source", "cli-source", metavar="FILE_OR_THEME")


def _words(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import words

    return words.run(options.source, options.json, parser.language, options.group)


def _results_options(parser: Parser) -> None:
    parser.add_profile()
    parser.add_language()
    parser.add_flag("--csv", "cli-csv")
    parser.add_flag("--all", "cli-all")
    parser.add("--since", "cli-since", type=parser.day, default=date.min, metavar="YYYY-MM-DD")


def _results(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import results

    if options.all and options.profile is not None:
        parser.error(parser.text("cli-all-or-one"))
    if options.all:
        return results.run_for_all(options.csv, parser.language, options.since)
    return results.run(options.csv, options.profile, parser.language, options.since)


def _train_options(parser: Parser) -> None:
    parser.add_profile()
    parser.add_language()
    parser.add_flag("--erase", "cli-erase")


def _train(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import train

    return train.run(options.erase, options.profile, parser.language)


def _doctor_options(parser: Parser) -> None:
    parser.add_profile()
    parser.add_language()


def _doctor(parser: Parser, options: Namespace) -> int:
    from voicehang.cli import doctor

    return doctor.run(options.profile, parser.language)


PLAY = Subcommand(_play_options, _play)  # when no other is named
SUBCOMMANDS = {
    "hear": Subcommand(_hear_options, _hear),
    "words": Subcommand(_words_options, _words),
    "results": Subcommand(_results_options, _results),
    "train": Subcommand(_train_options, _train),
    "doctor": Subcommand(_doctor_options, _doctor),
    **teacher_options.SUBCOMMANDS,
}
