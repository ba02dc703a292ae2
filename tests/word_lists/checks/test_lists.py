"""Model-written lists, clean and otherwise, and the doubts that each must and must not raise."""

import tomllib
from pathlib import Path

import pytest

from tests.support.wording import english

HERE = Path(__file__).parent
MISREAD = tomllib.loads((HERE / "misread.toml").read_text(encoding="utf-8"))["file"]
# What is known to fall short, so that a change either way is seen.
WRONGLY_DOUBTED = {"Amazon", "better late than never", "sprite", "azteca"}  # by their first entry
WRONGLY_CURED = {"Wensday", "hiva", "collegue", "sed", "aser", "ablar", "cojer", "basicly", "abion"}
REAL_WORDS = {"wen", "minuet"}
UNNOTICED = {
    "nail tail",
    "at home",
    "keep going",
    "hail",
    "snow",
    "sn ail",
    "not in",
    "green table",
}
OTHERS = {
    "en": "rain\nplay\nsnail\nbecause\nfriendly",
    "es": "perro\ncasa\nescribir\nlluvioso\nárboles",
}


def lines(name):
    return [
        (code, line.split("; "))
        for code in ("en", "es")
        for line in (HERE / f"{name}-{code}.txt").read_text(encoding="utf-8").splitlines()
    ]


@pytest.mark.parametrize(("code", "entries"), lines("clean"), ids=lambda value: value[0])
def test_a_clean_list_raises_no_doubt(read, code, entries):
    reading = read("\n".join(entries), code=code)
    if entries[0] in WRONGLY_DOUBTED:
        assert len(reading.all_doubts) == 1
        return
    assert [english(doubt) for doubt in reading.all_doubts] == []
    assert reading.words.words == tuple(entry.lower() for entry in entries)


@pytest.mark.parametrize(
    ("code", "pair"), [(code, pair) for code, pairs in lines("typos") for pair in pairs]
)
def test_a_misspelling_is_quoted_with_its_cure(read, code, pair):
    wrong, _, right = pair.partition(" ")
    doubts = read(f"{OTHERS[code]}\n{wrong}", code=code).checked
    if wrong in REAL_WORDS:
        assert doubts == ()
        return
    [doubt] = doubts
    assert doubt.entries == (wrong.lower(),)
    assert f'"{wrong}"' in english(doubt.message)
    assert (doubt.suggestion == right) == (wrong not in WRONGLY_CURED)


@pytest.mark.parametrize("file", MISREAD, ids=lambda file: file["quoted"])
def test_a_file_is_read_rightly_or_doubted(read, file):
    reading = read(file["text"])
    doubts = " ".join(map(english, reading.all_doubts))
    is_noticed = ", ".join(reading.words.words) == file["words"] or file["quoted"] in doubts
    assert is_noticed == (file["quoted"] not in UNNOTICED)
