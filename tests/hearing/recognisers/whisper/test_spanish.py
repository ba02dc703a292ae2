"""What the recogniser decides in Spanish from given scores."""

import pytest

from scripts.rig.clockless import ClocklessGame
from scripts.rig.voices import spoken
from tests.support.espeak import needs_espeak
from tests.support.recognition import judge
from tests.support.stand_in_models import KnownClips, StandInModels
from voicehang.hearing.recognisers.whisper.models import TALK
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Intent, command

SPANISH = load_language("es")


@pytest.fixture(scope="module")
def models():
    return StandInModels(SPANISH)


def hear(models, sound, **facts):
    return judge(models.recogniser, sound, alphabet=SPANISH.alphabet, **facts)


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
        ("B de Barcelona", "b"),
        ("uve doble", "w"),
        ("tango", "t"),
        ("la eme", "m"),
    ],
)
def test_letters_are_taken_as_either_region_says_them(models, text, letter):
    judgement = hear(models, models.sound(text))
    assert (judgement.intent, judgement.action) == (Intent("letter", letter), "accept")


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("¿Hay una eme?", Intent("letter", "m")),
        ("B de Barcelona.", Intent("letter", "b")),
        ("Dame una pista.", command("hint")),
        ("Por favor, una pista.", command("hint")),
    ],
)
def test_a_sentence_that_the_spotter_calls_talk_is_acted_on(models, text, intent):
    judgement = hear(models, models.sound(text, spotted={TALK: 1.0}, alone={"m": 1.0}))
    assert (judgement.intent, judgement.action) == (intent, "accept")


@pytest.mark.parametrize("text", ["be", "ve"])
def test_a_name_that_two_letters_share_offers_both(models, text):
    judgement = hear(models, models.sound(text))
    assert (judgement.action, {judgement.intent.value, judgement.rival}) == ("confirm", {"b", "v"})


@needs_espeak
def test_e_is_asked_about_because_it_is_also_a_hesitation():
    clips = KnownClips(SPANISH)
    game = ClocklessGame("perro", code="es", recogniser=clips)
    game.speak(clips.told("E", spoken("e", "es+m3")))
    game.pause(2)
    assert game.understood() == ["E"]
    assert game.session.expectation.wanted == "answer"
    assert not game.session.game.board.hits


@pytest.mark.parametrize(
    ("text", "wanted", "name"),
    [("ayuda", "guess", "help"), ("sí", "answer", "yes"), ("no", "answer", "no")],
)
def test_commands_and_answers_are_acted_on(models, text, wanted, name):
    judgement = hear(models, models.sound(text), wanted=wanted)
    assert (judgement.intent, judgement.action) == (command(name), "accept")


@pytest.mark.parametrize("word", ["planeta", "ventana"])
def test_an_answer_is_asked_about(models, word):
    sound = models.sound(f"Creo que es {word}.", spotted={TALK: 1.0})
    judgement = hear(models, sound, words=("planeta", "ventana"), pattern="_______")
    assert (judgement.intent, judgement.action) == (Intent("word", word), "confirm")


@pytest.mark.parametrize(
    "text", ["¿Hay leche en casa?", "La cena está lista.", "Gracias", "Mañana"]
)
def test_household_talk_is_no_guess(models, text):
    assert hear(models, models.sound(text, spotted={TALK: 1.0})).action == "ignore"
