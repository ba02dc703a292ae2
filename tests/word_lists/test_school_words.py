"""The school lists, and what built-in words lend: sentences, sounds and other spellings."""

import random
import re
import shutil
import subprocess

import pytest

from scripts.data.wordlists import entries
from voicehang.language.loading import load_language
from voicehang.protocol.intents import command
from voicehang.protocol.words import Borrowed, Stock, WordList
from voicehang.rules.dealing import deal, playable_lengths
from voicehang.system.resources import WORDLISTS, list_names, of_language, read_table
from voicehang.word_lists.builtin import borrow, load_builtin, load_stock
from voicehang.word_lists.heteronyms import load_heteronyms
from voicehang.word_lists.loading import ListError, load_list
from voicehang.word_lists.soundalikes import load_soundalikes

ENGLISH = load_language()
SIZES = {"dolch": 315, "fry": 1000, "uk-1-2": 109, "uk-3-4": 109, "uk-5-6": 104}
LANGUAGES = ["en", "es"]
# Soundalikes only because a recogniser may write them for coming, pawn, haw and haws.
NEVER_SET = {"cumming", "porn", "whore", "whores"}


def holds(sentence, word):
    return re.search(rf"(?i)(?<![\w']){re.escape(word)}(?![\w'])", sentence)


def all_sentences(code):
    senses = [(word, sense) for word, each in load_heteronyms(code).items() for sense in each]
    names = [(name, sentence) for name, *_, sentence in read_table("names.tsv", code)]
    plain = [tuple(row) for row in read_table("sentences.tsv", code)]
    return [*plain, *names, *((word, sense.sentence) for word, sense in senses)]


@pytest.mark.parametrize("name", SIZES)
def test_a_school_list_has_each_word_once_with_a_sentence_in_its_exact_form(name):
    words = load_list(name, ENGLISH).words
    lines = (WORDLISTS / "school" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    assert len(words.words) == sum(not line.startswith("#") for line in lines) == SIZES[name]
    for word in words.words:
        written = words.written(word)
        found = holds(words.sentences[word], word)[0]
        assert found in (written, written.capitalize())


def test_groups_have_the_published_sizes():
    def sizes(name):
        return [len(words) for words in load_builtin(name).groups.values()]

    assert sizes("dolch") == [40, 52, 41, 46, 41, 95]
    assert sizes("fry") == [100] * 10
    assert sizes("uk-1-2") == [45, 64]


@pytest.mark.parametrize(
    ("name", "wanted", "group", "word"),
    [
        ("dolch", "primer", "Primer", "please"),
        ("dolch", "pre primer", "Pre-primer", "a"),
        ("dolch", "2", "Grade 2", "don't"),
        ("dolch", "nouns", "Nouns", "santa claus"),
        ("fry", "3", "Third hundred", "it's"),
        ("fry", "tenth", "Tenth hundred", "view"),
        ("uk-1-2", "year two", "Year 2", "mrs"),
    ],
)
def test_a_group_is_chosen_as_loosely_as_a_teachers(name, wanted, group, word):
    words = load_list(name, ENGLISH, wanted).words
    assert (words.group, words.words) == (group, words.groups[group])
    assert word in words.words
    assert load_builtin(name).group_of(word) == group


def test_an_unknown_group_is_refused_with_the_choices():
    with pytest.raises(ListError) as refused:
        load_list("uk-1-2", ENGLISH, "year 3")
    assert "Year 1, Year 2" in ENGLISH.text(refused.value.message)


def test_capitals_and_bracketed_forms_are_kept():
    capitals = load_builtin("uk-1-2").capitals
    assert sorted(capitals.values()) == ["Christmas", "I", "Mr", "Mrs"]
    assert load_builtin("uk-3-4").capitals == {"february": "February"}
    assert {"equip", "equipped", "equipment"} <= set(load_builtin("uk-5-6").words)


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("list dolch", "dolch"),
        ("sight words", "dolch"),
        ("fry words", "fry"),
        ("list uk-1-2", "uk-1-2"),
        ("List UK one dash two.", "uk-1-2"),
        ("years one and two", "uk-1-2"),
        ("year three words", "uk-3-4"),
        ("list UK three four", "uk-3-4"),
        ("I want year 6 spellings", "uk-5-6"),
    ],
)
def test_a_school_list_is_asked_for_in_ordinary_words(said, name):
    assert ENGLISH.sentences.read(said).intent == command("list", name)


@pytest.mark.parametrize(("said", "number"), [("year two", "2"), ("the third hundred", "3")])
def test_a_year_or_a_hundred_alone_is_a_group(said, number):
    assert ENGLISH.sentences.read(said).intent == command("group", number)


@pytest.mark.parametrize("evil", [False, True])
def test_a_word_of_one_letter_is_dealt_only_to_a_game_that_asks(evil):
    words = WordList("tiny", ("a", "i", "go", "up"))

    def dealt(**asked):
        rngs = map(random.Random, range(30))
        deals = (deal(words, evil, 0, frozenset(), "", rng, **asked) for rng in rngs)
        return {word for each in deals for word in each.words}

    assert dealt() == {"go", "up"}
    assert dealt(shortest=1) == {"a", "i", "go", "up"}
    assert playable_lengths(words, evil) == [2]


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_sentence_is_short_and_holds_its_word_but_no_twin(code):
    alike = load_soundalikes(code)
    sentences = all_sentences(code)
    assert [word for word, sentence in sentences if not holds(sentence, word)] == []
    assert [s for _, s in sentences if not re.fullmatch(r"[¡¿A-ZÁÉÍÓÚ].{8,75}[.!?]", s)] == []
    with_twin = [
        sentence
        for word, sentence in sentences
        if any(holds(sentence, twin) for twin in alike.get(word, ()))
    ]
    assert with_twin == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_sentence_has_no_blocked_word_but_its_own(code):
    blocked = entries(of_language(WORDLISTS, code) / "review/block.txt")
    unfit = [
        sentence
        for word, sentence in all_sentences(code)
        if blocked & set(re.findall(r"\w+", sentence.lower())) - {word}
    ]
    assert unfit == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_homophone_has_a_sentence(code):
    sentences = dict(all_sentences(code))
    assert set(load_soundalikes(code)) - set(sentences) <= NEVER_SET


@pytest.mark.parametrize(
    ("code", "word", "twin"),
    [
        ("en", "they're", "their"),
        ("en", "you're", "your"),
        ("en", "who's", "whose"),
        ("en", "it's", "its"),
        ("en", "we're", "weir"),
        ("en", "let's", "lets"),
        ("en", "there's", "theirs"),
        ("es", "hay", "ay"),
        ("es", "hay", "ahí"),
        ("es", "haber", "a ver"),
        ("es", "él", "el"),
        ("es", "sí", "si"),
        ("es", "tú", "tu"),
    ],
)
def test_contractions_and_accents_make_homophones(code, word, twin):
    assert twin in load_soundalikes(code)[word]
    assert holds(load_stock(code).borrow(word).sentence, word)


def test_built_in_words_take_either_right_spelling():
    assert load_builtin("everyday").variants["doughnut"] == ("donut",)
    assert load_builtin("fry").variants["color"] == ("colour",)
    assert load_builtin("everyday", "es").variants["quiosco"] == ("kiosco",)


def test_englands_lists_and_a_teachers_take_only_their_own_spelling(tmp_path):
    assert all(not load_builtin(name).variants for name in SIZES if name.startswith("uk-"))
    path = tmp_path / "week.txt"
    path.write_text("doughnut\ncolor\n", encoding="utf-8")
    assert load_list(str(path), ENGLISH).words.variants == {}


@pytest.mark.parametrize("code", LANGUAGES)
def test_variants_and_respellings_are_of_listed_words(code):
    listed = {word for name in list_names(code) for word in load_builtin(name, code).words}
    rows = read_table("variants.tsv", code) + read_table("respellings.tsv", code)
    assert [row for row in rows if row[0] not in listed or len(set(row)) < max(2, len(row))] == []


def test_a_word_with_two_sounds_has_one_sense_in_its_sentence_clue_and_respelling():
    assert borrow("wind") == ("The wind blew my hat off.", "Air that is blowing along", "winned")
    assert borrow("tear") == ("A tear ran down her cheek.", "A drop from your eye", "tier")
    assert load_builtin("everyday").respellings["bow"] == "beau"
    assert load_builtin("dolch").respellings["live"] == "liv"
    assert load_builtin("uk-1-2").respellings["mr"] == "mister"


def test_each_sense_has_its_own_respelling_and_a_gloss_that_hides_the_word():
    for word, senses in load_heteronyms().items():
        assert len({sense.respelling for sense in senses}) == len(senses) > 1
        assert not any(word in sense.gloss.lower() for sense in senses)


def test_any_word_can_borrow_and_a_name_is_not_its_common_word():
    stock = load_stock()
    assert stock.borrow("abandon").clue
    assert stock.borrow("February") == stock.borrow("february")
    assert "February" in stock.borrow("March").sentence
    assert "drum" in stock.borrow("march").sentence
    assert stock.borrow("zzyzx") == Stock().borrow("wind") == Borrowed()


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs eSpeak NG")
@pytest.mark.parametrize("voice", ["en-gb", "en-us"])
def test_espeak_says_the_senses_of_a_word_differently(voice):
    heteronyms = load_heteronyms()
    texts = [sense.respelling for senses in heteronyms.values() for sense in senses]
    said = subprocess.run(
        ["espeak-ng", "-q", "-x", "-v", voice],
        input=".\n\n".join(texts),
        capture_output=True,
        text=True,
        check=True,
    )
    phonemes = dict(zip(texts, said.stdout.split(), strict=True))
    for senses in heteronyms.values():
        assert len({phonemes[sense.respelling] for sense in senses}) == len(senses)
    assert [phonemes[sense.respelling] for sense in heteronyms["wind"]] == ["w'Ind", "w'aInd"]
