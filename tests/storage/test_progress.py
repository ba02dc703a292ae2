import pytest

from voicehang.protocol.effects import SaveProgress
from voicehang.protocol.results import Progress


def spend(profile, word, list_name="pets", freed=(), skill=4):
    profile.progress.save(SaveProgress(list_name, word, frozenset(freed), skill))


def test_two_games_words_are_both_kept_and_each_list_has_its_own(launch, told):
    one, other = launch(), launch()
    spend(one, "cat")
    spend(other, "café")
    spend(one, "cat", "week 3.txt", skill=9)
    used = {"pets": {"cat", "café"}, "week 3.txt": {"cat"}}
    assert launch().progress.load() == Progress(used, "cat", 9)
    spend(other, "", freed=["cat", "café"])
    assert launch().progress.load() == Progress({"week 3.txt": {"cat"}}, "cat", 4)
    assert told == []


@pytest.mark.parametrize("content", ["", "{", '{"skill": 99}', '{"used": {"pets": "cat"}}'])
def test_a_damaged_file_is_kept_and_told(launch, folder, told, content):
    (folder / "progress.json").write_text(content)
    profile = launch()
    assert profile.progress.load() == Progress()
    spend(profile, "cat")
    assert len(told) == 1
    assert (folder / "progress.kept-1.json").read_text() == content
    assert launch().progress.load().used == {"pets": {"cat"}}


def test_a_newer_file_is_never_touched(launch, folder, told):
    (folder / "progress.json").write_text('{"version": 2}')
    spend(launch(), "cat")
    assert (folder / "progress.json").read_text() == '{"version": 2}'
    assert "newer version" in told[0]
