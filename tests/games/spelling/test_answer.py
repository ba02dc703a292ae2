"""One spelling, by voice, keys and switch: nothing is marked wrong that the pupil did not give."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.conversation import ENGLISH
from tests.support.pupil import Pupil, list_of
from voicehang.protocol import events
from voicehang.protocol.intents import Intent, command

B_OR_V = {"b": 0.97, "v": 0.03}
A_OR_E = {"a": 0.8, "e": 0.2}


def test_a_clear_right_spelling_is_marked_at_once():
    pupil = Pupil()
    assert pupil.spell("because")[1].startswith("Host: That is right.")
    assert pupil.outcomes == ["won"]


def test_single_letters_get_no_echo_and_need_no_done():
    pupil = Pupil("flour")
    assert [pupil.spell(letter) for letter in "flour"] == [[f"You: {each}"] for each in "FLOUR"]
    assert (pupil.outcomes, pupil.view.pattern) == ([], "flour_")
    pupil.wait()
    assert pupil.outcomes == ["won"]


def test_a_pupil_who_goes_on_past_the_right_letters_is_not_given_the_word():
    pupil = Pupil.of_word("until")
    for letter in "until":
        pupil.spell(letter)
    first_timer = pupil.session.last_timer
    pupil.send(events.StillSpelling())
    pupil.send(events.Elapsed(first_timer))
    pupil.spell("l")
    assert pupil.wait() == ["Host: Heard U, N, T, I, L, L. Is that your spelling?"]


def test_a_word_can_be_spelled_in_chunks_or_begun_again():
    for parts in (["bec", "ause"], ["bec", "because"]):
        pupil = Pupil()
        assert len(pupil.spell(parts[0])) == 1
        pupil.spell(parts[1])
        assert pupil.outcomes == ["won"]


def test_a_misspelling_is_marked_only_once_the_pupil_has_agreed_to_it():
    pupil = Pupil()
    pupil.spell("becoz")
    assert pupil.wait() == ["Host: Heard B, E, C, O, Z. Is that your spelling?"]
    assert pupil.hear(command("done"))[-1].endswith("Is that your spelling?")
    assert "Not marked" in pupil.say("no")[1]
    pupil.spell("becauses")
    assert pupil.outcomes == []
    pupil.say("yes")
    assert [(r.outcome, r.guesses) for r in pupil.results()] == [("lost", ("becauses",))]


def test_only_the_doubtful_letter_is_asked_about_and_it_is_not_named():
    pupil = Pupil()
    [_, asked] = pupil.spell("becaus", A_OR_E)
    assert asked == "Host: I missed the letter after U, S. Say just that one again."
    pupil.spell("e")
    assert pupil.outcomes == ["won"]


@pytest.mark.parametrize(("answers", "outcome"), [(["no", "yes"], "won"), (["yes", "yes"], "lost")])
def test_a_letter_that_stays_doubtful_is_offered_by_its_sound(answers, outcome):
    pupil = Pupil()
    pupil.spell("becaus", A_OR_E)
    assert pupil.spell(A_OR_E)[-1] == "Host: Heard A. Is that your letter?"
    pupil.say(*answers)
    assert pupil.outcomes == [outcome]


def test_when_no_offer_is_right_the_letters_word_is_asked_for_and_the_rest_is_kept():
    pupil = Pupil()
    pupil.spell("becaus", {"a": 0.9, "i": 0.05, "o": 0.04, "e": 0.01})
    pupil.spell({"a": 0.9, "i": 0.05, "o": 0.05})
    assert "by its word" in pupil.say("no", "no", "no")[-1]
    pupil.say("echo")
    assert pupil.outcomes == ["won"]


def test_a_spoken_done_does_not_have_typed_letters_marked_wrong():
    pupil = Pupil()
    pupil.type("b", "e")
    assert "Is that your spelling?" in pupil.hear(command("done"))[-1]


def test_a_letter_that_is_always_misheard_is_asked_about_once_the_spelling_is_refused():
    pupil = Pupil.of_word("van")
    assert "Is that your spelling?" in pupil.spell("ban")[-1]
    pupil.say("no")
    assert "your first letter" in pupil.spell("ban")[-1]
    pupil.say("victor")
    assert pupil.outcomes == ["won"]


@given(st.lists(st.sampled_from([*"becausx", B_OR_V, A_OR_E, "bec", "done", "no", "undo", None])))
def test_nothing_spoken_is_marked_wrong_without_a_yes(inputs):
    pupil = Pupil()
    for said in inputs[:25]:
        if said is None:
            pupil.wait()
        elif said in ("done", "no", "undo"):
            pupil.hear(command(said))
        else:
            pupil.spell(said)
    assert "lost" not in pupil.outcomes


def test_letters_can_be_corrected_taken_back_and_cleared():
    pupil = Pupil()
    pupil.spell("bez")
    assert pupil.say("no, I said C")[-1] == "Host: So far: B, E, C."
    assert pupil.say("not B, D")[-1] == "Host: So far: D, E, C."
    assert pupil.say("undo")[1:] == ["Host: C taken back.", "Host: So far: D, E."]
    assert "Begin again" in pupil.say("oops, start again")[1]
    assert pupil.view.pattern == "_"


def test_thats_it_ends_a_spelling():
    pupil = Pupil()
    pupil.spell("bec")
    assert (
        "Is that your spelling?"
        in pupil.hear(ENGLISH.sentences.dictated("that's it", "letters"))[-1]
    )


@pytest.mark.parametrize(
    ("word", "typed", "language"),
    [
        ("it's", "its", "en"),
        ("a lot", "alot", "en"),
        ("can't", "ca'nt", "en"),
        ("Monday", "monday", "en"),
        ("t-shirt", "t shirt", "en"),
        ("its", "it's", "en"),
        ("into", "in to", "en"),
        ("canción", "cancion", "es"),
        ("esta", "está", "es"),
    ],
)
@pytest.mark.parametrize("strict", [True, False])
def test_marks_count_unless_the_teacher_has_turned_that_off(word, typed, language, strict):
    pupil = Pupil.of_word(word, language=language, strict_spelling=strict)
    pupil.type(typed)
    assert pupil.outcomes == ["lost" if strict else "won"]


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        *(
            (word, word)
            for word in ("help", "done", "quit", "tea", "hotel", "no", "café", "a", "I")
        ),
        ("don't", "don\N{RIGHT SINGLE QUOTATION MARK}t"),
        ("cat", "Cat."),
        ("Monday", "MONDAY"),
        ("it's", "i t apostrophe s"),
        ("May", "capital m a y"),
    ],
)
def test_a_right_word_is_taken_however_it_is_typed(word, typed):
    pupil = Pupil.of_word(word)
    pupil.type(typed)
    assert pupil.outcomes == ["won"]


def test_a_list_with_a_capital_on_every_word_does_not_demand_one():
    pupil = Pupil("cat", list_of("Cat", "Dog"))
    assert "The word was Cat." in pupil.type("cat")[1]
    assert pupil.outcomes == ["won"]


@pytest.mark.parametrize("typed", ["colour", "color"])
def test_either_of_two_right_spellings_is_taken(typed):
    for give in (Pupil.type, Pupil.spell):
        pupil = Pupil("colour", list_of("colour", variants={"colour": ("color",)}))
        give(pupil, typed)
        assert pupil.outcomes == ["won"]


@pytest.mark.parametrize(
    ("word", "said", "replies", "outcome"),
    [
        ("it's", "it's", [], "won"),
        ("it's", "its", ["apostrophe", "t"], "won"),
        ("can't", "cant", ["apostrophe", "a", "yes"], "lost"),
        ("it's", "its", ["hyphen", "t", "yes"], "lost"),
        ("a lot", "alot", ["it's two words", "a"], "won"),
        ("New York", "new york", ["capital"], "won"),
        ("I'm", "im", ["capital", "apostrophe", "i"], "won"),
        ("café", "cafe", ["accent", "e"], "won"),
        ("façade", "facade", ["accent", "c"], "won"),
        ("can't", "ca'nt", ["yes"], "lost"),
        ("it's", "its", ["no", "yes"], "lost"),
    ],
)
def test_by_voice_a_mark_that_was_only_left_out_is_asked_for(word, said, replies, outcome):
    pupil = Pupil.of_word(word)
    pupil.spell(said)
    for reply in replies:
        assert pupil.outcomes == []
        pupil.say(reply)
    assert pupil.outcomes == [outcome]


def test_it_is_asked_for_once():
    pupil = Pupil.of_word("it's")
    assert "something is missing" in pupil.spell("its")[-1]
    assert "Is that your spelling?" in pupil.spell("its")[-1]


def test_in_spanish_an_accent_can_follow_its_letter():
    pupil = Pupil.of_word("él", language="es")
    pupil.spell("e")
    pupil.say("con tilde")
    pupil.spell("l")
    pupil.wait()
    assert pupil.outcomes == ["won"]


def letters(text):
    return [Intent("letter", letter) for letter in text]


def test_one_switch_spells_a_word_with_its_marks():
    pupil = Pupil.of_word("I'm", scan=True)
    pupil.choose(command("sign", "capital"), *letters("ix"), command("undo"))
    pupil.choose(command("sign", "apostrophe"), *letters("m"), command("done"))
    assert pupil.outcomes == ["won"]


def test_by_switch_a_missing_mark_is_asked_for_and_a_misspelling_is_read_back():
    pupil = Pupil.of_word("it's", scan=True)
    pupil.choose(*letters("its"), command("done"), command("sign", "apostrophe"), *letters("t"))
    assert pupil.outcomes == ["won"]
    pupil = Pupil.of_word("be", scan=True)
    pupil.choose(*letters("bi"), command("done"))
    assert pupil.transcript[-1] == "Host: Heard B, I. Is that your spelling?"


def test_letters_typed_one_by_one_are_marked_at_done():
    pupil = Pupil.of_word("Al")
    pupil.type("A", "l", "done")
    assert pupil.outcomes == ["won"]


@pytest.mark.parametrize(
    ("word", "typed"),
    [("practise", "practice"), ("quite", "quit"), ("studied", "study"), ("dune", "done")],
)
def test_a_misspelling_that_is_also_a_command_is_asked_about(word, typed):
    pupil = Pupil.of_word(word)
    assert pupil.type(typed)[0].endswith("is also a command. Is it your spelling?")
    pupil.type("yes")
    assert (pupil.outcomes, pupil.session.ended, pupil.saved_settings()) == (["lost"], False, {})


def test_and_it_is_the_command_if_the_pupil_says_so():
    pupil = Pupil.of_word("quite")
    pupil.type("quit", "no")
    assert (pupil.outcomes, pupil.session.ended) == ([], True)


@pytest.mark.parametrize(("word", "heard"), [("practise", "practice"), ("quite", "quit")])
def test_saying_the_word_itself_runs_no_command_and_is_not_printed(word, heard):
    assert Pupil.of_word(word).say(heard) == [
        "You: a whole word",
        "Host: Say its letters, and not the word itself.",
    ]


def test_typing_that_is_no_spelling_is_not_marked():
    pupil = Pupil.of_word("quiet")
    pupil.type("clue", "say it again", "hlep", "no", "what is this about", "qu1et", "bravo", "0")
    pupil.type("q u", "clear letters", "word", "yes")
    assert pupil.outcomes == []


def test_a_word_that_sounds_the_same_is_not_marked_unless_a_clue_told_them_apart():
    assert "not marked" in Pupil("flour").type("flower")[0]
    clued = Pupil("flour", list_of("flour", hints={"flour": "For baking"}))
    assert clued.spoken.endswith("Flour. For baking. Flour.")
    clued.type("flower")
    assert clued.outcomes == ["lost"]


def test_yes_is_listened_for_only_when_a_question_is_open():
    pupil = Pupil()
    pupil.spell("bec")
    assert "yes" not in pupil.session.expectation.commands
    pupil.wait()
    assert "yes" in pupil.session.expectation.commands


def test_an_accented_letter_can_be_typed_by_itself():
    pupil = Pupil("café")
    pupil.type("c", "a", "f", "é", "done")
    assert pupil.outcomes == ["won"]
