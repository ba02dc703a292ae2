"""The question that offers two letters, and what is learned from answers."""

import pytest

from tests.support.conversation import Conversation
from voicehang.hearing.decision.policy import decide
from voicehang.hearing.decision.scores import Scores
from voicehang.protocol import effects, events
from voicehang.protocol.intents import Intent
from voicehang.protocol.voice_memory import Exemplar

EVERY_LETTER = ["abcdefghijklm", "nopqrstuvwxyz"]  # so that the round favours none
SOUND = Exemplar("", "weights", b"\1\2")


@pytest.fixture
def talk():
    return Conversation("sky", EVERY_LETTER, classic_lives=20)


def name(talk, by_name=True, **chances):
    scores = Scores(
        {Intent("letter", c): p for c, p in chances.items()}, by_name=by_name, exemplar=SOUND
    )
    expectation = talk.session.expectation
    return talk.send(events.Heard(expectation.turn, decide(scores, expectation).judgement))[1:]


def test_two_letters_in_doubt_are_both_offered_the_likelier_first(talk):
    assert name(talk, b=0.35, p=0.6, d=0.05) == ["Host: Heard P, Papa. Or B, Bravo?"]
    assert name(talk, t=0.8, d=0.05) == ["Host: Heard T, Tango. Right?"]


@pytest.mark.parametrize(
    ("answer", "tried", "meant"),
    [("yes", {"b"}, "b"), ("bravo", {"b"}, "b"), ("papa", {"p"}, "p"), ("no", set(), "refused")],
)
def test_one_answer_settles_it_and_is_counted(talk, answer, tried, meant):
    name(talk, b=0.6, p=0.4)
    talk.say(answer)
    assert set(talk.round.tried) == tried
    assert talk.saved_settings()["verdicts"] == {"b": {meant: 1}}


def times_asked(talk, confidence, rounds=12):
    """Say B rightly in round after round. Return whether each time was asked about."""
    asked = []
    for _ in range(rounds):
        asked.append("Heard" in name(talk, b=confidence, p=1 - confidence)[0])
        if asked[-1]:
            talk.say("yes")
        talk.type("new game")
    return asked


def test_a_letter_that_proves_right_is_asked_about_less(talk):
    assert times_asked(talk, 0.9) == [True] * 4 + [False] * 8


def test_a_more_doubtful_letter_takes_longer(talk):
    asked = times_asked(talk, 0.8)
    assert all(asked[:6])
    assert not asked[-1]


def test_a_toss_up_is_asked_about_however_often_it_proved_right(talk):
    assert all(times_asked(talk, 0.55))


@pytest.mark.parametrize("objection", [["undo", "victor"], ["no, I said victor"]])
def test_a_mix_up_is_offered_next_time_however_sure_it_sounds(talk, objection):
    assert "No B" in name(talk, b=0.999)[0]
    talk.say(*objection)
    talk.type("new game")
    assert name(talk, b=0.999) == ["Host: Heard B, Bravo. Or V, Victor?"]
    assert "Heard" not in name(talk, by_name=False, b=0.999)[0]


def test_moving_on_teaches_nothing(talk):
    name(talk, b=0.999)
    talk.say("delta", "undo")
    name(talk, t=0.6)
    talk.say("sierra")
    assert "verdicts" not in talk.saved_settings()


def test_forgetting_the_voice_forgets_the_counts(talk):
    name(talk, b=0.6)
    talk.say("no")
    talk.type("forget my voice")
    assert talk.saved_settings()["verdicts"] == {}


def learned(talk):
    stored = [effect.exemplar for effect in talk.all_of(effects.RememberVoice)]
    assert set(stored) == set(talk.session.expectation.voice_memory)
    return [exemplar.letter for exemplar in stored]


@pytest.mark.parametrize("answer", [Conversation.say, Conversation.type])
@pytest.mark.parametrize(
    ("confidence", "then", "letters"),
    [
        (0.6, ["yes"], ["b"]),
        (0.6, ["papa"], ["p"]),
        (0.6, ["no", "delta"], ["d"]),
        (0.6, ["no"], []),
        (0.6, ["no", "romeo"], []),
        (0.999, [], []),
        (0.999, ["romeo"], ["b"]),
        (0.999, ["undo", "victor"], ["v"]),
        (0.999, ["undo", "romeo"], []),
    ],
)
def test_a_letter_is_learned_once_it_is_confirmed_corrected_or_left_to_stand(
    talk, answer, confidence, then, letters
):
    name(talk, b=confidence, p=1 - confidence)
    answer(talk, *then)
    assert learned(talk) == letters


def test_a_correction_teaches_the_letter_that_was_meant(talk):
    name(talk, b=0.999)
    talk.say("no, I said victor")
    assert learned(talk) == ["v"]


@pytest.mark.parametrize(("then", "letters"), [(["not C, bravo"], ["e"]), (["undo", "bravo"], [])])
def test_a_pupils_own_slip_in_a_spelling_does_not_teach_a_wrong_letter(then, letters):
    talk = Conversation("bed", dealing={"game": "spelling"})
    talk.type("c")
    name(talk, e=0.999)
    talk.say(*then)
    assert learned(talk) == letters


def test_a_doubtful_letter_that_was_taken_unasked_is_not_learned():
    talk = Conversation("sky", EVERY_LETTER, classic_lives=20, confirm="never")
    assert "No B" in name(talk, b=0.6, p=0.4)[0]
    talk.say("romeo")
    assert learned(talk) == []


def test_forgetting_the_voice_forgets_what_was_learned_and_the_letter_being_watched(talk):
    name(talk, b=0.999)
    name(talk, d=0.999)
    assert learned(talk) == ["b"]
    talk.type("forget my voice", "r")
    assert talk.session.expectation.voice_memory == ()
    assert talk.all_of(effects.ForgetVoice | effects.RememberVoice)[-1] == effects.ForgetVoice()


def test_a_letter_that_stays_hard_has_its_word_suggested_once(talk):
    suggested = []
    for _ in range(6):
        name(talk, r=0.6, i=0.4)
        suggested.append("Host: For R, try Romeo." in talk.say("yes"))
        talk.type("new game")
    assert suggested == [False, False, True, False, False, False]


def test_a_clear_letter_is_not_called_hard_for_being_always_confirmed():
    talk = Conversation("sky", EVERY_LETTER, classic_lives=20, confirm="always")
    for _ in range(4):
        name(talk, r=0.999)
        talk.type("yes", "new game")
    assert not [line for line in talk.transcript if "try Romeo" in line]
