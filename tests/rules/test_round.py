import random
from string import ascii_lowercase as ALPHABET

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicehang.protocol.words import WordList, shape_of
from voicehang.rules.answers import answer_hint, answer_letter, answer_word
from voicehang.rules.dealing import deal, playable_lengths
from voicehang.rules.round import begin

MODES = ["original", "sly", "ruthless"]


def guessed(round_, letters):
    for letter in letters:
        round_ = round_.answered(answer_letter(round_, letter, undoable=True))
    return round_


def test_a_hit_reveals_every_instance_and_is_free():
    round_ = guessed(begin(["screwdriver"], "classic", 6), "esrd")
    assert (round_.pattern, round_.chances) == ("s_re_dr__er", 6)


def test_marks_show_from_the_start_and_e_reveals_an_accent():
    round_ = begin(["café-au lait's"], "classic", 6)
    assert round_.pattern == "____-__ ____'_"
    assert guessed(round_, "e").pattern == "___é-__ ____'_"


def test_an_accent_is_not_shown_while_candidates_differ_in_it():
    assert guessed(begin(["café", "cafe"], "sly", 6), "e").pattern == "___e"


def test_original_drops_every_word_with_the_letter_until_one_is_left():
    round_ = guessed(begin(["cat", "cot", "cut", "dog"], "original", 10), "c")
    assert (round_.pool, round_.chances) == (("dog",), 9)
    assert guessed(round_, "o").pattern == "_o_"


def test_a_letter_that_every_word_holds_is_a_free_hit_in_the_largest_family():
    round_ = guessed(begin(["tap", "cat", "cot"], "original", 10), "t")
    assert (round_.pattern, round_.chances) == ("__t", 10)


def test_sly_keeps_the_largest_family_and_prefers_a_miss_in_a_tie():
    assert guessed(begin(["cat", "cot", "cut", "dog"], "sly", 10), "c").pattern == "c__"
    assert guessed(begin(["cat", "dog"], "sly", 10), "c").chances == 9


def test_ruthless_takes_a_small_family_that_costs_more_over_a_large_easy_one():
    trap = ["bills", "fills", "hills", "kills", "mills", "pills"]
    easy = ["about", "crane", "dwarf", "mount", "great", "champ", "quote"]
    assert guessed(begin(easy + trap, "sly", 10), "s").pool == tuple(easy)
    assert guessed(begin(easy + trap, "ruthless", 10), "s").pool == tuple(trap)


def test_a_solve_is_dodged_while_another_word_fits():
    round_ = begin(["cat", "cot"], "sly", 10)
    round_ = round_.answered(answer_word(round_, "cat"))
    assert (round_.pool, round_.chances) == (("cot",), 9)
    assert round_.answered(answer_word(round_, "cot")).won


def test_undo_lets_the_words_of_that_miss_back_in():
    round_ = guessed(begin(["cat", "cot", "dog"], "original", 10), "a")
    assert round_.without(round_.last_undoable()).pool == ("cat", "cot", "dog")


def test_cornered_at_counts_guesses():
    round_ = begin(["cat", "cot", "dog"], "original", 10)
    assert guessed(round_, "za").cornered_at() is None
    assert guessed(round_, "zacx").cornered_at() == 3


pools = st.lists(st.text("abcdef", min_size=4, max_size=4), min_size=1, max_size=40, unique=True)
moves = st.lists(st.sampled_from([*"abcdefgh", "undo", "hint", "solve"]), max_size=25)


@given(pools, st.sampled_from(MODES), st.integers(1, 25), moves, st.booleans(), st.randoms())
def test_it_cheats_but_never_lies(pool, mode, lives, moves, has_clues, chance):
    """The claims are noted here as a player would, apart from the round's own record."""
    round_ = begin(pool, mode, lives)
    claims, misses = {}, []
    for move in moves:
        if round_.over:
            break
        if move == "undo":
            if misses:
                round_ = round_.without(round_.last_undoable())
                del claims[misses.pop()]
        elif move == "hint":
            answer = answer_hint(round_, pool if has_clues else ())
            round_ = round_.answered(answer)
            claims["hint", answer.guess] = lambda word, part=answer.guess: part in word
        elif (guess := chance.choice(pool) if move == "solve" else move) not in claims:
            judge = answer_word if move == "solve" else answer_letter
            before, round_ = round_, round_.answered(judge(round_, guess, undoable=True))
            missed = round_.chances < before.chances
            misses += [guess] * missed
            claims[guess] = claim(guess, missed, round_.pattern)
        assert round_.word in pool
        assert all(holds(round_.word) for holds in claims.values())
        assert round_.chances == lives - len(misses)


def claim(guess, missed, pattern):
    if len(guess) > 1:
        return lambda word: (word == guess) != missed
    assert missed == (guess not in pattern)
    return lambda word: [c == guess for c in word] == [c == guess for c in pattern]


def dealt(word_list, evil=False, length=0, used=(), last="", seed=0):
    return deal(word_list, evil, length, frozenset(used), last, random.Random(seed))


def test_a_used_up_list_starts_over_but_not_with_the_last_word():
    words = WordList("two", ("cat", "dog"))
    assert dealt(words, used=["cat"]).words == ("dog",)
    for seed in range(10):
        again = dealt(words, used=words.words, last="dog", seed=seed)
        assert (again.words, again.started_over, again.freed) == (("cat",), True, {"cat", "dog"})


def test_evil_needs_two_words_of_the_length():
    words = WordList("few", ("cat", "dog", "pony"))
    assert dealt(words, evil=True, length=4) is None
    assert playable_lengths(words, evil=True) == [3]


@pytest.mark.parametrize("seed", range(5))
def test_an_evil_pool_has_one_shape(seed):
    words = WordList("mixed", ("ice cap", "red hat", "banana", "carrot", "t-shirt"))
    pool = dealt(words, evil=True, length=6, seed=seed).words
    assert len(pool) == 2
    assert len(set(map(shape_of, pool))) == 1


def test_a_large_pool_differs_from_seed_to_seed():
    words = WordList("many", tuple(a + b for a in ALPHABET for b in ALPHABET))
    first, second = (set(dealt(words, evil=True, length=2, seed=n).words) for n in (1, 2))
    assert first != second
    assert first | second <= set(words.words)


@pytest.mark.parametrize("built_in", [True, False])
def test_a_large_evil_pool_often_lacks_an_ending_and_always_one_just_played(built_in):
    pairs = [a + b for a in ALPHABET for b in ALPHABET]
    words = tuple(dict.fromkeys([*(p + "er" for p in pairs), *("ab" + p for p in pairs)]))

    def has_er(seed, used=()):
        pool = dealt(WordList("many", words, built_in=built_in), True, 4, used, seed=seed).words
        return any(word.endswith("er") for word in pool)

    assert {has_er(seed) for seed in range(20)} == {True, False}
    assert not any(has_er(seed, ["her"]) for seed in range(20))
