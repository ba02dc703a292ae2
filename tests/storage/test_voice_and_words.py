import numpy as np
import pytest

from voicehang.language.loading import load_language
from voicehang.protocol.intents import Intent
from voicehang.storage.voice.samples import MOST_FOR_A_LETTER

SOUND = np.sin(np.arange(4000) / 9).astype(np.float32)


def own(text):
    language, problems = load_language().with_own_words(text)
    assert problems == []
    return language.own_words


def test_samples_come_back_as_they_were_said_until_erased(launch, folder):
    assert launch().samples.add("b", SOUND)
    assert launch().samples.add("b", SOUND / 2)
    assert launch().samples.add("d", SOUND * 3)
    samples = launch().samples
    assert samples.letters() == {"b": 2, "d": 1}
    np.testing.assert_allclose(samples.load()["b"], [SOUND, SOUND / 2], atol=1e-4)
    np.testing.assert_allclose(samples.load()["d"], [np.clip(SOUND * 3, -1, 1)], atol=1e-4)
    assert samples.load()["d"][0].dtype == np.float32
    assert launch("other").samples.load() == {}
    samples.erase()
    assert list(folder.rglob("*.wav")) == []


def test_a_letter_of_any_alphabet_has_samples_under_a_plain_name(launch, folder):
    for letter in "nññж":
        launch().samples.add(letter, SOUND)
    assert launch().samples.letters() == {"n": 1, "ñ": 2, "ж": 1}
    assert all(path.name.isascii() for path in folder.rglob("*.wav"))


def test_the_oldest_sample_makes_room(launch):
    samples = launch().samples
    for length in range(1, 13):
        samples.add("b", SOUND[:length])
    assert [len(sound) for sound in samples.load()["b"]] == [*range(13 - MOST_FOR_A_LETTER, 13)]


@pytest.mark.parametrize("length", [0, 20, 44, 1001])
def test_a_damaged_sample_is_skipped_until_the_letter_is_trained_again(
    launch, folder, told, length
):
    launch().samples.add("b", SOUND)
    launch().samples.add("d", SOUND)
    path = next(folder.rglob("b-1.wav"))
    path.write_bytes(path.read_bytes()[:length])
    samples = launch().samples
    assert (samples.letters(), list(samples.load())) == ({"d": 1}, ["d"])
    samples.add("b", SOUND)
    assert launch().samples.letters() == {"b": 1, "d": 1}
    assert told == ["Skipping 1 damaged voice sample. Say train to record again."]


def test_a_sample_that_cannot_be_stored_is_reported(launch, home, told):
    home.write_text("a file where the folder should be")
    assert not launch().samples.add("b", SOUND)
    assert told[0].startswith("I cannot save")


def test_the_first_save_leaves_an_example_that_works_once_uncommented(launch, folder):
    launch().settings.save({"rate": 200})
    text = launch().own_words()
    assert text.startswith("# version 1\n# Your own words")
    assert own(text) == {}
    edited = text.replace("# banana", "banana").replace("# oops", "oops")
    assert own(edited)["banana"] == Intent("letter", "b")
    (folder / "own-words.txt").write_text(edited)
    launch().settings.save({"rate": 210})
    assert launch().own_words() == edited


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_own_words_in_any_common_encoding(launch, folder, encoding, newline):
    (folder / "own-words.txt").write_bytes(f"café = k{newline}banana = b".encode(encoding))
    expected = {"cafe": Intent("letter", "k"), "banana": Intent("letter", "b")}
    assert own(launch().own_words()) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"# version 2\nbanana = b", "is from a newer version"),
        (b"PK\3\4\0\0\0\0", "is not plain text"),
        (b"{\\rtf1 banana = b}", "is not plain text"),
        (b"banana = b\n" * 1001, "has more than 1000 lines"),
    ],
    ids=["newer", "word processor", "rich text", "huge"],
)
def test_unusable_own_words_are_named(launch, folder, told, content, cause):
    (folder / "own-words.txt").write_bytes(content)
    assert launch().own_words() == ""
    assert cause in told[0]
