import csv
from datetime import date

import openpyxl
import pytest

from tests.support.wording import english
from voicehang.app.reports import rounds, spreadsheets
from voicehang.app.reports.export import all_rounds, export_class
from voicehang.app.reports.standings import Standings
from voicehang.protocol.lines import MessageError


def test_each_pupil_stands_against_their_own_list_and_only_spelling_earns_spelled(room):
    assert {each.name: each.marks for each in Standings(room).of_class()} == {
        "Ann": {"yacht": "misspelled", "island": "guessed", "may": "spelled"},
        "=Bo": {"cat": "spelled"},
        "Cy": {"gato": "spelled"},
    }


def test_all_results_have_each_pupils_list_and_every_language(room):
    lines = list(rounds.of_pupils(room, room.names(), date.min))
    ann = "List term.txt, Week 1: 1 of 3 spelled, 1 only guessed, 1 to practise, 0 not tried."
    assert lines[lines.index("Player: Ann.") + 1] == ann
    assert lines[lines.index("In Español:") + 2].startswith("Won gato")
    *_, last = all_rounds(room, room.names(), date.min)
    assert (last[2], last[-1]) == ("gato", "es")


def test_names_and_hints_stay_text_in_the_export(room, tmp_path):
    assert "Saved class.xlsx" in english(export_class(room, tmp_path / "class.xlsx"))
    table, words, played = openpyxl.load_workbook(tmp_path / "class.xlsx")
    assert [cell.value for cell in table[3]][:6] == ["Ann", 1, 1, "yacht", 0, "term.txt, Week 1"]
    cells = [cell for sheet in (table, words, played) for row in sheet.rows for cell in row]
    assert {(cell.value, cell.data_type) for cell in cells if str(cell.value)[0] == "="} == {
        ("=Bo", "s"),
        ("=1+1", "s"),
    }
    export_class(room, tmp_path / "class.csv")
    rows = list(csv.reader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines()))
    assert ["Ann", "1", "Misspelled", "Guessed", "Spelled"] in rows
    assert ["'=Bo", "1", "Spelled", "Not tried", "Not tried"] in rows


def test_rows_that_a_sheet_has_no_room_for_go_on_in_another(tmp_path, monkeypatch):
    monkeypatch.setattr(spreadsheets, "_MOST_ROWS", 2)
    spreadsheets.write_workbook(tmp_path / "a.xlsx", {"Rounds": [["n"], [1], [2], [3]]})
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert {sheet.title: [row[0] for row in sheet.values] for sheet in book} == {
        "Rounds": ["n", 1, 2],
        "Rounds 2": ["n", 3],
    }


@pytest.mark.parametrize(
    ("name", "said"), [("gone/a.xlsx", "Could not save"), ("term.txt", ".csv")]
)
def test_an_export_that_fails_says_why(room, tmp_path, name, said):
    with pytest.raises(MessageError) as refusal:
        export_class(room, tmp_path / name)
    assert said in english(refusal.value.message)
