"""What is checked in a list, and who is told."""

import pytest

from tests.support.wording import english
from voicehang.language.loading import load_language
from voicehang.protocol.words import WordList
from voicehang.word_lists.checking import MOST_DOUBTS, check
from voicehang.word_lists.loading import load_list

ENGLISH = load_language()


def test_an_edited_list_can_be_checked_again():
    [doubt] = check(WordList("edited", ("cat", "freind")), ENGLISH)
    assert (doubt.entries, doubt.suggestion) == (("freind",), "friend")
    assert english(doubt.message) == '"freind" is not in the dictionary; did you mean "friend"?'
    assert check(WordList("edited", ("cat", "friend")), ENGLISH) == ()


def test_a_suggestion_mends_one_word_of_a_phrase_and_gives_a_name_its_capital(read):
    doubts = read("cat\nice creem\nfebuary").checked
    assert [doubt.suggestion for doubt in doubts] == ["ice cream", "February"]


@pytest.mark.parametrize("code", ["en", "es"])
@pytest.mark.parametrize("word", ["niño", "año", "día", "león", "árbol", "móvil", "café", "aquí"])
def test_an_accent_lost_in_a_macs_csv_is_restored(read, code, word):
    reading = read(f"perro,ladra mucho\n{word},no es un gato\n".encode("mac_roman"), code=code)
    assert f'did you mean "{word}"?' in " ".join(map(english, reading.all_doubts))


def test_a_list_that_is_nearly_all_unknown_gets_one_doubt(read):
    [doubt] = read("chien\noiseau\ncheval\nsouris\ngrenouille\nécureuil").all_doubts
    assert english(doubt).startswith('Most entries, such as "')


def test_a_long_list_stops_at_so_many_doubts():
    words = load_list("everyday", ENGLISH).words.words[:600]
    typed = tuple(word + "qq" if number % 5 == 0 else word for number, word in enumerate(words))
    *doubts, last = check(WordList("long", typed), ENGLISH)
    assert (len(doubts), last.message.name) == (MOST_DOUBTS, "lists-more-doubts")


@pytest.mark.parametrize(
    ("code", "name"),
    [("es", "common"), *(("en", name) for name in ("common", "dolch", "fry", "uk-1-2", "uk-5-6"))],
)
def test_the_games_own_words_are_all_known(code, name):
    language = load_language(code)
    words = load_list(name, language).words.words
    assert check(WordList("copy", words), language) == ()


@pytest.mark.parametrize(
    "text",
    [
        "freind\nrain\nplay",
        "freind,rain\nplay,snail",
        "Snail\nrain\nplay\nfreind",
        "rain: The rain fell.\nplay",
        "Rain\nplay\nrain",
        "rain1\nplay2\nsnail3\nday",
        "Word,Sentence\nwind,Wind the clock.",
        "We will learn rain, play, snail and day",
    ],
)
def test_a_doubt_quotes_for_the_teacher_but_a_player_is_told_no_word(read, text):
    reading = read(text)
    words = ("freind", "friend", "rain", "snail", "wind", "wined")

    def quotes(messages):
        return any(word in english(message).lower() for message in messages for word in words)

    assert quotes(reading.all_doubts)
    assert reading.remarks()
    assert not quotes(reading.remarks())


def test_a_word_with_two_sounds_is_asked_about_until_it_has_a_respelling(read):
    reading = read("Word,Say,Sentence\nwind,wined,Wind the clock.\nbow,,Take a bow.\nlead,,")
    assert reading.words.respellings == {"wind": "wined"}
    [doubt] = reading.checked
    assert (doubt.entries, doubt.respellings) == (("bow",), ("beau", "bough"))
    assert '"bough" (To bend forward politely)' in english(doubt.message)


@pytest.mark.parametrize(
    "text",
    ["Word,Look,Say,Cover\nwind,,yes,\ncat,,,", "Word,Pronunciation\nwind,/w\u026and/\ncat,"],
)
def test_a_tick_or_phonetic_symbols_are_no_respelling(read, text):
    words = read(text).words
    assert (words.words, words.respellings, words.hints) == (("wind", "cat"), {}, {})


def test_a_skipped_line_keeps_its_text(read):
    reading = read("Name: \x1b[2J____\nWeek 3\ncat, dog, r2d2, hen")
    assert [skip.text for skip in reading.skipped] == ["Name: ____", "Week 3", "r2d2"]


def test_short_hints_are_not_enough_to_pass_a_misspelling_as_foreign(read):
    assert [doubt.suggestion for doubt in read("anmal: a creature\ncat: a pet").checked] == [
        "animal"
    ]
    assert read("Hund: the dog\nKatze: the cat\nPferd: the horse").checked == ()
