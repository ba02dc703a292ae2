import json
import os
import tempfile
from dataclasses import replace
from functools import reduce
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicehang.games.scoring import score_after
from voicehang.protocol.results import Result, Score
from voicehang.storage import formats
from voicehang.storage.profile import Profile

WON = Result("café", "won", "classic", "common", 6, 1, ("e", "z", "cafe"), hints=1)
LOST = replace(WON, word="ice cream", outcome="lost", misses=6, hints=0, undos=2)


def saved(profile):
    return [result for _, result in profile.results.saved()]


def test_results_and_score_outlast_the_game(launch, told):
    for result in (WON, WON, LOST, WON):
        launch().results.record(result)
    assert saved(launch()) == [WON, WON, LOST, WON]
    assert launch().results.score() == Score(
        rounds=4, wins=3, streak=1, best_streak=2, hints=3, undos=2, points=93, best_points=31
    )
    assert told == []


def test_launching_recording_and_scoring_read_no_earlier_result(launch, folder):
    launch().results.record(WON)
    path = folder / "results.jsonl"
    path.write_bytes(path.read_bytes() * 5000)
    assert launch().results.score().rounds == 5000
    with mock.patch.object(formats, "parse", wraps=formats.parse) as parse:
        profile = launch()
        profile.settings.load()
        profile.results.record(LOST)
        assert profile.results.score().rounds == 5001
    assert parse.call_count == 2  # the running total, twice


@pytest.mark.parametrize("total", [b"", b"[]", b'{"version": 9}', b'{"of": [1, 2], "rounds": 50}'])
def test_a_spoilt_total_is_counted_again(launch, folder, told, total):
    launch().results.record(WON)
    (folder / "score.json").write_bytes(total)
    assert (launch().results.score().rounds, told) == (1, [])


def test_deleting_the_results_clears_the_score(launch, folder):
    launch().results.record(WON)
    (folder / "results.jsonl").unlink()
    launch().results.record(LOST)
    assert launch().results.score() == Score(rounds=1, undos=2)


@pytest.mark.parametrize(
    ("old", "new"),
    [('"won"', '"drew"'), ('"hints": 1', '"hints": -1'), ('"lives": 6', '"lives": "6"'), ("{", "")],
)
def test_a_damaged_line_is_named_once_and_kept(launch, folder, told, old, new):
    for result in (LOST, WON, LOST):
        launch().results.record(result)
    path = folder / "results.jsonl"
    lines = path.read_text("utf-8").splitlines(keepends=True)
    edited = "".join([lines[0], lines[1].replace(old, new), lines[2]]).encode()
    path.write_bytes(edited)
    profile = launch()
    profile.results.record(WON)
    assert (profile.results.score().rounds, saved(profile)) == (3, [LOST, LOST, WON])
    assert path.read_bytes().startswith(edited)
    assert told == [
        "results.jsonl is damaged at line 2. The file is kept, and the other results count."
    ]


def test_a_line_from_a_newer_version_is_kept(launch, folder, told):
    newer = '{"version": 2, "round": []}\n'
    (folder / "results.jsonl").write_text(newer)
    launch().results.record(WON)
    assert (folder / "results.jsonl").read_text("utf-8").startswith(newer)
    assert launch().results.score().rounds == 1
    assert len(told) == 1
    assert "1 result from a newer version" in told[0]


def test_a_game_or_mode_of_a_later_release_is_no_damage(launch, told):
    duel = replace(WON, game="duel", mode="timed")
    launch().results.record(duel)
    assert (saved(launch()), told) == ([duel], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["", "\n", "\r\n"])
def test_results_saved_again_by_an_editor_still_grow(launch, folder, told, encoding, end):
    line = json.dumps({"when": "2026-01-05T10:00:00", **vars(WON)}, ensure_ascii=False)
    edited = f"\r\n{line}{end}".encode(encoding)
    (folder / "results.jsonl").write_bytes(edited)
    assert launch().results.score().rounds == 1
    polish = replace(WON, word="żółw")
    for result in (WON, polish):
        launch().results.record(result)
    assert (saved(launch()), launch().results.score().rounds, told) == ([WON, WON, polish], 3, [])
    assert any(path.read_bytes().startswith(edited) for path in folder.glob("results*"))


def test_a_last_line_cut_short_spoils_no_other(launch, folder, told):
    for result in (WON, WON):
        launch().results.record(result)
    path = folder / "results.jsonl"
    path.write_bytes(path.read_bytes()[:-40])
    launch().results.record(LOST)
    assert saved(launch()) == [WON, LOST]
    assert "damaged at line 2" in told[0]
    assert list(folder.glob("results*")) == [path]


@pytest.mark.parametrize("junk", [b"\x81\xff\xdc\xdc\x8d}\n", b"\x81\x8d}\n", b"\0" * 99 + b"\n"])
def test_mixed_encodings_and_a_line_that_is_not_text_cost_no_result(launch, folder, told, junk):
    line = json.dumps({"when": "2026-01-05T10:00:00", **vars(WON)}, ensure_ascii=False) + "\n"
    content = line.encode("cp1252") + line.encode() + junk + line.encode()
    (folder / "results.jsonl").write_bytes(content)
    profile = launch()
    profile.results.record(LOST)
    assert (profile.results.score().rounds, saved(profile)) == (4, [WON, WON, WON, LOST])
    assert (folder / "results.jsonl").read_bytes().startswith(content)
    assert told == [
        "results.jsonl is damaged at line 3. The file is kept, and the other results count."
    ]


_FIELDS = st.sampled_from(["version", "when", *vars(WON)])
_VALUES = st.none() | st.integers() | st.text(max_size=5) | st.lists(st.integers(), max_size=2)
_LINES = st.binary(max_size=20) | st.dictionaries(_FIELDS, _VALUES, max_size=2).map(
    lambda edits: json.dumps({"when": "2026-01-05T10:00:00", **vars(LOST), **edits}).encode()
)


@pytest.mark.slow
@given(st.lists(_LINES, max_size=4).map(b"\n".join))
def test_whatever_the_file_holds_is_kept_and_the_next_result_counts(content):
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, VOICEHANG_HOME=home):
        profile = Profile(None, lambda notice: None)
        profile.path.mkdir(parents=True)
        (profile.path / "results.jsonl").write_bytes(content)
        profile.results.record(WON)
        assert saved(profile)[-1] == WON
        assert profile.results.score() == reduce(score_after, saved(profile), Score())
        assert any(path.read_bytes().startswith(content) for path in profile.path.glob("results*"))
