"""Encodings, workbooks, and files that are not lists."""

import datetime
import os
import random
import re
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from voicehang.lists import files, loading, rows, workbook
from voicehang.lists.loading import ListError, load_list

TEXT = (
    "Word,Hint\ncafé,a place for tea\no\u2019clock,on the hour\npiñata,it\u2019s full of sweets\n"
)
HINTS = {"café": "a place for tea", "o'clock": "on the hour", "piñata": "it\u2019s full of sweets"}
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "week 3.dat"  # content decides, never the name


def refusal(path):
    with pytest.raises(ListError) as error:
        load_list(str(path))
    sentence = str(error.value)
    assert sentence.isprintable()
    assert sentence.endswith(".")
    assert ". " not in sentence
    return sentence


def save_book(path, active=0, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in content:
            sheet.append(row)
    book.active = active
    book.save(path)


def replace_part(path, name, content, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path) as old:
        parts = {part: old.read(part) for part in old.namelist()} | {name: content}
    with zipfile.ZipFile(path, "w", compression) as new:
        for part, data in parts.items():
            new.writestr(part, data)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_encodings_and_line_endings_give_the_same_list(path, encoding, ending):
    path.write_bytes((TEXT + "r2d2").replace("\n", ending).encode(encoding))
    reading = load_list(str(path))
    assert reading.words.hints == HINTS
    assert [skip.line for skip in reading.skipped] == [1, 5]


def test_lines_pasted_from_two_encodings(path):
    path.write_bytes("café\n".encode("utf-8-sig") + "naïve\n".encode("cp1252"))
    assert load_list(str(path)).words.words == ("café", "naïve")


def test_russian_in_its_code_page_is_not_dealt_as_accents(path):
    path.write_bytes("cat\nжизнь\n".encode("cp1251"))
    assert load_list(str(path)).words.words == ("cat",)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n\n", "is empty"),
        (b"\xff\xfe", "is empty"),
        (b",,\n,,\n", "is empty"),
        (b"Word\n", "no word that can be played (line 1: it is a header)"),
        (b"Word,Hint\n", "no word that can be played"),
        (b"1\n2\n", "no word that can be played"),
        (bytes(500), "binary"),
        (b"\x00\x01\x02cat\ndog\n\xff", "binary"),
        (random.Random(1).randbytes(4000), "binary"),
        (b"%PDF-1.7\nstream\ncat\n", "PDF"),
        (b"{\\rtf1\\ansi\ncat\n}", "rich text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Word or Excel"),
        (b"<!DOCTYPE html>\ncat\n", "web page"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unusable_content_gets_one_sentence(path, content, cause):
    path.write_bytes(content)
    assert cause in refusal(path)
    assert "week 3.dat" in refusal(path)


@pytest.mark.parametrize(
    ("part", "cause"),
    [("word/document.xml", "Word file"), ("content.xml", "OpenDocument"), ("a.txt", "zip file")],
)
def test_other_zipped_formats_are_named(path, part, cause):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(part, "cat")
    assert cause in refusal(path)


def test_paths_that_lead_to_no_file(tmp_path):
    assert "is a folder" in refusal(tmp_path)
    assert "was not found" in refusal(tmp_path / "missing.txt")
    assert "was not found" in refusal("nul\0\x1b[2J.txt")
    assert "animals, body" in refusal("aminals")
    assert "No list was named" in refusal("")
    assert refusal(tmp_path / ("x" * 5000))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_or_device_is_refused_unopened(path):
    os.mkfifo(path)
    assert "pipe or a device" in refusal(path)
    assert "pipe or a device" in refusal(os.devnull)


def test_a_file_past_the_size_limit(path):
    with path.open("wb") as file:
        file.truncate(files.MAX_MEGABYTES * 1_000_000 + 1)
    assert "limit of 100 MB" in refusal(path)


@pytest.mark.parametrize("separator", [b"\n", b","])
def test_a_file_past_the_word_limit(path, separator):
    path.write_bytes((b"ox" + separator) * (rows.MAX_LINES + 1))
    assert "limit of 2,000,000" in refusal(path)


def test_the_word_limit_counts_across_lines(path, monkeypatch):
    monkeypatch.setattr(loading, "MAX_LINES", 5)
    path.write_text("ant,bee,cat\ndog,elk,fox\n")
    assert "limit" in refusal(path)


def test_a_built_in_name_wins_over_a_file_and_says_so(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_list("Animals").notes == ()
    (tmp_path / "animals").write_text("yak\n")
    assert "tiger" in load_list("animals").words.words
    assert "./animals" in load_list("animals").notes[0]
    assert load_list("./animals").words.words == ("yak",)


def test_a_workbook_as_a_teacher_makes_it(path):
    bold = CellRichText("pi", TextBlock(InlineFont(b=True), "ñata"))
    content = [
        ["Week 3 spellings"],
        [datetime.date(2026, 3, 12)],
        [],
        [None, "No.", "Word", "Hint"],
        [None, 1, " Café", HINTS["café"]],
        [None, 2, "o\u2019clock", "on the\nhour"],
        [None, 3, bold, HINTS["piñata"]],
        [None, 4, True],
        [None, 5, 42, "the answer"],
        [None, 6, None, "no word"],
    ]
    save_book(path, List=content)
    reading = load_list(str(path))
    assert reading.words.words == (*HINTS, "true")
    assert reading.words.hints == HINTS
    assert [skip.line for skip in reading.skipped] == [1, 2, 4, 9, 10]


@pytest.mark.parametrize(
    "content",
    [
        [["cat", "a pet"], ["dog", "it barks"]],
        [["cat: a pet"], ["dog - it barks"]],
        [[None, None, "cat", "a pet"], [None, None, "dog", "it barks"]],
        [[1, "cat", "a pet"], [2, "dog", "it barks"]],
    ],
)
def test_a_workbook_without_a_header(path, content):
    save_book(path, List=content)
    assert load_list(str(path)).words.hints == {"cat": "a pet", "dog": "it barks"}


@pytest.mark.parametrize(("active", "words"), [(0, ("cat", "dog")), (3, ("hen", "pig"))])
def test_the_open_sheet_is_used_unless_it_is_no_list(path, active, words):
    save_book(
        path,
        active,
        Cover=[["Notes"], ["Please learn these at home"], ["Bring them in on Friday"]],
        Hidden=[["owl"], ["elk"]],
        One=[["cat"], ["dog"]],
        Two=[["hen"], ["pig"]],
    )
    reading = load_list(str(path))
    assert reading.words.words == words
    assert reading.notes[0].startswith("Only the sheet")


def test_inline_strings_prefixes_and_missing_cell_names(path):
    save_book(path, List=[["unused"]])
    cell = '<x:c t="inlineStr"><x:is><x:t>{}</x:t></x:is></x:c>'
    formula = '<x:c t="str"><x:f>LOWER("DOG")</x:f><x:v>dog</x:v></x:c>'
    first = cell.format("cat") + cell.format("a_x000D_pet_x001B_[2J")
    body = f"<x:row>{first}</x:row><x:row>{formula}</x:row>"
    replace_part(path, SHEET, f'<x:worksheet xmlns:x="main">{body}</x:worksheet>')
    words = load_list(str(path)).words
    assert (words.words, words.hints) == (("cat", "dog"), {"cat": "a pet"})


def test_an_empty_workbook(path):
    save_book(path, List=[])
    assert "is empty" in refusal(path)


def test_a_workbook_that_unpacks_too_large(path):
    save_book(path, List=[["cat"]])
    archive = zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("xl/padding.xml", "w") as part:
        for _ in range(workbook.MAX_UNPACKED_MEGABYTES):
            part.write(bytes(1_000_000))
    assert "unpacks to more than the limit of 200 MB" in refusal(path)


def test_a_long_shared_string_counts_each_time_it_is_used(path, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_UNPACKED_MEGABYTES", 1)
    save_book(path, List=[["cat"]])
    links = "xl/_rels/workbook.xml.rels"
    with zipfile.ZipFile(path) as book:
        link = b'<Relationship Id="s" Type="/sharedStrings" Target="long.xml"/></Relationships>'
        linked = book.read(links).replace(b"</Relationships>", link)
    replace_part(path, links, linked)
    replace_part(path, "xl/long.xml", f"<sst><si><t>{'x' * 30_000}</t></si></sst>")
    replace_part(path, SHEET, "<a>" + '<row><c t="s"><v>0</v></c></row>' * 50 + "</a>")
    assert "unpacks to more" in refusal(path)


@pytest.mark.parametrize(
    "sheet",
    [
        "<worksheet><row>",
        '<!DOCTYPE a [<!ENTITY b "cat">]><a><row><c t="str"><v>&b;</v></c></row></a>',
        '<a><row><c t="s"><v>99</v></c></row></a>',
        '<a><row><c r="$$" t="str"><v>cat</v></c></row></a>',
        "<a>" * 5000,
        "<a>" + "x" * 2_000_000 + "</a>",
    ],
    ids=["cut short", "entities", "no such string", "no such cell", "deep", "endless text"],
)
def test_a_damaged_sheet(path, sheet):
    save_book(path, List=[["cat"]])
    replace_part(path, SHEET, sheet)
    assert "damaged" in refusal(path)


def test_a_workbook_with_any_byte_changed_is_read_or_refused(path):
    save_book(path, List=[["cat"], ["dog"]])
    whole, dice = path.read_bytes(), random.Random(2)
    outcomes = set()
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[dice.randrange(4, len(whole))] ^= dice.randrange(1, 256)
        path.write_bytes(damaged)
        try:
            outcomes.add(load_list(str(path)).words.words)
        except ListError as error:
            outcomes.add(bool(re.search("damaged|zip file|unpacks", str(error))))
    assert outcomes == {("cat", "dog"), True}
