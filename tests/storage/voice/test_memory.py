"""The file of what the game has learned of a voice."""

import json

import pytest

from voicehang.protocol.voice_memory import MOST_FOR_A_LETTER, Exemplar


def exemplar(letter, number=0):
    return Exemplar(letter, "weights", bytes([number + 1]) * 256, 0.25)


def test_two_games_letters_are_both_kept_with_a_version(launch, folder, told):
    one, other = launch(), launch()
    one.voice_memory.add(exemplar("b"))
    other.voice_memory.add(exemplar("ñ"))
    assert launch().voice_memory.load() == (exemplar("b"), exemplar("ñ"))
    assert json.loads((folder / "voice-memory.json").read_text())["version"] == 1
    assert told == []


def test_only_the_latest_of_each_letter_are_kept(launch):
    profile = launch()
    profile.voice_memory.add(exemplar("q"))
    sayings = [exemplar("e", number) for number in range(MOST_FOR_A_LETTER + 3)]
    for saying in sayings:
        profile.voice_memory.add(saying)
    assert launch().voice_memory.load() == (exemplar("q"), *sayings[3:])


@pytest.mark.parametrize("content", ["", "{", '{"exemplars": [{"letter": "b", "vector": 3}]}'])
def test_a_damaged_file_is_kept_and_told_and_erasing_takes_the_copy_too(
    launch, folder, told, content
):
    (folder / "voice-memory.json").write_text(content)
    profile = launch()
    assert profile.voice_memory.load() == ()
    profile.voice_memory.add(exemplar("b"))
    assert len(told) == 1
    assert "learn your voice afresh" in told[0]
    assert (folder / "voice-memory.kept-1.json").read_text() == content
    profile.voice_memory.erase()
    assert list(folder.glob("*voice*")) == []
    assert launch().voice_memory.load() == ()


def test_a_newer_file_is_not_changed_but_can_be_erased(launch, folder, told):
    (folder / "voice-memory.json").write_text('{"version": 2}')
    profile = launch()
    profile.voice_memory.add(exemplar("b"))
    assert (folder / "voice-memory.json").read_text() == '{"version": 2}'
    assert "newer version" in told[0]
    profile.voice_memory.erase()
    assert not (folder / "voice-memory.json").exists()
