"""The spelling game, by voice, keys, switch and screen reader."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.conversation import ENGLISH, Conversation
from voicehang.dialogue.input.scan_menu import menu
from voicehang.games.registry import load_round
from voicehang.games.scoring import assess
from voicehang.protocol import effects, events
from voicehang.protocol.intents import Intent, command
from voicehang.protocol.lines import written
from voicehang.protocol.words import WordList
from voicehang.rules.spelling_diff import edits

WEEK = WordList(
    "week",
    ("february", "because", "flour", "happy"),
    {"february": "The second month", "happy": "Not unhappy"},
    capitals={"february": "February"},
    sentences={"february": "It snows in February."},
)
NO_SPEAKER = events.Notice("speaker", None, working=False)


def spelling(word="because", words=WEEK, **options):
    return Conversation(word, words, dealing={"game": "spelling"}, **options)


def dictate(game, *texts):
    runs = (ENGLISH.sentences.dictated(text, "letters") for text in texts)
    return [line for run in runs for line in game.hear(run)]


def spoken(game):
    said = (e for e in game.recent if isinstance(e, effects.Speak) or getattr(e, "aloud", False))
    return " ".join(written(effect.line.speech) for effect in said)


@pytest.mark.parametrize("options", [{}, {"screen_reader": True}, {"window": True}])
@pytest.mark.parametrize("word", ["february", "happy", "because"])
@pytest.mark.parametrize("speaker", [True, False])
def test_the_word_is_never_printed_or_shown_before_it_is_marked(word, options, speaker):
    game = spelling(word, **options)
    if not speaker:
        game.send(NO_SPEAKER)
    for asked in ("word", "meaning", "sentence", *["hint"] * 4, "x", "braille", "spell", "repeat"):
        assert game.type(asked)
        assert word not in repr(game.view).lower()
    game.say(f"is it {word}")
    braille = [effect.text for effect in game.all_of(effects.Braille)]
    assert word not in " ".join(game.transcript + braille).lower()
    assert (game.results(), game.session.expectation.words) == ([], ())


def test_the_word_and_its_sentence_are_spoken_whole():
    game = spelling("february")
    assert "Your word is: February." in spoken(game)
    assert game.say("use it in a sentence")[1] == "Assistant: Hint: It snows in blank."
    assert "It snows in February." in spoken(game)
    assert game.say("what does it mean")[1] == "Assistant: Hint: The second month."
    assert game.type("February")[:2] == [
        "Host: That is right. You won!",
        "Assistant: The word was February. Capital F, E, B, R, U, A, R, Y.",
    ]
    assert not assess(game.results()[0]).needs_work


def test_beside_a_screen_reader_the_games_voice_says_only_the_word_and_waits_its_turn():
    game = spelling(screen_reader=True, scan=True)
    assert spoken(game) == ""
    game.wait()
    assert spoken(game) == "Your word is: because."
    assert game.wait()[0].startswith("Host: E, ")  # only now does the scan begin
    game.type("repeat")
    game.wait()
    assert spoken(game) == "Your word is: because."


def test_with_no_speaker_the_word_is_described_at_no_cost():
    assert spelling("happy").send(NO_SPEAKER)[:2] == [
        "Assistant: Hint: Not blank.",
        "Assistant: 5 letters. h _ _ _ _",
    ]
    game = spelling()
    assert game.send(NO_SPEAKER)[0] == "Assistant: 7 letters. b _ c _ u _ e"
    game.type("because")
    assert not assess(game.results()[0]).needs_work


def test_a_spoken_spelling_is_marked_only_after_it_is_read_back_and_agreed():
    game = spelling()
    assert game.say("b") == ["You: B", "Host: B, Bravo."]
    assert game.say("say that again")[1:] == ["Assistant: Listen to the word.", "Host: So far: B."]
    game.say("e", "z", "no, I said C", doubtful=True)
    check = "Host: Heard B, E, C, A, U, F, E. Is that your spelling?"
    assert dictate(game, "A, U, F, E") == ["You: A, U, F, E", check]
    assert dictate(game, "done")[-1] == check
    assert game.say("not F, S")[-1] == "Host: So far: B, E, C, A, U, S, E."
    assert dictate(game, "done")[-1] == check.replace("F", "S")
    assert game.results() == []
    assert "You won" in game.say("yes")[1]


def test_letters_can_be_taken_back_or_refused_and_none_is_dropped_as_stale():
    game = spelling("happy")
    turn = game.session.expectation.turn
    dictate(game, "H, A, double B")
    assert game.say("undo")[1:] == ["Host: B taken back.", "Host: So far: H, A, B."]
    dictate(game, "done")
    assert "Not marked" in game.say("no")[1]
    dictate(game, "H, A", "double P, Y")
    assert game.session.expectation.turn == turn
    game.say("yes")
    assert [(r.outcome, r.guesses) for r in game.results()] == [("won", ("happy",))]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("becuase", ["At letter 4, the order is A, U, not U, A."]),
        ("becase", ["At letter 5, you left out U."]),
        ("beccause", ["After letter 3, you added C."]),
        ("bekauze", ["At letter 3, you had K in", "At letter 6, you had Z in place of S."]),
        ("bexxxx", ["The first 2 letters were right"]),
    ],
)
def test_the_pupil_hears_where_it_went_wrong(typed, told):
    game = spelling()
    verdict, *lines = game.type(typed)
    assert "You lost" in verdict
    assert all(each in line for each, line in zip([*told, "The word was"], lines, strict=False))
    [result] = game.results()
    assert (result.game, result.guesses, assess(result).needs_work) == ("spelling", (typed,), True)


@given(st.text("abc", max_size=7), st.text("abc", min_size=1, max_size=7))
def test_mending_each_slip_gives_the_word(spelled, word):
    broken = word
    for slip in reversed(edits(spelled, word)):
        assert word[slip.place :].startswith(slip.right)
        broken = broken[: slip.place] + slip.given + broken[slip.place + len(slip.right) :]
    assert broken == spelled


@pytest.mark.parametrize("word", ["help", "done", "quit", "tea", "hotel", "no", "don't", "café"])
def test_a_typed_word_may_be_a_command_or_a_letters_name(word):
    assert "You won" in spelling(word).type(word)[0]


def test_typing_that_is_no_spelling_is_not_marked():
    game = spelling("quiet")
    game.type("clue", "say it again", "hlep", "no", "what is this about", "qu1et", "bravo", "0")
    game.type("q u i e t", "clear letters", "word")
    assert game.results() == []
    assert "You lost" in game.type("queit")[0]


def test_a_word_that_sounds_the_same_is_not_marked_unless_a_clue_told_them_apart():
    game = spelling("flour")
    assert "not marked" in game.type("flower")[0]
    clued = spelling("flour", WordList("week", ("flour",), {"flour": "For baking"}))
    assert "Assistant: Hint: For baking." in clued.opening
    assert "You lost" in clued.type("flower")[0]


def test_practice_goes_on_until_it_is_right_and_the_word_still_needs_work():
    game = spelling(practice=True)
    assert game.type("becose")[0] == "Host: Not quite. Try again."
    game.type("because")
    assert [(r.outcome, r.misses, assess(r).needs_work) for r in game.results()] == [
        ("won", 1, True)
    ]


def test_one_switch_spells_a_word():
    game = spelling("be", scan=True)
    for intent in (*(Intent("letter", c) for c in "bx"), command("undo"), Intent("letter", "e")):
        choose(game, intent)
    choose(game, command("done"))
    assert game.transcript[-1] == "Host: Heard B, E. Is that your spelling?"
    choose(game, command("yes"))
    assert game.results()[0].outcome == "won"


def leads_to(choice, intent):
    return choice.intent == intent or any(leads_to(inner, intent) for inner in choice.inside)


def choose(game, intent):
    choices = menu(game.session)
    game.wait()
    while choices:
        place = next(n for n, choice in enumerate(choices) if leads_to(choice, intent))
        for _ in range(place):
            game.wait()
        game.switch()
        choices = choices[place].inside
    game.switch()


def test_an_unfinished_spelling_is_resumed_with_its_word_and_letters():
    game = spelling("february")
    game.type("f e b")
    resumed = game.relaunched()
    assert resumed.opening[-1] == "Host: Go on with your unfinished spelling?"
    assert "Host: So far: F, E, B." in resumed.type("y")
    assert "Your word is: February." in spoken(resumed)
    assert "You won" in resumed.type("r u a r y", "y")[1]
    saved = game.all_of(effects.SaveRound)[-1].data
    for damage in ({"written": "r2d2"}, {"letters": "1"}, {"helps": ["x"]}, {"given_up": True}):
        assert load_round(saved | damage, ENGLISH) is None


def test_spelling_goes_through_the_list_apart_from_hangman():
    game = Conversation(words=["cat", "dog"])
    game.type("give up", "spelling", "give up", "y")
    assert game.type("words left")[0] == "Host: List test: 1 of 2 words done, 0 right, 1 to go."
    assert "end of the list test: 1 of 2" in " ".join(game.type(game.session.game.used_word))


def test_yes_is_listened_for_only_after_the_letters_are_read_back():
    game = Conversation("cat", dealing={"game": "spelling"})
    game.type("c", "a", "t")
    assert "yes" not in game.session.expectation.commands
    game.type("done")
    assert "yes" in game.session.expectation.commands
