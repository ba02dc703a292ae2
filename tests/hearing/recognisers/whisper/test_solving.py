import itertools

import numpy as np

from voicehang.hearing.recognisers.whisper import files
from voicehang.hearing.recognisers.whisper.alignment import span
from voicehang.hearing.recognisers.whisper.lexicon import lexicon_for
from voicehang.hearing.recognisers.whisper.solving import WordFinder
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Expectation

WORDS = ("flower", "tower", "zebra", "knight", "café", "ice cream", "screwdriver", "zorblat")
with np.load(files.tuning("en")) as stored:
    SOUNDS = stored["phone_names"].tolist()
DICTIONARY = lexicon_for(load_language(), SOUNDS)


def frames(sounds):
    """The spotter's opinion when it is sure of these sounds, or has none."""
    scores = np.full((40, len(SOUNDS)), -8.0 if sounds else -3.0, np.float32)
    scores[:, 0] = 0
    for at, sound in enumerate(sounds.split()):
        scores[3 * at, [0, SOUNDS.index(sound)]] = -8, 0
    return scores


def chosen(heard, sounds="", before="", words=WORDS, pattern="", **scores):
    finder = WordFinder(words, DICTIONARY)
    facts = frames(sounds), (before, ""), Expectation(pattern=pattern).fits
    return finder.choose(heard, lambda word: scores.get(word, -30.0), *facts)[0]


def test_a_close_call_goes_to_the_word_on_the_list():
    assert chosen({"flour": -1.0}, flower=-2.0) == "flower"


def test_a_close_call_goes_to_the_word_that_fits_the_pattern():
    assert chosen({"tower": -1.0}, flower=-2.0) == "tower"
    assert chosen({"tower": -1.0}, pattern="______", flower=-2.0) == "flower"


def test_a_letter_is_found_between_the_words_on_each_side():
    sounds = map(DICTIONARY.roughly, ["Is there an", "A", "in it?"])
    assert span(frames("IH Z DH EH R AE N EY IH N IH T"), *sounds) == slice(19, 24)


def test_a_word_that_is_not_on_the_list_is_heard_as_itself():
    assert chosen({"power": -0.5}, "P AW ER", tower=-3.0) == "power"


def test_the_sounds_find_a_word_that_whisper_spelled_quite_differently():
    assert chosen({"mite": -1.0}, "S AA L V N AY T", "solve", knight=-4.0) == "knight"
    assert chosen({"mite": -1.0}, "S AA L V M AY T", "solve", knight=-4.0) == "mite"


def test_the_word_comes_back_as_the_list_spells_it():
    assert chosen({"cafe": -1.0}) == "café"
    assert chosen({"screw driver": -1.0}) == "screwdriver"
    assert chosen({"icecream": -1.0}) == "ice cream"


def test_a_word_that_no_dictionary_has_is_found_by_its_spelling():
    assert chosen({"sorblat": -1.0}, zorblat=-2.0) == "zorblat"


def test_an_empty_list_leaves_whispers_spelling():
    assert chosen({"power": -1.0}, words=()) == "power"


def test_a_word_is_found_in_a_long_list_by_comparing_few():
    made_up = ("".join(letters) for letters in itertools.product("abdeilnorst", repeat=5))
    neighbours = WordFinder((*made_up, "flower"), DICTIONARY).neighbours("flauer")
    assert "flower" in neighbours
    assert len(neighbours) <= 1500
