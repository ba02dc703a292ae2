"""Show that a list loads in time linear in its size, and that a refusal is quick.

Every figure is a ratio of processor times measured in this run.
"""

import argparse
import itertools
import string
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
from openpyxl.xml.constants import SHEET_MAIN_NS

from voicehang.language.loading import load_language
from voicehang.word_lists.files import MAX_UNPACKED_MEGABYTES
from voicehang.word_lists.loading import ListError, load_list
from voicehang.word_lists.reading import MAX_LINES

SHEET = "xl/worksheets/sheet1.xml"


def made_up_words(count: int) -> list[str]:
    spellings = itertools.product(string.ascii_lowercase, repeat=5)
    return ["z" + "".join(letters) for letters in itertools.islice(spellings, count)]


def write_lines(path: Path, words: list[str]) -> None:
    path.write_text("\n".join(words), encoding="utf-8")


def write_one_line(path: Path, words: list[str]) -> None:
    path.write_text(", ".join(words), encoding="utf-8")


def write_hints(path: Path, words: list[str]) -> None:
    path.write_text("".join(f"{word},a short clue\n" for word in words), encoding="utf-8")


def write_workbook(path: Path, words: list[str]) -> None:
    """Write a workbook, with its rows as raw XML, since openpyxl is too slow for a million."""
    openpyxl.Workbook().save(path)
    with zipfile.ZipFile(path) as frame:
        parts = {name: frame.read(name) for name in frame.namelist()}
    rows = (
        f'<row r="{row}"><c r="A{row}" t="inlineStr"><is><t>{word}</t></is></c></row>'
        for row, word in enumerate(words, 1)
    )
    body = f'<dimension ref="A1:A{len(words)}"/><sheetData>{"".join(rows)}</sheetData>'
    parts[SHEET] = f'<worksheet xmlns="{SHEET_MAIN_NS}">{body}</worksheet>'.encode()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        for name, data in parts.items():
            book.writestr(name, data)


def load_seconds(source: Path | str, expected: int | None = None) -> float:
    """Return the processor time to load a list. A list that is refused has 0 words."""
    start = time.process_time()
    size = 0
    with suppress(ListError):
        size = len(load_list(str(source), load_language()).words.words)
    if expected is not None and size != expected:
        raise SystemExit(f"Expected {expected} words, but read {size}.")
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=1_000_000)
    count = parser.parse_args().words
    words = made_up_words(count)
    tenth = count // 10
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "list"
        times = {}
        for name, write in (
            ("one word a line", write_lines),
            ("all on one line", write_one_line),
            ("CSV with hints", write_hints),
            ("workbook", write_workbook),
        ):
            write(path, words[:tenth])
            small = load_seconds(path, tenth)
            write(path, words)
            times[name] = load_seconds(path, count)
            print(
                f"{name}: 10 times the words take {times[name] / small:.1f} times as long "
                f"({times[name]:.1f} s for {count:,})"
            )

        archive = zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1)
        with archive, archive.open("xl/padding.xml", "w") as part:
            for _ in range(MAX_UNPACKED_MEGABYTES):
                part.write(bytes(1_000_000))
        others = {"refusing a workbook that unpacks too large": load_seconds(path, 0)}
        path.write_text("ox\n" * (MAX_LINES + 1), encoding="utf-8")
        others["refusing too many lines"] = load_seconds(path, 0)
        others["loading common"] = load_seconds("common")
        for name, taken in others.items():
            share = taken / times["one word a line"]
            print(f"{name}: {share:.1%} of loading one word a line ({taken * 1000:.0f} ms)")


if __name__ == "__main__":
    main()
