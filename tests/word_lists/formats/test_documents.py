"""Word, OpenDocument and PDF files, and workbooks of several sheets."""

import io
import random
import re
import zipfile
import zlib

import docx
import odfdo
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.support.wording import english
from voicehang.language.loading import load_language
from voicehang.word_lists import files, loading
from voicehang.word_lists.loading import ListError

ROWS = [["Word", "Meaning"], ["harbour", "a place for boats"], ["meadow", "a field of grass"]]
SHEETS = {
    "Cover": ["Please learn these at home"],
    "Week 1": ["rain", "play"],
    "Week 2": ["knee", "rain"],
}


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def word_file(heading, words, rows):
    document = docx.Document()
    document.add_heading(heading)
    for word in words:
        document.add_paragraph(word, "List Number")
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return saved(document)


def open_text(heading, words, rows):
    document, table = odfdo.Document("text"), odfdo.Table("Words")
    table.set_values(rows)
    document.body.extend([odfdo.Header(1, heading), odfdo.List(words), table])
    return saved(document)


def pdf_of(*streams):
    """A page for each stream. A reader rebuilds the index that is left out here."""
    font = b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
    kids = b" ".join(b"%d 0 R" % (3 + 2 * n) for n in range(len(streams)))
    parts = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(streams), kids),
    ]
    for stream in map(zlib.compress, streams):
        page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F %s>>>>" % font
        parts.append(page + b"/Contents %d 0 R>>" % (len(parts) + 2))
        parts.append(
            b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (len(stream), stream)
        )
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % pair for pair in enumerate(parts, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"


def page(*texts):
    return "".join(f"BT /F 12 Tf {x} {y} Td ({text}) Tj ET\n" for x, y, text in texts).encode()


def pdf_file(heading, words, rows):
    lines = [[heading], *([f"{n}. {word}"] for n, word in enumerate(words, 1)), [], *rows]
    places = [
        (72 + 150 * x, 750 - 16 * y, text)
        for y, line in enumerate(lines)
        for x, text in enumerate(line)
    ]
    return pdf_of(page(*places))


def workbook():
    book = openpyxl.Workbook()
    for name, words in (SHEETS | {"Answers": ["owl", "elk"]}).items():
        sheet = book.create_sheet(name)
        for word in words:
            sheet.append([word])
    book["Answers"].sheet_state = "hidden"
    book.active = book["Week 2"]
    return saved(book)


def open_spreadsheet():
    document = odfdo.Document("spreadsheet")
    document.body.clear()
    for name, words in (SHEETS | {"Answers": ["owl", "elk"]}).items():
        table = odfdo.Table(name)
        table.set_values([[word] for word in words])
        table.append_row(odfdo.Row(repeated=1_000_000))
        document.body.append(table)
    document.set_table_displayed("Answers", False)
    document.settings.get_element(
        "//config:config-item[@config:name='ActiveTable']"
    ).text = "Week 2"
    return saved(document)


def refusal(read, content):
    with pytest.raises(ListError) as error:
        read(content)
    return english(error.value.message)


PICTURE = b"500 0 0 700 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI"
DOCUMENTS = pytest.mark.parametrize("write", [word_file, open_text, pdf_file])


@DOCUMENTS
def test_a_heading_a_numbered_list_and_a_table(read, write):
    reading = read(write("Seaside", ["Wave", "Sand", "Shell"], ROWS))
    assert reading.words.words == ("wave", "sand", "shell", "harbour", "meadow")
    assert reading.words.hints == dict(ROWS[1:])
    assert reading.remarks() == ()


@DOCUMENTS
def test_columns_with_a_gap_keep_their_groups(read, write):
    rows = [["Group 1", "Group 2", "Group 3"], ["ox", "hen", "horse"], ["cow", "", "sheep"]]
    groups = read(write("Spellings", [], rows)).words.groups
    assert groups == {"Group 1": ("ox", "cow"), "Group 2": ("hen",), "Group 3": ("horse", "sheep")}


@pytest.mark.parametrize("write", [word_file, open_text])
def test_a_cell_may_hold_a_whole_column(read, write):
    rows = [["Group 1", "Group 2"], ["ox\ncow", "hen\nsheep"]]
    assert read(write("Spellings", [], rows), "2").words.words == ("hen", "sheep")


def test_tracked_changes_are_read_as_accepted(read):
    document = docx.Document()
    for change, word in (("ins", "rain"), ("del", "sleet"), ("hyperlink", "snow")):
        xml = f"<w:{change} {nsdecls('w')}><w:r><w:t>{word}</w:t></w:r></w:{change}>"
        document.add_paragraph()._p.append(parse_xml(xml))
    assert read(saved(document)).words.words == ("rain", "snow")


def test_comments_and_the_addresses_of_links_are_left_out(read):
    document, first, second = odfdo.Document("text"), odfdo.Paragraph("rain"), odfdo.Paragraph()
    first.insert_annotation(body="too easy", creator="Sam", after="rain")
    second.append(odfdo.Link("snow.html", text="snow"))
    document.body.extend([first, second])
    assert read(saved(document)).words.words == ("rain", "snow")


@pytest.mark.parametrize("write", [workbook, open_spreadsheet])
def test_the_open_sheet_is_played_and_the_other_lists_are_groups(read, write):
    reading = read(write())
    assert (reading.words.words, reading.words.group_of("rain")) == (("knee", "rain"), "Week 2")
    assert list(reading.words.groups) == ["Week 1", "Week 2"]
    assert 'Only the sheet "Week 2"' in english(reading.doubts[0])
    chosen = read(write(), "week 1")
    assert (chosen.words.words, chosen.doubts) == (("rain", "play"), ())


def test_a_pdf_with_a_wrapped_hint_and_a_footer(read):
    first = (72, 750, "harbour"), (220, 750, "a place for"), (220, 736, "boats")
    second = (72, 715, "meadow"), (220, 715, "a field of grass")
    reading = read(pdf_of(page(*first, *second, (72, 30, "be kind"))))
    assert (reading.words.words, reading.words.hints) == (("harbour", "meadow"), dict(ROWS[1:]))


def test_a_scanned_pdf_says_so(read):
    assert "is a scanned PDF" in refusal(read, pdf_of(PICTURE))
    reading = read(pdf_of(page((72, 750, "rain"), (72, 730, "snow")), PICTURE))
    assert [english(doubt)[:24] for doubt in reading.doubts] == ["Page 2 is only a picture"]


@DOCUMENTS
def test_a_document_that_unpacks_too_large(read, write, monkeypatch):
    monkeypatch.setattr(files, "MAX_UNPACKED_MEGABYTES", 2)
    file = io.BytesIO(write("Seaside", ["wave"], ROWS))
    if write is pdf_file:
        file = io.BytesIO(pdf_of(b" " * 1_500_000, b" " * 1_500_000))
    else:
        with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("padding.xml", bytes(3_000_000))
    assert "unpacks to more" in refusal(read, file.getvalue())


@DOCUMENTS
def test_a_damaged_document_is_read_or_refused_in_a_sentence(read, write):
    whole, dice, refused = write("Seaside", ["wave"], ROWS), random.Random(3), 0
    for _ in range(12):
        cut = dice.randrange(8, len(whole))
        try:
            assert read(whole[:cut] + whole[cut + 40 :]).words.words
        except ListError as error:
            refused += english(error.message).endswith(".")
    assert refused


def test_running_out_of_memory_gets_a_sentence(read, monkeypatch):
    monkeypatch.setattr(loading, "as_list", lambda *_: bytearray(2**62))
    assert "too large for this computer's memory" in refusal(read, "rain\nsnow")


def rewritten(content, change):
    """Return a zipped file with each part's name and text passed through `change`."""
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            text = change(old.read(name).decode("latin-1"))
            new.writestr(change(name), text.encode("latin-1"), old.getinfo(name).compress_type)
    return file.getvalue()


LOST_PICTURE = '<Relationship Id="x" Type="a/image" Target="media/gone.png"/></Relationships>'


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (r"(?<=word/)(_rels/)?document\.xml", r"\1document2.xml"),
        (
            r"schemas.openxmlformats.org/(wordprocessingml|officeDocument)/2006",
            r"purl.oclc.org/ooxml/\1",
        ),
        (r"document\.main\+xml", "template.main+xml"),
        (
            r"openxmlformats-officedocument.wordprocessingml.document",
            "ms-word.document.macroEnabled",
        ),
        ("</Relationships>", LOST_PICTURE),
    ],
    ids=["Word Online", "strict", "template", "macros", "lost picture"],
)
def test_each_kind_of_word_file(read, pattern, replacement):
    usual = word_file("Seaside", ["wave", "sand"], ROWS)
    reading = read(rewritten(usual, lambda text: re.sub(pattern, replacement, text)))
    assert reading.words.words == ("wave", "sand", "harbour", "meadow")
    assert reading.all_doubts == ()


@pytest.mark.parametrize(
    ("xml", "words"),
    [
        ('<w:r><w:t>sun</w:t><w:br w:type="column"/><w:t>hat</w:t></w:r>', ("sun", "hat")),
        ('<w:r><w:t>sun</w:t><w:br w:type="page"/><w:t>hat</w:t></w:r>', ("sun", "hat")),
        ("<w:r><w:t>x</w:t><w:noBreakHyphen/><w:t>ray</w:t></w:r>", ("x-ray",)),
        ("<w:r><w:rPr><w:strike/></w:rPr><w:t>sun</w:t></w:r>", ()),
        ('<w:r><w:rPr><w:strike w:val="0"/></w:rPr><w:t>sun</w:t></w:r>', ("sun",)),
        ('<w:r><w:rPr><w:vanish w:val="true"/></w:rPr><w:t>sun</w:t></w:r>', ()),
        (
            "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
            "<w:sdtContent><w:r><w:t>type</w:t></w:r></w:sdtContent></w:sdt>",
            (),
        ),
    ],
)
def test_a_word_paragraph_gives_what_its_reader_would_take(read, xml, words):
    document = docx.Document()
    document.add_paragraph("rain")
    document.element.body.insert(1, parse_xml(f"<w:p {nsdecls('w')}>{xml}</w:p>"))
    assert read(saved(document)).words.words == ("rain", *words)


def test_formatted_empty_cells_leave_the_words_in_their_rows_and_columns(read):
    book = openpyxl.Workbook()
    for row in book.active["A1:D50"]:
        for cell in row:
            cell.font = openpyxl.styles.Font(bold=True)
    for place, text in {
        "B2": "Word",
        "D2": "Hint",
        "B3": "cat",
        "D3": "a pet",
        "B40": "b4",
    }.items():
        book.active[place] = text
    reading = read(saved(book))
    assert reading.words.hints == {"cat": "a pet"}
    assert [skip.line for skip in reading.skipped] == [2, 40]


def test_progress_is_reported_for_each_page(tmp_path):
    (path := tmp_path / "list.pdf").write_bytes(pdf_of(*[page((72, 700, "rain"))] * 3))
    reports = []
    loading.load_list(str(path), load_language(), progress=reports.append)
    assert english(reports[1].message) == "Reading the list: page 2 of 3."


def test_a_spreadsheet_of_many_empty_rows_is_not_taken_for_damaged(read):
    empty_rows = "<table:table-row><table:table-cell/></table:table-row>" * 20_000
    content = rewritten(
        open_spreadsheet(),
        lambda text: text.replace("</table:table>", f"{empty_rows}</table:table>"),
    )
    assert read(content).words.words == ("knee", "rain")
