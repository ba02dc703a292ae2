"""A pupil's page, and a list for home."""

import json

import pytest
from lxml import html

from tests.support.conversation import ENGLISH
from tests.support.wording import english
from voicehang.app.reports.braille import Code
from voicehang.app.reports.home_list import write_home_list
from voicehang.app.reports.pupil_page import write_pupil_page
from voicehang.protocol.words import WordList


def rows(table):
    return [[cell.text_content() for cell in row] for row in table.find("tbody")]


def test_a_pupils_page_has_their_weeks_their_words_and_their_attempts(room, home, tmp_path):
    history = home / "profiles" / "ann" / "results.jsonl"
    days = ["2026-09-07", "2026-09-13", "2026-09-14", "2026-09-15", "2026-09-16"]
    lines = zip(history.read_text().splitlines(), days, strict=True)
    dated = (json.loads(line) | {"when": f"{day}T09:00:00+01:00"} for line, day in lines)
    history.write_text("".join(f"{json.dumps(result)}\n" for result in dated))

    write_pupil_page(room, "Ann", tmp_path / "ann.html")
    page = html.parse(tmp_path / "ann.html").getroot()
    assert (page.get("lang"), page.findtext(".//h1")) == ("en", "Spelling report for Ann")
    assert [item.text for item in page.iter("li")] == [
        "Week of 7 September 2026: 0 spelled, 1 guessed, 1 needed practice.",
        "Week of 14 September 2026: 1 spelled, 1 guessed, 0 needed practice.",
    ]
    assert "same numbers follow" in page.find(".//svg[@role='img']").get("aria-label")
    to_practise, attempts = map(rows, page.iter("table"))
    assert to_practise == [["yacht", "yot", "=1+1"]]
    assert attempts[0] == ["May", "Spelled", "may", "15 September 2026"]
    assert attempts[-1][:3] == ["yacht", "Misspelled", "yot"]
    assert not {"=Bo", "Cy"} & set(page.text_content().split())


def test_a_name_is_text_in_the_page(room, tmp_path):
    name = "<script>x</script>"
    room.rename("Cy", name)
    write_pupil_page(room, name, tmp_path / "cy.html")
    page = html.parse(tmp_path / "cy.html").getroot()
    assert (page.find(".//script"), name in page.findtext(".//h1")) == (None, True)
    assert page.find(".//span[@lang='es']").text == "gato"


def test_large_print_has_each_groups_words_with_their_capitals_and_hints(room, tmp_path):
    library = room.library("en")
    write_home_list(library.read(library.source_of("term.txt")).words, ENGLISH, tmp_path / "a.html")
    page = html.parse(tmp_path / "a.html").getroot()
    assert [each.text for each in page.iter("h1", "h2", "strong", "p")][:7] == [
        *("term", "Week 1", "yacht", "=1+1", "island", "Land in & by the sea", "May")
    ]


# Each is what liblouis gives, with en-ueb-g1.ctb or es-g1.ctb.
@pytest.mark.parametrize(
    ("code", "text", "cells"),
    [
        ("en", "February it's ice-cream café naïve", ",FEBRUARY IT'S ICE-CREAM CAF^/E NA^3IVE"),
        ("en", 'Week 3a, 4B: 1,000.5 "Hi!" (TV)', ',WEEK #C;A1 #D,B3 #A1JJJ4E 8,HI60 "<,,TV">'),
        ("es", "Canción niño pingüino árbol él río tú", ".CANCI+N NI]O PING\\INO (RBOL !L R/O T)"),
        ("es", "¿Qué? ¡Sí! (ONU).", "5.QU!5 6.S/6 <..ONU>'"),
    ],
)
def test_braille_is_uncontracted_with_capitals_numbers_and_accents(code, text, cells):
    assert Code(code).cells(text) == cells


def test_a_braille_file_fits_the_page_and_says_what_it_left_out(tmp_path):
    words = tuple(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
    listed = WordList("week.docx", words, dict.fromkeys(words, "a long hint " * 9 + "\N{SNOWMAN}"))
    remarks = write_home_list(listed, ENGLISH, tmp_path / "week.brf")
    content = (tmp_path / "week.brf").read_bytes()
    pages = [page.split(b"\r\n")[:-1] for page in content.split(b"\f")]
    assert pages[0][:3] == [b"WEEK", b"", b"WORDA"]
    assert (max(map(len, pages)), max(len(line) for page in pages for line in page) <= 40) == (
        25,
        True,
    )
    assert set(content) <= {*range(32, 96), *b"\r\n\f"}
    assert "\N{SNOWMAN}" in english(remarks[1])
