from voicehang.language.loading import load_language
from voicehang.protocol.words import WordList
from voicehang.word_lists.checking import check


def test_an_edited_list_can_be_checked_again():
    words = WordList("edited", ("cat", "dog", "hen", "pig", "bring your book back"))
    assert [doubt.entries for doubt in check(words, load_language())] == [("bring your book back",)]


def test_a_skipped_line_keeps_its_text(read):
    reading = read("Week 3\ncat\nb4\ndog, cow, 4x4, hen\n")
    assert [skip.text for skip in reading.skipped][:2] == ["Week 3", "b4"]
