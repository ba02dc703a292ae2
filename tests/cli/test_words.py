import io
import json
import sys

import pytest

from tests.support.conversation import ENGLISH
from voicehang.cli import main, words
from voicehang.cli.progress import progress_printer
from voicehang.word_lists.reading import Progress

NOTHING = {"sentence": None, "group": None, "level": None, "category": None}


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "week.csv"
    path.write_text("Word,Hint\nIce Cream,\ncafe\u0301,a place for tea\nr2d2\n", encoding="utf-8")
    return str(path)


def test_json(source, capsys):
    assert words.run(source, True, ENGLISH) == 0
    assert json.loads(capsys.readouterr().out) == {
        "words": [
            {"word": "ice cream", "hint": None, **NOTHING},
            {"word": "café", "hint": "a place for tea", **NOTHING},
        ],
        "doubts": [],
        "skipped": [
            {"line": 1, "reason": "it is a header"},
            {"line": 4, "reason": "it has a digit in it"},
        ],
    }


def test_each_everyday_word_has_a_level_a_category_and_a_clue(capsys):
    assert words.run("everyday", True, ENGLISH) == 0
    entries = json.loads(capsys.readouterr().out)["words"]
    assert all(entry["category"] and entry["hint"] for entry in entries)
    assert {entry["level"] for entry in entries} == {"easy", "medium", "hard"}


def test_a_listener_hears_the_summary_and_problems_before_the_words(source, capsys):
    assert words.run(source, False, ENGLISH) == 0
    assert capsys.readouterr().out.splitlines() == [
        "week.csv: 2 words, 1 with a hint.",
        "Lengths: 4 to 8 letters.",
        'Skipped on line 1: it is a header. It says "Word,Hint".',
        'Skipped on line 4: it has a digit in it. It says "r2d2".',
        "The words:",
        "Ice Cream",
        "café: a place for tea",
    ]


@pytest.mark.parametrize("as_json", [False, True])
def test_a_doubt_is_told(tmp_path, capsys, as_json):
    (tmp_path / "two.txt").write_text("cat, dog")
    words.run(str(tmp_path / "two.txt"), as_json, ENGLISH)
    assert "Line 1 is read as several words" in capsys.readouterr().out


def test_the_json_has_its_doubts_under_one_name(tmp_path, capsys):
    (tmp_path / "two.txt").write_text("cat, dog")
    words.run(str(tmp_path / "two.txt"), True, ENGLISH)
    assert json.loads(capsys.readouterr().out).keys() == {"words", "skipped", "doubts"}


@pytest.mark.parametrize(("as_json", "shown"), [(False, b"caf?"), (True, b"caf\\u00e9")])
def test_an_ascii_terminal(source, monkeypatch, as_json, shown):
    output = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    assert words.run(source, as_json, ENGLISH) == 0
    assert shown in output.buffer.getvalue()


def test_an_unusable_list_exits_2_with_one_sentence(tmp_path, capsys):
    assert main.run(["words", "--json", str(tmp_path / "gone.txt")]) == 2
    assert capsys.readouterr() == ("", '"gone.txt" was not found, so check its name and folder.\n')


def test_a_misspelling_and_the_lists_own_sentence_are_in_the_json(tmp_path, capsys):
    (tmp_path / "week.csv").write_text("Word,Hint,Sentence\nfreind,,\nrain,it is wet,Rain fell.")
    words.run(str(tmp_path / "week.csv"), True, ENGLISH)
    data = json.loads(capsys.readouterr().out)
    assert [word["sentence"] for word in data["words"]] == [None, "Rain fell."]
    assert data["doubts"] == ['"freind" is not in the dictionary; did you mean "friend"?']


def test_other_spellings_and_respellings_are_shown(tmp_path, capsys):
    (tmp_path / "week.csv").write_text("Word,Say\ncolour (color),\nwind,wined")
    words.run(str(tmp_path / "week.csv"), False, ENGLISH)
    assert capsys.readouterr().out.splitlines()[-2:] == ["colour (or color)", 'wind (said "wined")']


def test_progress_is_printed_only_now_and_then_and_apart_from_the_words(capsys):
    now = [0.0]
    show = progress_printer(ENGLISH, lambda: now[0])
    for page in range(1, 8):
        now[0] = page
        show(Progress("pages", page, 7))
    assert capsys.readouterr() == (
        "",
        "Reading the list: page 2 of 7.\nReading the list: page 6 of 7.\n",
    )
