"""Show that a list loads in time linear in its size, that empty cells cost little, and that a
refusal is quick.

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
LAST_ROW = 1_048_576
PDF_PAGES = 1000
PDF_LINES = 40


def made_up_words(count: int) -> list[str]:
    spellings = itertools.product(string.ascii_lowercase, repeat=5)
    return ["z" + "".join(letters) for letters in itertools.islice(spellings, count)]


def write_lines(path: Path, words: list[str]) -> None:
    path.write_text("\n".join(words), encoding="utf-8")


def write_one_line(path: Path, words: list[str]) -> None:
    path.write_text(", ".join(words), encoding="utf-8")


def write_hints(path: Path, words: list[str]) -> None:
    path.write_text("".join(f"{word},a short clue\n" for word in words), encoding="utf-8")


def write_workbook(path: Path, words: list[str], formatted_rows: int = 0) -> None:
    """Write a workbook, with its rows as raw XML, since openpyxl is too slow for a million.

    Under the words, three empty cells in each row are formatted, as far as `formatted_rows`.
    """
    openpyxl.Workbook().save(path)
    with zipfile.ZipFile(path) as frame:
        parts = {name: frame.read(name) for name in frame.namelist()}
    rows = (
        f'<row r="{row}"><c r="A{row}" t="inlineStr"><is><t>{word}</t></is></c></row>'
        for row, word in enumerate(words, 1)
    )
    empty_rows = (
        f'<row r="{row}"><c r="A{row}" s="0"/><c r="B{row}" s="0"/><c r="C{row}" s="0"/></row>'
        for row in range(len(words) + 1, formatted_rows + 1)
    )
    data = "".join(itertools.chain(rows, empty_rows))
    body = f'<dimension ref="A1:A{len(words)}"/><sheetData>{data}</sheetData>'
    parts[SHEET] = f'<worksheet xmlns="{SHEET_MAIN_NS}">{body}</worksheet>'.encode()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        for name, content in parts.items():
            book.writestr(name, content)


def write_pdf(path: Path, words: list[str]) -> None:
    """Write a word and its hint on each line. A reader rebuilds the index that is left out here."""
    pages = [words[start : start + PDF_LINES] for start in range(0, len(words), PDF_LINES)]
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    parts = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    for page in pages:
        lines = "".join(f"({word}: something that needs explaining) '" for word in page)
        stream = f"BT /F 12 Tf 16 TL 72 770 Td {lines} ET"
        contents = f"/Contents {len(parts) + 2} 0 R"
        parts.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]{font}{contents}>>")
        parts.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
    body = "".join(f"{number} 0 obj\n{part}\nendobj\n" for number, part in enumerate(parts, 1))
    path.write_bytes(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode())


def longest_silence(path: Path) -> float:
    """Return the share of a list's loading time that is the longest wait for news of progress."""
    moments = [time.process_time()]
    load_list(str(path), load_language(), progress=lambda _: moments.append(time.process_time()))
    moments.append(time.process_time())
    total = moments[-1] - moments[0]
    print(f"a PDF of {PDF_PAGES:,} pages: {total:.1f} s")
    return max(later - earlier for earlier, later in itertools.pairwise(moments)) / total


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
        path.write_text("because\nfriend\nisland", encoding="utf-8")
        others = {"a first short list, with the dictionary": load_seconds(path, 3)}
        path.write_text("because\nfreind\nisland", encoding="utf-8")
        others["then one with a misspelling, and the other dictionaries"] = load_seconds(path, 3)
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

        write_workbook(path, words[:20], formatted_rows=LAST_ROW)
        formatted = load_seconds(path, 20)
        print(
            f"20 words, formatted to the last row: {formatted / times['workbook']:.1%} of the "
            f"workbook ({formatted:.1f} s)"
        )
        archive = zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1)
        with archive, archive.open("xl/padding.xml", "w") as part:
            for _ in range(MAX_UNPACKED_MEGABYTES):
                part.write(bytes(1_000_000))
        others["refusing a workbook that unpacks too large"] = load_seconds(path, 0)
        path.write_text("ox\n" * (MAX_LINES + 1), encoding="utf-8")
        others["refusing too many lines"] = load_seconds(path, 0)
        others["loading common"] = load_seconds("common")
        for name, taken in others.items():
            share = taken / times["one word a line"]
            print(f"{name}: {share:.1%} of loading one word a line ({taken * 1000:.0f} ms)")
        write_pdf(path, made_up_words(PDF_PAGES * PDF_LINES))
        print(f"its longest wait for a report of progress: {longest_silence(path):.0%} of that")


if __name__ == "__main__":
    main()
