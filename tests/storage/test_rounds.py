import json
import os

import pytest


def left_unfinished(profile, data):
    profile.rounds.save(data)
    profile.close()


def test_a_round_waits_until_it_is_cleared(launch):
    left_unfinished(launch(), {"move": 1})
    second = launch()
    assert second.rounds.load() == {"move": 1, "game": "hangman"}
    left_unfinished(second, {"move": 2})
    third = launch()
    assert third.rounds.load() == {"move": 2, "game": "hangman"}
    third.rounds.clear()
    third.close()
    assert launch().rounds.load() is None


def test_two_games_neither_take_nor_wipe_each_others_round(launch):
    first, second = launch(), launch()
    first.rounds.save({"game": 1})
    assert second.rounds.load() is None
    second.rounds.save({"game": 2})
    second.rounds.clear()
    second.rounds.save({"game": 2})
    first.close()
    second.close()
    assert {launch().rounds.load()["game"], launch().rounds.load()["game"]} == {1, 2}


def test_a_game_that_was_offered_nothing_leaves_the_waiting_round(launch):
    left_unfinished(launch(), {"game": 1})
    scripted = launch()
    scripted.rounds.save({"game": 2})
    scripted.rounds.clear()
    scripted.close()
    assert launch().rounds.load() == {"game": 1}


def test_abandoned_rounds_are_all_kept_and_the_latest_comes_first(launch, folder):
    for game in range(12):
        left_unfinished(launch(), {"game": game})
        for path in folder.glob("round-*.json"):  # a disk's clock may be coarse
            os.utime(path, (0, json.loads(path.read_text())["round"]["game"]))
    assert len(list(folder.glob("round-*.json"))) == 12
    assert [launch().rounds.load()["game"] for _ in range(12)] == list(reversed(range(12)))


def test_every_move_is_on_the_disk_at_once(launch, folder):
    profile = launch()
    for move in range(40):
        profile.rounds.save({"move": move})
        assert json.loads((folder / "round-1.json").read_text())["round"] == {"move": move}


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "is empty"), ('{"version": 1, "rou', "is damaged at line 1"), ("{}", "is damaged")],
)
def test_a_damaged_round_is_kept_and_named_once(launch, folder, told, content, cause):
    (folder / "round-1.json").write_text(content)
    profile = launch()
    assert profile.rounds.load() is None
    left_unfinished(profile, {"move": 1})
    assert launch().rounds.load() == {"move": 1, "game": "hangman"}
    assert (folder / "round-1.kept-1.json").read_text() == content
    assert told == [
        f"The saved round {cause}, so it cannot go on. The file is kept as round-1.kept-1.json."
    ]


def test_a_round_that_makes_no_sense_is_set_aside(launch, folder, told):
    left_unfinished(launch(), {"lives": -1})
    profile = launch()
    profile.rounds.load()
    profile.rounds.set_aside()
    profile.rounds.clear()
    assert launch().rounds.load() is None
    assert '"lives": -1' in (folder / "round-1.kept-1.json").read_text()
    assert "has wrong values" in told[0]


def test_a_newer_round_is_never_touched(launch, folder, told):
    (folder / "round-1.json").write_text('{"version": 99}')
    profile = launch()
    assert profile.rounds.load() is None
    profile.rounds.clear()
    for game in range(3):
        left_unfinished(launch(), {"game": game})
    assert (folder / "round-1.json").read_text() == '{"version": 99}'
    assert len(told) == 1
    assert "newer version" in told[0]


def test_a_game_that_is_asked_for_takes_its_own_round_and_leaves_the_others(launch):
    games = [launch(), launch()]
    games[0].rounds.save({"game": "swap"})
    games[1].rounds.save({"words": []})
    for game in games:
        game.close()
    assert launch().rounds.load("duel") is None
    assert launch().rounds.load("swap") == {"game": "swap"}
    assert launch().rounds.load("hangman") == {"words": [], "game": "hangman"}
