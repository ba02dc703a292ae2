"""A profile as each format version wrote it. These files never change, and must always open."""

import json
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest

from tests.support.game import play
from voicehang.games.registry import load_round
from voicehang.language.loading import load_language
from voicehang.protocol.effects import SaveProgress
from voicehang.protocol.results import Progress, Result, Score
from voicehang.protocol.voice_memory import Exemplar
from voicehang.storage import formats
from voicehang.storage.classroom import archive, library
from voicehang.storage.lists import ListChoice

STORED = Path(__file__).with_name("stored")
_GAMES = "duel", "swap", "daily"


@pytest.fixture
def profile(launch, folder, told):
    shutil.copytree(STORED / "version-1", folder, dirs_exist_ok=True)
    yield launch()
    assert told == []


def test_settings(profile):
    settings = profile.settings.load()
    assert (settings.rate, settings.wording, settings.lesson_heard) == (200, "long", True)
    assert settings.word_list == "everyday"


def test_results_and_score(profile):
    (when, first), (_, second) = profile.results.saved()
    assert when.date().isoformat() == "2026-12-25"
    assert first == Result("café", "won", "classic", "common", 6, 1, ("e", "z", "cafe"))
    assert (second.word, second.outcome) == ("ice cream", "gave up")
    assert profile.results.score() == Score(
        rounds=2, wins=1, best_streak=1, points=35, best_points=35
    )


def test_saved_round(profile):
    game = load_round(profile.rounds.load(), load_language())
    assert (game.round.pattern, game.round.chances, game.round.tried) == ("_e__e_", 5, "ez")
    assert (game.round.word, game.clues) == ("better", {"better": "The opposite of worse"})


def test_voice_samples(profile):
    (sound,) = profile.samples.load()["b"]
    assert (len(sound), round(float(sound.max()), 2)) == (1600, 0.5)


def test_a_total_of_version_1_is_counted_again_for_its_points(profile, folder):
    status = (folder / "results.jsonl").stat()
    total = {"version": 1, "of": [status.st_size, status.st_mtime_ns], "rounds": 2, "wins": 1}
    (folder / "score.json").write_text(json.dumps(total))
    assert profile.results.score().points == 35


def test_version_2(launch, folder, told):
    shutil.copytree(STORED / "version-2", folder, dirs_exist_ok=True)
    profile = launch()
    settings, score = profile.settings.load(), profile.results.score()
    assert (settings.word_list, settings.level) == ("common", "hard")
    assert (score.rounds, score.best_days, [m.day for m in score.dailies]) == (1, 1, [739_975])
    assert profile.progress.load() == Progress({"everyday": frozenset({"weasel"})}, "weasel", 4)
    duel, swap, daily = (load_round(launch().rounds.load(game), load_language()) for game in _GAMES)
    assert (duel.scores, duel.board.pattern) == ((0, 1), "_a_")
    assert (swap.board.pattern, swap.board.chances) == ("_e__e_", 5)
    assert (daily.day, daily.round.hints) == (739_976, 1)
    assert told == []


def test_version_3(launch, folder, told):
    shutil.copytree(STORED / "version-3", folder, dirs_exist_ok=True)
    assert launch().settings.load().natural_voices is False
    assert told == []


def everything(profile):
    return {
        "settings": profile.settings.load(),
        "own words": profile.own_words(),
        "results": list(profile.results.saved()),
        "score": profile.results.score(),
        "round": profile.rounds.load(),
        "progress": profile.progress.load(),
        "samples": profile.samples.letters(),
    }


def written_versions(folder):
    last = {"results": "results.jsonl", "score": "score.json", "round": "round-1.json"}
    last |= {"progress": "progress.json", "lists": "lists.json", "voice": "voice-memory.json"}
    texts = {kind: (folder / name).read_bytes().splitlines()[-1] for kind, name in last.items()}
    texts["settings"] = (folder / "settings.json").read_bytes()
    texts["player"] = (folder.with_name("ann") / "player.json").read_bytes()
    texts["list"] = next(folder.parents[1].glob("lists/*/list.json")).read_bytes()
    texts["pupil"] = (folder / "pupil.json").read_bytes()
    texts["backup"] = zipfile.ZipFile(folder.parents[1] / "all.zip").read("backup.json")
    return {
        **{kind: json.loads(text)["version"] for kind, text in texts.items()},
        "own words": int((folder / "own-words.txt").read_text("utf-8").split()[2]),
        "samples": int(next(folder.rglob("d-1.wav")).parent.name[-1]),
    }


@pytest.mark.parametrize("raised", formats.VERSIONS)
def test_raising_one_formats_version_touches_no_other(profile, launch, folder, monkeypatch, raised):
    before = everything(profile)
    profile.close()
    monkeypatch.setitem(formats.VERSIONS, raised, formats.VERSIONS[raised] + 1)
    later = launch()
    assert everything(later) | {raised: None} == before | {raised: None}
    (folder / "own-words.txt").unlink()
    later.settings.save({"rate": 90})
    later.results.record(before["results"][0][1])
    later.rounds.save(before["round"])
    later.progress.save(SaveProgress("easy", "cat", frozenset(), 5))
    later.lists.keep(ListChoice("easy", ""))
    later.samples.add("d", np.zeros(10, np.float32))
    later.voice_memory.add(Exemplar("d", "weights", b"\1"))
    library.save(library.StoredList(library.new_identity(), "Week 1", "en"))
    later.membership.set_groups(["Owls"])
    archive.pack(folder.parents[1] / "all.zip", [folder])
    launch("Ann").settings.save({"rate": 90})
    assert written_versions(folder) == formats.VERSIONS


def test_own_words(profile):
    assert any("You won" in line for line in play("--word", "bee", typed="e\nbanana\n"))
