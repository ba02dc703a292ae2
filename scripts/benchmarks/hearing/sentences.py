"""How many ordinary wordings are understood, typed and spoken.

    python -m scripts.benchmarks.hearing.sentences WORDINGS.tsv [CLIPS] [--misses]

The columns are phrase, kind (letter, command, answer, word or talk) and value. A command's value
is its main name. CLIPS holds 001.flac for the first row and so on, as speak.py makes them.
An answer is heard at a yes or no question, and every row with six blanks as the pattern.
"""

import argparse
import csv
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from scripts.benchmarks.hearing.room import share
from scripts.rig.expectations import expecting
from voicehang.hearing.audio.recordings import read_recording
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.whisper import files
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Expectation, Judgement
from voicehang.word_lists.loading import load_list

PATTERN = "______"
LANGUAGE = load_language()


@dataclass(frozen=True)
class Result:
    number: int
    phrase: str
    kind: str
    value: str
    judgement: Judgement

    @property
    def right(self) -> bool:
        intent = self.judgement.intent
        kind = "command" if self.kind == "answer" else self.kind
        return (intent.kind, intent.value) == (kind, self.value)

    @property
    def acted(self) -> bool:
        return self.judgement.action == "accept"

    @property
    def missed(self) -> bool:
        """Whether talk drew any response, or anything else was not acted on as meant."""
        if self.kind == "talk":
            return self.judgement.action != "ignore"
        return not (self.right and (self.acted or self.kind == "word"))


def typed(phrase: str, expectation: Expectation) -> Judgement:
    """Return how the game judges a phrase that is typed."""
    reading = LANGUAGE.sentences.read(phrase, expectation.wanted == "answer", expectation.fits)
    if not expectation.care(reading.intent):
        return Judgement()
    return Judgement(reading.intent, "accept" if reading.sure else "confirm")


def report(title: str, results: list[Result], misses: bool) -> None:
    """Print the figures, and with `misses` each row that was missed."""
    meant = [result for result in results if result.kind != "talk"]
    talk = [result for result in results if result.kind == "talk"]
    figures: list[tuple[str, list[Result], Callable[[Result], bool]]] = [
        ("understood, with or without a question", meant, lambda result: result.right),
        ("acted on with no question", meant, lambda result: result.right and result.acted),
        (
            "false accepts of a letter or command",
            meant,
            lambda result: result.acted and not result.right,
        ),
        ("household sentences acted on", talk, lambda result: result.acted),
        (
            "household sentences asked about",
            talk,
            lambda result: result.judgement.action == "confirm",
        ),
    ]
    print(title)
    for name, among, counts in figures:
        print(f"  {name}: {share(sum(map(counts, among)), len(among))}")
    for result in results:
        if misses and result.missed:
            got = f"{result.judgement.action} {result.judgement.intent.value}".strip()
            print(f"    {result.number:03} {result.phrase} [{result.value or 'talk'}]: {got}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("wordings", type=Path)
    parser.add_argument("clips", type=Path, nargs="?")
    parser.add_argument("--misses", action="store_true", help="list what was not acted on rightly")
    options = parser.parse_args()
    with options.wordings.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    words = load_list("common", LANGUAGE).words.words

    def score(title: str, judge: Callable[[int, str, Expectation], Judgement]) -> None:
        results = []
        for number, row in enumerate(rows, start=1):
            phrase = row["phrase"]
            kind = row["kind"]
            wanted = expecting(
                "answer" if kind == "answer" else "guess", words=words, pattern=PATTERN
            )
            results.append(
                Result(number, phrase, kind, row["value"], judge(number, phrase, wanted))
            )
        report(title, results, options.misses)

    score("Typed", lambda _, phrase, expectation: typed(phrase, expectation))
    if options.clips:
        recogniser = loading.load_model(files.install(lambda _: None), LANGUAGE)

        def spoken(number: int, _: str, expectation: Expectation) -> Judgement:
            recording = read_recording(options.clips / f"{number:03}.flac")
            return first_judgement(recording, recogniser, expectation)[0]

        score("Spoken", spoken)


if __name__ == "__main__":
    main()
