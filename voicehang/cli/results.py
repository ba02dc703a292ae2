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
from voicehang.games.scoring import assess, score_after
from voicehang.language.language import Language
from voicehang.protocol.events import Event, Notice
from voicehang.protocol.lines import Message
from voicehang.protocol.results import Score
from voicehang.protocol.settings import CHOICES
from voicehang.protocol.words import BLANK
from voicehang.rules.scoring import describe_total
from voicehang.storage import names
from voicehang.storage.profile import Profile
from voicehang.system.resources import language_codes

_WORDS_A_LINE = 8


def run(
    as_csv: bool,
    profile: str | None,
    language: Language,
    everyone: bool = False,
    since: date = date.min,
) -> int:
    """Print one player's results, or everyone's, and return the exit status."""
    if everyone:
        chosen = [_open(name, language, name_faults=True) for name in names.everyone()]
    else:
        chosen = [_open(profile, language, name_faults=False)]
        if profile and chosen[0].is_new:
            nearest = names.nearest(profile)
            nobody = Message("results-nobody", name=profile, nearest=nearest, any=bool(nearest))
            _warn(language, nobody)
    for code in language_codes():
        if code != language.code and any(player.has_results_in(code, since) for player in chosen):
            name = Message("window-language-value", value=code)
            _warn(language, Message("results-elsewhere", name=name, code=code))
    histories = {player.name: _entries_since(player, since) for player in chosen}
    if as_csv:
        return _print(language, map(spreadsheets.line, rows(histories)), as_csv)
    if everyone:
        return _print(language, _each_in_turn(histories, language))
    return _print(language, sentences(histories[chosen[0].name], language))


def _open(name: str | None, language: Language, name_faults: bool) -> Profile:
    """Return a profile whose faults go to standard error, with its name if `name_faults`."""

    def warn(event: Event) -> None:
        if not (isinstance(event, Notice) and event.message):
            return
        if name_faults:
            _warn(language, Message("results-fault", name=name or "", fault=event.message))
        else:
            _warn(language, event.message)

    return Profile(name, warn, language)


def _entries_since(player: Profile, since: date) -> Entries:
    return ((when, result) for when, result in player.results.saved() if when.date() >= since)


def players(language: Language) -> int:
    """Print every player's name, for `voicehang players`, and return the exit status."""
    everyone = names.everyone()
    if not everyone:
        _warn(language, Message("results-no-players"))
    return _print(language, map(printable, everyone))


def _warn(language: Language, message: Message) -> None:
    if sys.stderr:
        print(printable(language.text(message)), file=sys.stderr)


def _print(language: Language, lines: Iterable[str], as_csv: bool = False) -> int:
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
            _warn(language, Message("results-unwritten"))
            return 1
    return 0


def sentences(entries: Entries, language: Language) -> Iterator[str]:
    """Yield a sentence for each round, and then the totals and the missed words.

    The totals come last, where a screen reader's cursor and a terminal's view are left.
    """
    score = Score()
    missed: Counter[str] = Counter()
    untold = language.text(Message("results-untold"))
    date_form = language.text(Message("results-date-form"))
    # A long history has few days and kinds of round, and wording each anew takes seconds.
    day = cache(lambda when: format_date(when, date_form, language.code))
    worded = cache(lambda **values: language.text(Message("results-details", **values)))
    for when, result in entries:
        score = score_after(score, result)
        word = untold if BLANK in result.word else printable(result.word)
        if assess(result).needs_work:
            missed[word] += 1
        details = worded(
            evil=result.mode in CHOICES["mode"] and result.mode != "classic",
            misses=result.misses,
            hints=result.hints,
            undos=result.undos,
            practice=result.practice,
            game=result.game,
        )
        outcome = result.outcome.replace(" ", "-")
        on = day(when.date())
        yield language.text(
            Message("results-round", outcome=outcome, word=word, details=details, date=on)
        )
    yield from language.text(describe_total(score, date.today().toordinal())).strip().splitlines()
    words = [
        Message("results-word", word=word, times=times) for word, times in missed.most_common()
    ]
    for start in range(0, len(words), _WORDS_A_LINE):
        some = words[start : start + _WORDS_A_LINE]
        yield language.text(Message("results-missed", words=some, first=start == 0))
    if score.rounds and not words:
        yield language.text(Message("results-none-missed"))


def _each_in_turn(histories: Mapping[str, Entries], language: Language) -> Iterator[str]:
    for name, entries in histories.items():
        yield printable(language.text(Message("results-player", name=name)))
        yield from sentences(entries, language)
    if not histories:
        yield language.text(Message("results-no-players"))
