"""The real models, on synthetic Spanish. Whisper follows few of this voice's sentences."""

import pytest

from scripts.rig import rooms
from scripts.rig.clockless import ClocklessGame
from scripts.rig.expectations import expecting
from scripts.rig.voices import click, hum, spoken
from tests.support.espeak import needs_espeak
from voicehang.hearing.decision.policy import decide
from voicehang.hearing.recognisers.whisper.recogniser import WhisperRecogniser
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Intent, Judgement, command

pytestmark = [needs_espeak, pytest.mark.slow]

SPANISH = load_language("es")


@pytest.fixture(scope="module")
def hear(model):
    recogniser = WhisperRecogniser(model, SPANISH)

    def hear(sound, voice="es+m3", **facts):
        sound = spoken(sound, voice) if isinstance(sound, str) else sound
        expectation = expecting(alphabet=SPANISH.alphabet, **facts)
        return decide(recogniser.score(rooms.joined(0.3, sound, 0.1), expectation), expectation)

    return hear


@pytest.mark.parametrize("voice", ["es+m3", "es-419+f2"])
@pytest.mark.parametrize(
    ("text", "letter"),
    [
        ("eñe", "ñ"),
        ("jota", "j"),
        ("zeta", "z"),
        ("ye", "y"),
        ("i griega", "y"),
        ("uve", "v"),
        ("ve corta", "v"),
        ("be larga", "b"),
        ("ve de vaca", "v"),
        ("uve doble", "w"),
        ("tango", "t"),
        ("la eme", "m"),
    ],
)
def test_letters_are_heard_as_either_region_says_them(hear, voice, text, letter):
    assert hear(text, voice).intent == Intent("letter", letter)


@pytest.mark.parametrize("text", ["be", "ve"])
def test_a_name_that_two_letters_share_offers_both(hear, text):
    judgement = hear(text)
    assert (judgement.action, {judgement.intent.value, judgement.rival}) == ("confirm", {"b", "v"})


def test_e_is_asked_about_because_it_is_also_a_hesitation():
    game = ClocklessGame("perro", code="es")
    game.speak(spoken("e", "es+m3"))
    game.pause(2)
    assert game.session.expectation.wanted == "answer"
    assert not game.session.game.board.hits


@pytest.mark.parametrize(
    ("text", "wanted", "name"),
    [
        ("ayuda", "guess", "help"),
        ("por favor, una pista", "guess", "hint"),
        ("sí", "answer", "yes"),
        ("no", "answer", "no"),
    ],
)
def test_commands_and_answers_are_acted_on(hear, text, wanted, name):
    judgement = hear(text, wanted=wanted)
    assert (judgement.intent, judgement.action) == (command(name), "accept")


def test_an_answer_is_asked_about(hear):
    judgement = hear("creo que es ventana", words=("planeta", "ventana"), pattern="_______")
    assert (judgement.intent, judgement.action) == (Intent("word", "ventana"), "confirm")


@pytest.mark.parametrize("text", ["¿hay leche en casa?", "la cena está lista", "gracias", "mañana"])
def test_household_talk_is_no_guess(hear, text):
    assert hear(text).action == "ignore"


@pytest.mark.parametrize("sound", [click(), hum(), rooms.pink_noise(12_000) / 9])
def test_noise_is_no_guess(hear, sound):
    assert hear(sound) == Judgement()
