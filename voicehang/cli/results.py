"""`voicehang results`: every finished round, in sentences or as a table for a spreadsheet."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cache

from babel.dates import format_date

from voicehang.app import spreadsheets
from voicehang.app.results_table import Entries, rows
from voicehang.devices.terminal.screen import Outlet, printable
from voicehang.language.language import Language
from voicehang.language.loading import load_language
from voicehang.protocol.events import Event, Notice
from voicehang.protocol.lines import Message
from voicehang.protocol.results import Score
from voicehang.protocol.settings import CHOICES
from voicehang.protocol.words import BLANK
from voicehang.storage import names
from voicehang.storage.profile import Profile
from voicehang.system.resources import language_codes

_DETAILS = ("misses", "hints", "undos", "practice", "game")
_WORDS_A_LINE = 8


def run(
    as_csv: bool,
    profile: str | None,
    language: Language,
    everyone: bool = False,
    since: date = date.min,
) -> int:
    def opened(name: str | None) -> Profile:
        def warn(event: Event) -> None:
            if isinstance(event, Notice) and (fault := event.message):
                _warn(
                    language,
                    Message("results-fault", name=name or "", fault=fault) if everyone else fault,
                )

        return Profile(name, warn, language)

    chosen = [opened(name) for name in names.everyone()] if everyone else [opened(profile)]
    if profile and chosen[0].is_new:
        nearest = names.nearest(profile)
        _warn(language, Message("results-nobody", name=profile, nearest=nearest, any=bool(nearest)))
    for other in set(language_codes()) - {language.code}:
        elsewhere = (Profile(p.name, lambda _: None, load_language(other)) for p in chosen)
        if any(any(player.results.saved()) for player in elsewhere):
            name = Message("window-language-value", value=other)
            _warn(language, Message("results-elsewhere", name=name, code=other))
    histories = {
        player.name: (entry for entry in player.results.saved() if entry[0].date() >= since)
        for player in chosen
    }
    if as_csv:
        return _print(language, map(spreadsheets.line, rows(histories)), as_csv)
    if everyone:
        return _print(language, _each_in_turn(histories, language))
    return _print(language, sentences(histories[chosen[0].name], language))


def players(language: Language) -> int:
    """`voicehang players`."""
    if not (everyone := names.everyone()):
        _warn(language, Message("results-no-players"))
    return _print(language, map(printable, everyone))


def _warn(language: Language, message: Message) -> None:
    if sys.stderr:
        print(printable(language.text(message)), file=sys.stderr)


def _print(language: Language, lines: Iterable[str], as_csv: bool = False) -> int:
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
            _warn(language, Message("results-unwritten"))
            return 1
    return 0


def sentences(entries: Entries, language: Language) -> Iterator[str]:
    """The totals come last, where a screen reader's cursor and a terminal's view are left."""
    score = Score()
    missed: Counter[str] = Counter()
    untold = language.text(Message("results-untold"))
    date_form = language.text(Message("results-date-form"))
    # A long history has few days and kinds of round, and wording each anew takes seconds.
    day = cache(lambda when: format_date(when, date_form, language.code))
    worded = cache(lambda **values: language.text(Message("results-details", **values)))
    for when, result in entries:
        score = score.after(result)
        word = untold if BLANK in result.word else printable(result.word)
        if result.needs_work:
            missed[word] += 1
        counts = {name: getattr(result, name) for name in _DETAILS}
        details = worded(evil=result.mode in CHOICES["mode"][1:], **counts)
        outcome, on = result.outcome.replace(" ", "-"), day(when.date())
        yield language.text(
            Message("results-round", outcome=outcome, word=word, details=details, date=on)
        )
    yield from language.text(score.message(date.today().toordinal())).strip().splitlines()
    words = [Message("results-word", word=word, times=n) for word, n in missed.most_common()]
    for start in range(0, len(words), _WORDS_A_LINE):
        some = words[start : start + _WORDS_A_LINE]
        yield language.text(Message("results-missed", words=some, first=not start))
    if score.rounds and not words:
        yield language.text(Message("results-none-missed"))


def _each_in_turn(histories: Mapping[str, Entries], language: Language) -> Iterator[str]:
    for name, entries in histories.items():
        yield printable(language.text(Message("results-player", name=name)))
        yield from sentences(entries, language)
    if not histories:
        yield language.text(Message("results-no-players"))
