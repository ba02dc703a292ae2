"""Accept, confirm or ignore, and why: from the scores, the evidence and the care asked for."""

from dataclasses import replace

import pytest

from tests.support.scene import letter
from voicehang.hearing.decision.evidence import QUIET, Evidence
from voicehang.hearing.decision.features import addressee_features, reading_features
from voicehang.hearing.decision.models import fitted
from voicehang.hearing.decision.policy import decide
from voicehang.hearing.decision.scores import Scores
from voicehang.protocol.intents import Expectation, Intent, Judgement, command

B, D, OSCAR = (Intent("letter", name) for name in "bdo")
GO, YES, NO = command("go"), command("yes"), command("no")
TALK = Evidence(talk=5, seconds_since_talk=1.5)
NEAR_PLAYER = replace(TALK, above_talk_db=10, like_player=0.1, like_talk=-0.1)
TALKER = replace(TALK, above_talk_db=0, like_player=-0.1, like_talk=0.1)
FAR_TALKER = replace(TALKER, off_player_db=10, seconds_since_talk=0.5)


def judge(scores, evidence=QUIET, **facts):
    return decide(scores, Expectation(**facts), evidence).judgement


def action(probability, care, evidence=QUIET):
    return judge(Scores({GO: probability}), evidence, commands={"go": care}).action


def test_every_feature_has_a_fitted_weight_and_none_counts_in_favour():
    measured = Scores(), Expectation(), QUIET
    for model, features in zip(fitted(), (addressee_features, reading_features), strict=True):
        assert model.weights.keys() == features(*measured).keys()
        assert max(model.weights.values()) <= 0


@pytest.mark.parametrize(
    ("care", "sure", "doubtful", "over_echo"),
    [
        ("trust", "accept", "accept", "accept"),
        ("harmless", "accept", "confirm", "accept"),
        ("usual", "accept", "confirm", "confirm"),
        ("check", "confirm", "confirm", "confirm"),
        (None, "ignore", "ignore", "ignore"),
    ],
)
def test_the_care_that_is_asked_for_has_the_last_word(care, sure, doubtful, over_echo):
    assert [action(probability, care) for probability in (0.999, 0.5)] == [sure, doubtful]
    assert action(0.999, care, Evidence(over_echo=True)) == over_echo


@pytest.mark.parametrize(
    ("scores", "evidence", "expected", "reason"),
    [
        (letter("b"), QUIET, "accept", "clear"),
        (letter("b", 0.8), QUIET, "confirm", "like another guess or command"),
        (letter("b", loose=True), QUIET, "confirm", "loosely worded"),
        (letter("b", broken=0.9), QUIET, "confirm", "broken off"),
        (letter("o"), Evidence(may_be_exclaimed=True), "confirm", "perhaps an exclamation"),
        (letter("b"), Evidence(same_breath=B), "ignore", "the rest of a guess"),
        (letter("b", 0.5), Evidence(same_breath=D), "ignore", "the rest of a guess"),
        (letter("b"), Evidence(same_breath=D), "confirm", "a second guess in one breath"),
        (Scores(), QUIET, "ignore", "no words"),
    ],
)
def test_each_decision_has_its_reason(scores, evidence, expected, reason):
    judgement = judge(scores, evidence)
    assert (judgement.action, judgement.reason) == (expected, reason)


def test_amid_talk_the_players_nearer_voice_is_taken_and_a_talkers_is_not():
    said = letter("b", by_name=True, speech=True, one_syllable=True)
    assert judge(said, NEAR_PLAYER).action == "accept"
    assert judge(said, TALKER).action != "accept"
    assert judge(said, FAR_TALKER) == Judgement()
    assert judge(said, replace(FAR_TALKER, has_attention=True)).action == "accept"


@pytest.mark.parametrize("remarks", [1, 3, 10])
@pytest.mark.parametrize("gap", [0.5, 2, 10])
@pytest.mark.parametrize("like_talk", [-0.1, 0, 0.1])
def test_before_the_player_has_spoken_no_word_as_loud_as_the_talk_is_charged(
    remarks, gap, like_talk
):
    evidence = Evidence(talk=remarks, seconds_since_talk=gap, like_talk=like_talk)
    assert judge(letter("t", 0.9999, by_name=True), evidence).action != "accept"


@pytest.mark.parametrize(("like_talk", "expected"), [(-0.1, "accept"), (0.1, "confirm")])
def test_a_new_voice_well_above_the_talk_is_heard_though_questions_went_unanswered(
    like_talk, expected
):
    evidence = replace(TALK, above_talk_db=10, like_talk=like_talk, unanswered=5)
    assert judge(letter("b", by_name=True), evidence).action == expected


def test_a_helper_can_answer_for_the_player():
    helper = Evidence(like_player=-0.2, like_asker=-0.2, off_player_db=10)
    near_helper = replace(NEAR_PLAYER, like_player=-0.2, like_asker=-0.2, seconds_since_talk=4)
    for evidence in (helper, near_helper):
        assert judge(Scores({YES: 0.999}), evidence, commands={"yes": "usual"}).action == "accept"


@pytest.mark.parametrize("care", ["trust", "usual", "check"])
def test_a_scrap_of_echo_is_neither_asked_about_nor_charged(care):
    assert judge(letter("b"), Evidence(over_echo=True, faint=True), letters=care) == Judgement()


def test_after_a_guess_a_command_or_a_correction_is_accepted():
    after = Evidence(same_breath=B)
    assert action(0.999, "usual", after) == "accept"
    judgement = judge(Scores({Intent("letter", "d", replaces="last"): 0.999}), after)
    assert (judgement.action, judgement.intent.replaces) == ("accept", "last")


@pytest.mark.parametrize(("care", "expected"), [("usual", "accept"), ("check", "confirm")])
def test_an_answer_said_again_counts_unless_it_must_be_checked(care, expected):
    judgement = judge(Scores({YES: 0.5}), Evidence(said_again=True), commands={"yes": care})
    assert (judgement.action, judgement.is_clear) == (expected, False)


def test_an_answer_said_again_does_not_count_if_it_may_be_another_persons():
    evidence = replace(TALKER, said_again=True, overtaken=True, like_asker=-0.1)
    assert judge(Scores({YES: 0.999}), evidence, commands={"yes": "usual"}).action == "confirm"


def test_in_a_quiet_room_a_short_word_is_asked_about_however_unlike_a_letter():
    word = Scores({B: 1e-5, D: 1e-6}, speech=True, one_syllable=True)
    assert (judge(word).intent, judge(word).action) == (B, "confirm")
    assert judge(word, TALKER).action == "ignore"


def test_a_scrap_of_a_crowds_noise_draws_no_question_but_a_letter_in_it_does():
    hubbub = Evidence(above_room_db=8)
    scrap = Scores({B: 1e-5, D: 1e-6}, speech=True, one_syllable=True)
    assert judge(scrap, hubbub).action == "ignore"
    assert judge(scrap, replace(hubbub, has_attention=True)).action == "confirm"
    assert judge(Scores({B: 0.5, D: 0.3}), hubbub).action == "confirm"


def test_a_longer_word_that_is_like_nothing_gets_the_tone_and_no_question():
    judgement = judge(Scores({B: 1e-3, D: 1e-6}, speech=True))
    assert (judgement.action, judgement.attempt) == ("ignore", True)


@pytest.mark.parametrize(("seconds", "expected"), [(3, "confirm"), (15, "accept")])
def test_once_the_talk_has_stopped_a_yes_need_not_sound_like_the_asker(seconds, expected):
    evidence = Evidence(talk=1, seconds_since_talk=seconds, like_asker=-0.02, has_waited=True)
    question = {"commands": {"yes": "usual"}, "wanted": "answer", "asked_about": B}
    assert judge(Scores({YES: 0.999}), evidence, **question).action == expected


def test_no_is_an_answer_only_where_it_is_taken_and_never_becomes_o():
    scores = Scores({NO: 0.995, OSCAR: 0.005}, speech=True, one_syllable=True)
    assert judge(scores, commands={"no": "usual"}).intent == NO
    assert judge(scores) == Judgement(attempt=True)


def test_a_solution_is_asked_about_however_doubtful_its_spelling():
    flower = Intent("word", "flower")
    judgement = judge(Scores({flower: 1.0}, spelling=0.2))
    assert (judgement.intent, judgement.action) == (flower, "confirm")
    assert judgement.confidence == pytest.approx(0.2, abs=0.01)


def test_words_that_are_not_understood_get_the_tone_if_they_may_be_the_players():
    words = Scores(speech=True)
    assert (
        judge(words)
        == judge(words, NEAR_PLAYER)
        == judge(Scores(unclear=1.0))
        == Judgement(attempt=True)
    )
    for evidence in (FAR_TALKER, Evidence(same_breath=B), Evidence(over_echo=True)):
        assert judge(words, evidence) == Judgement()


def test_a_sleeping_game_asks_nothing_and_is_not_woken_by_a_word_that_sounds_alike():
    asleep = {"wanted": "wake", "commands": {"go": "trust"}}
    assert judge(Scores({GO: 0.6}), **asleep).action == "accept"
    assert judge(Scores({GO: 0.99}, contradicted=1.0), **asleep) == Judgement()
    assert judge(Scores(speech=True), **asleep) == Judgement()


def test_a_letter_carries_what_else_it_may_be():
    [cell] = judge(Scores({B: 0.6, D: 0.3, OSCAR: 0.1})).intent.cells
    assert cell.character == "b"
    assert sum(cell.options.values()) == pytest.approx(1)
    assert cell.options["d"] == pytest.approx(3 * cell.options["o"])


@pytest.mark.parametrize(
    ("rival", "care", "meant"), [("quit", "check", "r"), ("done", "trust", "done")]
)
def test_within_a_spelling_an_unexpected_command_does_not_steal_a_letter(rival, care, meant):
    scores = Scores({command(rival): 0.6, Intent("letter", "r"): 0.3})
    assert judge(scores, dictation="letters", commands={rival: care}).intent.value == meant
    assert judge(scores, commands={rival: care}).intent.value == rival
