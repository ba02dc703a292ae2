"""Single words and hints, and what holds for any file at all."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.wording import english
from voicehang.language.loading import load_language
from voicehang.protocol.words import plain
from voicehang.word_lists.cleaning import MAX_HINT, as_hint
from voicehang.word_lists.loading import ListError, clean_word, load_list

ENGLISH = load_language()


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("  Ice \xa0 CREAM ", "ice cream"),
        ("Don\u2019t", "don't"),
        ("dogs'", "dogs'"),
        ("\u2018cat\u2019", "cat"),
        ("\u201ccat\u201d!", "cat"),
        ("well\u2011known", "well-known"),
        ("cafe\u0301", "café"),
        ("ÉTÉ", "été"),
        ("İzmir", "izmir"),
        ("Søren", "søren"),
        ("\ufb01sh", "fish"),
        ("\uff43\uff41\uff54", "cat"),
        ("Straße", "strasse"),
        ("Œuvre", "oeuvre"),
        ("rain\xadbow\u200b", "rainbow"),
        ("\u202ecat\x07", "cat"),
        ("\x1b[1;31mcat\x1b[0m", "cat"),
        ("Lego™", "lego"),
    ],
)
def test_a_word_is_tidied(typed, word):
    assert clean_word(typed, ENGLISH) == word


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no letters"),
        ("--", "no letters"),
        ("a", "one letter"),
        ("r2d2", "digit"),
        ("猫猫", "A to Z"),
        ("c\u0430t", "A to Z"),
        ("cat\N{CAT}", "sign"),
        ("<b>cat</b>", "sign"),
        ("x" * 41, "longer than 40"),
    ],
)
def test_a_word_that_cannot_be_won_is_refused(typed, cause):
    with pytest.raises(
        ListError,
    ) as error:
        clean_word(typed, ENGLISH)
    assert re.fullmatch(f"That word .*{cause}.*, so choose another.", english(error.value.message))


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("a \x1b[2Jpet\x1b]0;title\x07\x08\x9b", "a pet"),
        ("a pet\nHost: next", "a pet Host: next"),
        ('<break time="99s"/>a <b>pet</b>', "a pet"),
        ("[[volm 0]]a pet", "a pet"),
        ("[[a pet", "[ [a pet"),
        ("<<b>speak pet", "< speak pet"),
        ("3 < 5 & 6 > 2", "3 < 5 & 6 > 2"),
        ("кошка in Russian", "кошка in Russian"),
        ("salt&nbsp;&amp; &lt;b&gt;pepper", "salt & pepper"),
        (" - ", ""),
    ],
)
def test_escapes_and_speech_markup_in_a_hint_do_nothing(typed, hint):
    assert as_hint(typed) == hint


def test_a_long_hint_is_cut_between_words():
    assert as_hint("purring " * 1000) == ("purring " * 37).strip() + "..."


def check_word(word):
    assert re.fullmatch(r"[a-z' -]{2,40}", plain(word))
    assert word == unicodedata.normalize("NFC", word.lower()) == " ".join(word.split())
    assert clean_word(word, ENGLISH) == word


@settings(max_examples=300)
@given(st.text(st.characters(max_codepoint=0x2FF) | st.characters(), max_size=5))
def test_any_accepted_word_can_be_won(text):
    try:
        word = clean_word(f"a{text}z", ENGLISH)
    except ListError as error:
        assert english(error.message).isprintable()
    else:
        check_word(word)


PIECES = [
    *'\n\n\n\r,,;\t:|""\'()#=-—•<\x00\x1b\xa0\u200b\u0301é1 ',
    *["cat", "Dog", "ice cream", "Word", "Hint", "Week 3", "a pet", "1. ", " - ", "  ", "sep=;"],
    *["[[", "<b>", "\x1b[2J", "Animals", "Name", "o", "List", "\n\n", "===", "No."],
]
LISTS = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "list.txt"


@pytest.mark.slow
@settings(max_examples=600)
@given(LISTS.map(str.encode) | LISTS.map(lambda text: text.encode("utf-16")) | st.binary())
def test_any_file_gives_playable_words_or_one_sentence(path, data):
    path.write_bytes(data)
    try:
        reading = load_list(str(path), ENGLISH)
    except ListError as error:
        assert english(error.message).isprintable()
        return
    words = reading.words
    assert len(set(words.words)) == len(words.words) > 0
    assert set(words.hints) <= set(words.words)
    for word in words.words:
        check_word(word)
    for hint in words.hints.values():
        assert hint.isprintable()
        assert 0 < len(hint) <= MAX_HINT
        assert not re.search(r"\[\[|<[a-z/]", hint)
    assert all(skip.line > 0 and english(skip.reason) for skip in reading.skipped)


@given(
    st.lists(st.text("bcdfgaeé", min_size=2, max_size=8), min_size=1, max_size=8, unique=True),
    st.sampled_from(["", "Week 3 spellings\n", "Spelling list\n\n"]),
    st.sampled_from(["", "{}. ", "- ", "  "]),
    st.sampled_from([",", ";", "\t", ": ", " - "]),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.sampled_from(["\n", "\r\n", "\r", " \n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.data(),
)
def test_however_a_list_is_saved_it_reads_back(
    path, words, title, marker, separator, case, ending, encoding, data
):
    words = ["t" + word for word in words]
    hints = {word: "a clue, with a comma" for word in words if data.draw(st.booleans())}
    lines = [
        marker.format(n) + case(word) + (separator + hints[word] if word in hints else "")
        for n, word in enumerate(words, 1)
    ]
    path.write_bytes((title + ending.join(lines)).encode(encoding))
    found = load_list(str(path), ENGLISH).words
    assert (list(found.words), found.hints) == (words, hints)
