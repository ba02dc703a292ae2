"""Accept, confirm or ignore: from the scores, the circumstances and the care that is asked for."""

import pytest

from voicehang.hearing.decision.policy import CALM, Circumstances, Scores, decide
from voicehang.protocol.intents import Expectation, Intent, Judgement, command

B, D, OSCAR = (Intent("letter", letter) for letter in "bdo")
GO, NO = command("go"), command("no")
DISTURBED = [
    Circumstances(over_echo=True),
    Circumstances(speaker="probably"),
    Circumstances(speaker="perhaps"),
]


def action(probability, care, around=CALM):
    return decide(Scores({GO: probability}), Expectation(commands={"go": care}), around).action


@pytest.mark.parametrize(
    ("care", "sure", "doubtful", "disturbed"),
    [
        ("trust", "accept", "accept", "accept"),
        ("harmless", "accept", "confirm", "accept"),
        ("usual", "accept", "confirm", "confirm"),
        ("check", "confirm", "confirm", "confirm"),
        (None, "ignore", "ignore", "ignore"),
    ],
)
def test_the_care_that_is_asked_for_has_the_last_word(care, sure, doubtful, disturbed):
    assert [action(probability, care) for probability in (0.9, 0.3, 0.29)] == [
        sure,
        doubtful,
        "ignore",
    ]
    assert {action(0.99, care, around) for around in DISTURBED} == {disturbed}


def test_what_is_trusted_is_not_asked_about_even_when_doubtful_over_an_echo():
    assert action(0.4, "trust", Circumstances(over_echo=True)) == "accept"


@pytest.mark.parametrize(
    ("probability", "around"),
    [
        (0.99, Circumstances(after_guess=B)),
        (0.5, Circumstances(after_guess=D)),
        (0.5, Circumstances(speaker="perhaps")),
        (0.99, Circumstances(speaker="other")),
        (0.99, Circumstances(over_echo=True, faint=True)),
    ],
)
@pytest.mark.parametrize("care", ["trust", "usual", "check"])
def test_stray_speech_is_neither_asked_about_nor_charged(probability, around, care):
    assert decide(Scores({B: probability}), Expectation(letters=care), around) == Judgement()


def test_after_a_guess_a_command_is_accepted_but_another_letter_is_asked_about():
    around = Circumstances(after_guess=B)
    assert action(0.99, "usual", around) == "accept"
    assert decide(Scores({D: 0.99}), Expectation(), around).action == "confirm"


@pytest.mark.parametrize(("care", "expected"), [("usual", "accept"), ("check", "confirm")])
def test_an_answer_said_again_counts_unless_it_must_be_checked(care, expected):
    assert action(0.5, care, Circumstances(last_answer=GO)) == expected


def test_a_suspect_hearing_is_never_sure_enough():
    scores = Scores({B: 0.99}), Scores({B: 0.8}), Scores({B: 1.0}, suspect=True)
    assert [decide(s, Expectation()).action for s in scores] == ["accept", "confirm", "confirm"]


def test_no_is_an_answer_only_where_it_is_taken_and_never_becomes_o():
    scores = Scores({NO: 0.95, OSCAR: 0.05})
    assert decide(scores, Expectation(commands={"no": "usual"})).intent == NO
    assert decide(scores, Expectation()) == Judgement(attempt=True)


def test_a_solution_is_asked_about_however_doubtful_its_spelling():
    flower = Intent("word", "flower")
    judgement = decide(Scores({flower: 1.0}, spelling=0.2), Expectation())
    assert judgement == Judgement(flower, "confirm", 0.2)


def test_words_that_are_not_understood_are_an_attempt_if_they_may_be_the_players():
    words = Scores(speech=True)
    assert decide(words, Expectation()) == Judgement(attempt=True)
    assert decide(words, Expectation(wanted="wake")) == Judgement()
    assert decide(words, Expectation(), Circumstances("probably")) == Judgement(attempt=True)
    strays = Circumstances("perhaps"), Circumstances("other"), Circumstances(after_guess=B)
    for around in [*strays, Circumstances(over_echo=True)]:
        assert decide(words, Expectation(), around) == Judgement()


def test_an_answer_said_again_does_not_count_if_it_may_be_another_persons():
    assert action(0.99, "usual", Circumstances("probably", last_answer=GO)) == "confirm"


def test_a_correction_is_not_the_rest_of_the_guess_before_it():
    scores = Scores({Intent("letter", "d", replaces="last"): 0.99})
    judgement = decide(scores, Expectation(), Circumstances(after_guess=B))
    assert (judgement.action, judgement.intent.replaces) == ("accept", "last")


def test_a_sleeping_game_asks_nothing():
    asleep = Expectation(wanted="wake", commands={"go": "usual"})
    assert [decide(Scores({GO: c}), asleep).action for c in (0.99, 0.5)] == ["accept", "ignore"]


def test_unclear_speech_is_an_attempt_unless_the_game_is_asleep():
    assert decide(Scores({B: 0.1, D: 0.1}, unclear=0.5), Expectation()) == Judgement(attempt=True)
    assert decide(Scores(unclear=1.0), Expectation(wanted="wake")) == Judgement()


@pytest.mark.parametrize(
    ("rival", "care", "meant"), [("quit", "check", "r"), ("done", "trust", "done")]
)
def test_within_a_spelling_an_unexpected_command_does_not_steal_a_letter(rival, care, meant):
    scores = Scores({command(rival): 0.6, Intent("letter", "r"): 0.3})
    spelling = Expectation(dictation="letters", commands={rival: care})
    assert decide(scores, spelling).intent.value == meant
    assert decide(scores, Expectation(commands={rival: care})).intent.value == rival
