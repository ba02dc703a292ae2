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
from openpyxl.xml.constants import SHARED_STRINGS

from tests.support.wording import english
from voicehang.language.loading import load_language
from voicehang.word_lists import files
from voicehang.word_lists.loading import ListError, load_list
from voicehang.word_lists.parse import gathering
from voicehang.word_lists.reading import MAX_LINES

TEXT = (
    "Word,Hint\ncafé,a place for tea\no\u2019clock,on the hour\npiñata,it\u2019s full of sweets\n"
)
HINTS = {"café": "a place for tea", "o'clock": "on the hour", "piñata": "it\u2019s full of sweets"}
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "week 3.dat"  # content decides, never the name


def load(source):
    return load_list(str(source), load_language())


def refusal(path):
    with pytest.raises(ListError) as error:
        load(path)
    sentence = english(error.value.message)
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


def sheet_of(rows, before=""):
    return f'<worksheet xmlns="{MAIN}">{before}<sheetData>{rows}</sheetData></worksheet>'


def replace_part(path, name, content):
    with zipfile.ZipFile(path) as old:
        parts = {part: old.read(part) for part in old.namelist()} | {name: content}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for part, data in parts.items():
            new.writestr(part, data)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"],
)
def test_encodings_and_line_endings_give_the_same_list(path, encoding, ending):
    path.write_bytes((TEXT + "r2d2").replace("\n", ending).encode(encoding))
    reading = load(path)
    assert reading.words.hints == HINTS
    assert [skip.line for skip in reading.skipped] == [1, 5]


@pytest.mark.parametrize(
    "content",
    [
        "cat\ncafé\ndog\n".encode("mac_roman"),
        "cat\ncafé\n".encode() + "naïve\n".encode("cp1252"),
    ],
    ids=["old Macintosh", "two encodings"],
)
def test_a_garbled_accent_is_pointed_out(path, content):
    path.write_bytes(content)
    reading = load(path)
    assert english(reading.doubts[0]).startswith("Line 2 has an accent that looks wrong; if it is")
    assert [doubt.suggestion for doubt in reading.checked] == ["café"]


@pytest.mark.parametrize("bullet", ["\uf0b7", "\uf0a7", "\uf0d8", "\uf0fc"])
@pytest.mark.parametrize("count", [3, 4, 10, 11])
def test_a_list_pasted_from_word_with_its_bullets(path, bullet, count):
    words = load("animals").words.words[:count]
    path.write_bytes("".join(f"{bullet}\t{word}\r\n" for word in words).encode())
    assert load(path).words.words == words


def test_russian_in_its_code_page_is_not_dealt_as_accents(path):
    path.write_bytes("cat\nжизнь\n".encode("cp1251"))
    assert load(path).words.words == ("cat",)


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
        ("été\n".encode("cp1252"), "save its words as UTF-8"),
        (b"\x00\x01\x02cat\ndog\n\xff", "binary"),
        (random.Random(1).randbytes(4000), "binary"),
        (b"%PDF-1.7\nstream\ncat\n", "damaged"),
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
    [("word/document.xml", "damaged"), ("content.xml", "damaged"), ("a.txt", "zip file")],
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


@pytest.mark.slow
@pytest.mark.parametrize("separator", [b"\n", b","])
def test_a_file_past_the_word_limit(path, separator):
    path.write_bytes((b"ox" + separator) * (MAX_LINES + 1))
    assert "limit of 2,000,000" in refusal(path)


def test_the_word_limit_counts_across_lines(path, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_LINES", 5)
    path.write_text("ant,bee,cat\ndog,elk,fox\n")
    assert "limit" in refusal(path)


def test_a_built_in_name_wins_over_a_file_and_says_so(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load("Animals").doubts == ()
    (tmp_path / "animals").write_text("yak\n")
    assert "tiger" in load("animals").words.words
    assert "./animals" in english(load("animals").doubts[0])
    assert load("./animals").words.words == ("yak",)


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
    reading = load(path)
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
    assert load(path).words.hints == {"cat": "a pet", "dog": "it barks"}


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
    reading = load(path)
    assert reading.words.words == words
    assert english(reading.doubts[0]).startswith("Only the sheet")


def test_inline_strings_prefixes_and_missing_cell_names(path):
    save_book(path, List=[["unused"]])
    cell = '<x:c t="inlineStr"><x:is><x:t>{}</x:t></x:is></x:c>'
    formula = '<x:c t="str"><x:f>LOWER("DOG")</x:f><x:v>dog</x:v></x:c>'
    first = cell.format("cat") + cell.format("a_x000D_pet_x001B_[2J")
    body = f"<x:row>{first}</x:row><x:row>{formula}</x:row>"
    replace_part(path, SHEET, f'<x:worksheet xmlns:x="{MAIN}">{body}</x:worksheet>')
    words = load(path).words
    assert (words.words, words.hints) == (("cat", "dog"), {"cat": "a pet"})


def test_a_strict_open_xml_workbook(path):
    save_book(path, List=[["cat", "a pet"], ["dog", "it barks"]])
    with zipfile.ZipFile(path) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    for name, text in parts.items():
        usual = r"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
        strict = re.sub(usual, r"purl.oclc.org/ooxml/\1", text)
        replace_part(path, name, strict.replace("<workbook ", '<workbook conformance="strict" '))
    assert load(path).words.hints == {"cat": "a pet", "dog": "it barks"}


def test_a_sheet_that_declares_too_few_rows_is_read_whole(path):
    save_book(path, List=[["unused"]])
    rows = "".join(f'<row><c t="str"><v>{word}</v></c></row>' for word in ("cat", "dog"))
    replace_part(path, SHEET, sheet_of(rows, before='<dimension ref="A1"/>'))
    assert load(path).words.words == ("cat", "dog")


def test_styles_that_openpyxl_refuses_do_not_matter(path):
    save_book(path, List=[["cat"], ["dog"]])
    replace_part(path, "xl/styles.xml", "<styleSheet><fills><fill/></fills></styleSheet>")
    assert load(path).words.words == ("cat", "dog")


def test_a_lost_sheet_is_not_replaced_by_another(path):
    save_book(path, One=[["cat"], ["dog"]], Two=[["hen"], ["pig"]])
    path.write_bytes(path.read_bytes().replace(SHEET.encode(), SHEET.upper().encode()))
    assert "damaged" in refusal(path)


def test_an_empty_workbook(path):
    save_book(path, List=[])
    assert "is empty" in refusal(path)


def test_a_workbook_that_unpacks_too_large(path):
    save_book(path, List=[["cat"]])
    archive = zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("xl/padding.xml", "w") as part:
        for _ in range(files.MAX_UNPACKED_MEGABYTES):
            part.write(bytes(1_000_000))
    assert "unpacks to more than the limit of 200 MB" in refusal(path)


def test_a_long_shared_string_counts_each_time_it_is_used(path, monkeypatch):
    monkeypatch.setattr(files, "MAX_UNPACKED_MEGABYTES", 1)
    save_book(path, List=[["cat"]])
    with zipfile.ZipFile(path) as book:
        entry = f'<Override PartName="/xl/long.xml" ContentType="{SHARED_STRINGS}"/></Types>'
        types = book.read("[Content_Types].xml").decode().replace("</Types>", entry)
    replace_part(path, "[Content_Types].xml", types)
    replace_part(path, "xl/long.xml", f'<sst xmlns="{MAIN}"><si><t>{"x" * 30_000}</t></si></sst>')
    replace_part(path, SHEET, sheet_of('<row><c t="s"><v>0</v></c></row>' * 50))
    assert "unpacks to more" in refusal(path)


@pytest.mark.parametrize(
    "sheet",
    [
        "<worksheet><row>",
        sheet_of('<row><c t="s"><v>99</v></c></row>'),
        sheet_of('<row><c r="$$" t="str"><v>cat</v></c></row>'),
        "<a>" * 5000,
    ],
    ids=["cut short", "no such string", "no such cell", "deep"],
)
def test_a_damaged_sheet(path, sheet):
    save_book(path, List=[["cat"]])
    replace_part(path, SHEET, sheet)
    assert "damaged" in refusal(path)


@pytest.mark.slow
def test_a_workbook_with_any_byte_changed_is_read_or_refused(path):
    save_book(path, List=[["cat"], ["dog"]])
    whole, dice = path.read_bytes(), random.Random(2)
    outcomes = set()
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[dice.randrange(4, len(whole))] ^= dice.randrange(1, 256)
        path.write_bytes(damaged)
        try:
            outcomes.add(load(path).words.words)
        except ListError as error:
            outcomes.add(bool(re.search("damaged|zip file|unpacks", english(error.message))))
    assert outcomes == {("cat", "dog"), True}
