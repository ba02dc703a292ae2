"""Whole games in Spanish, and changing between languages."""

import json
import os

import pytest

from scripts.data import spanish_sounds
from tests.support.conversation import Conversation
from tests.support.game import play, run
from voicehang.devices.tts import pronounce
from voicehang.dialogue.input import scan_menu
from voicehang.dialogue.opening import hand_over
from voicehang.hearing.recognisers import loading
from voicehang.language.loading import load_language, system_language
from voicehang.protocol.effects import ChangePlayer
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Letter
from voicehang.protocol.words import WordList
from voicehang.storage.profile import Profile
from voicehang.system import resources
from voicehang.word_lists.builtin import load_builtin, load_stock
from voicehang.word_lists.loading import load_list
from voicehang.word_lists.soundalikes import load_soundalikes

SPANISH = load_language("es")


def spanish(word="", words=("niño", "nido", "caña", "cana"), **options):
    return Conversation(word, words, language="es", **options)


def test_n_does_not_reveal_the_letter_after_it_in_spanish():
    game = spanish("piñata")
    assert "No hay N" in game.type("n")[0]
    assert game.type("ñ")[1].endswith("_ _ ñ _ _ _")
    assert "No puede ser" in game.type("resolver pinata")[0]
    assert "¡Ganaste!" in game.type("resolver piñata")[0]


def test_english_folds_it_as_ever():
    assert Conversation("piñata").type("n")[1].endswith("_ _ ñ _ _ _")
    assert "You won" in Conversation("piñata").type("solve pinata")[0]


def test_other_accents_fold():
    game = spanish("pingüino")
    assert game.type("ú")[1].endswith("_ _ _ _ ü _ _ _")


@pytest.mark.parametrize("mode", ["original", "sly", "ruthless"])
def test_evil_play_keeps_the_two_letters_apart(mode):
    words = load_builtin("common", "es")
    game = spanish(words=words, mode=mode, evil_length=4, practice=True)
    game.type(*"nñ", *SPANISH.commonest_first.replace("n", "").replace("ñ", "")[:3])
    for word in game.round.pool:
        for letter in "nñ":
            assert [c == letter for c in word] == [c == letter for c in game.round.pattern]


def test_a_saved_round_keeps_them_apart():
    game = spanish("niño")
    game.type("ñ")
    later = game.relaunched(language="es")
    assert later.type("sí", "n")[-1].endswith("n _ ñ _")


def test_a_spelling_with_n_is_wrong():
    game = spanish("niño", dealing={"game": "spelling"}, practice=True)
    assert "pusiste N en lugar de Ñ" in " ".join(game.type("nino"))
    assert "Bien." in game.type("niño")[0]


def test_swap_asks_for_each_and_finds_the_word():
    stock = load_stock("es")
    game = spanish(dealing={"game": "swap"}, lists={"stock": stock})
    game.type("7")
    while question := game.session.game_question:
        places = [str(n) for n, c in enumerate("montaña", 1) if c == question.letter]
        assert question.letter
        game.type(" y ".join(places) or "no")
    assert game.results()[0].word == "montaña"


def test_a_secret_that_is_spelled_gets_its_accent():
    game = spanish(dealing={"game": "duel"}, lists={"stock": load_stock("es")})
    game.type(*"camion", "listo")
    assert game.type("o")[1].endswith("_ _ _ _ ó _")


def test_be_asks_which_and_charges_nothing_meanwhile():
    game = spanish("vaca")
    assert game.type("be") == ["Host: Oí B, Bravo. ¿O es V, Víctor?"]
    assert game.type("la corta")[0] == "Host: V, sí."
    assert game.round.misses == 0


def test_scanning_offers_all_letters_commonest_first():
    groups = scan_menu.menu(spanish("niño", scan=True).session)[:-1]
    letters = [choice.intent.value for group in groups for choice in group.inside]
    assert (letters[0], sorted(letters)) == ("a", sorted(SPANISH.alphabet))


def test_a_voice_is_given_names_that_it_cannot_mistake():
    speech = tuple(map(Letter, "iyñó"))
    assert pronounce.engine_text(speech, "espeak", SPANISH) == "I i griega eñe oh con tilde"


def test_the_english_recogniser_does_not_stand_in():
    assert loading.load_built_in(SPANISH) is None


def test_the_lists_are_spanish():
    for name in resources.list_names("es"):
        words = load_list(SPANISH.list_names[name], SPANISH).words
        assert (words.name, len(words.words) >= 40) == (name, True)
    categories = set(load_builtin("everyday", "es").categories.values())
    for theme in (resources.WORDLISTS / "es").glob("themes/*"):
        assert set(theme.read_text(encoding="utf-8").splitlines()) <= categories
    built = (resources.WORDLISTS / "es/soundalikes.txt").read_text(encoding="utf-8")
    assert built.splitlines() == spanish_sounds.lines()
    assert "hola" in load_soundalikes("es")["ola"]


def test_a_teachers_list(tmp_path):
    text = "Ortografía de 3.º\nNombre: ____\n\nSemana 1\n1. año\n2. Camión\n\nSemana 2\n1. piña\n"
    (path := tmp_path / "lista.txt").write_text(text, encoding="cp1252")
    groups = load_list(str(path), SPANISH).words.groups
    assert groups == {"Semana 1": ("año", "camión"), "Semana 2": ("piña",)}
    path.write_text("Palabra;Definición\nniño;Persona pequeña\nnido;Casa de un ave\n", "utf-8")
    assert load_list(str(path), SPANISH).words.hints["niño"] == "Persona pequeña"


@pytest.mark.slow
def test_the_option_is_for_one_run_and_the_command_is_saved():
    assert "Host: 6 vidas." in play("--language", "es", "--word", "sol")
    assert "Host: 6 chances." in play("--word", "sun")
    assert "Host: Jugamos en español." in play(typed="espanol")
    assert "Host: 6 vidas." in play("--word", "sol")
    assert "Host: 6 chances." in play("--language", "en", "--word", "sun")
    assert "Host: Playing in English." in play(typed="English")
    assert "Host: 6 chances." in play("--word", "sun")


@pytest.mark.slow
def test_each_language_has_its_own_results_and_list_but_shares_the_rest(home):
    typed = "solve sun\nlist space\nfaster\nespañol\nlista ropa\nme rindo\nEnglish\n"
    play("--word", "sun", typed=typed)
    english, own = Profile(None, print), Profile(None, print, SPANISH)
    assert [result.word for _, result in english.results.saved()] == ["sun"]
    assert [result.word_list for _, result in own.results.saved()] == ["clothes"]
    settings = english.settings.load(), own.settings.load()
    assert [(s.word_list, s.rate) for s in settings] == [("space", 200), ("clothes", 200)]
    assert "Abandonada" in run("results", "--language", "es").stdout
    assert "add --language es" in run("results", "--language", "en").stderr
    assert "In Español:" in run("results", "--all", "--language", "en").stdout
    tables = [run("results", "--csv", "--language", code).stdout for code in ("en", "es")]
    assert len({table.lstrip("\ufeff").splitlines()[0] for table in tables}) == 1
    assert (home / "profiles/default/es/results.jsonl").exists()


@pytest.mark.slow
def test_a_list_that_was_given_as_an_option_follows_the_language_if_it_can():
    assert "Lista cotidiana" in " ".join(play("--words", "space", typed="español\najustes"))
    assert "List animals" in " ".join(play("--words", "animales", typed="English\nsettings"))


def test_words_takes_the_language():
    done = run("words", "--json", "--language", "es", "everyday")
    assert "araña" in [entry["word"] for entry in json.loads(done.stdout)["words"]]


@pytest.mark.skipif(os.name == "nt", reason="Windows is asked for its language")
def test_piped_play_on_a_spanish_system_is_english(monkeypatch):
    monkeypatch.setenv("LC_MESSAGES", "es_MX.UTF-8")
    assert system_language() is SPANISH
    assert "español" not in " ".join(play("--word", "sun", typed="s"))


@pytest.mark.skipif(os.name == "nt", reason="Windows is asked for its language")
def test_a_new_player_on_a_spanish_system_is_asked_once(monkeypatch):
    monkeypatch.setenv("LC_MESSAGES", "es_MX.UTF-8")
    with open(os.devnull) as nothing:  # noqa: PTH123
        runs = [run("--keyboard", "--silent", typed=None, stdin=nothing) for _ in range(2)]
    assert ["¿Quieres jugar en español?" in done.stdout for done in runs] == [True, False]


@pytest.mark.parametrize(
    ("reply", "changes"), [("sí", True), ("s", True), ("yes", True), ("no", False), ("e", False)]
)
def test_answers_to_the_offer(reply, changes):
    game = Conversation("sun", player={"offered_language": SPANISH})
    game.type(reply)
    assert [effect.language for effect in game.all_of(ChangePlayer)] == ["es"] * changes
    assert len(game.session.prompts) == 1


def test_a_spoken_yes_that_is_heard_as_c_costs_nothing():
    game = Conversation("sun", player={"offered_language": SPANISH})
    game.hear(Intent("letter", "c"))
    assert game.round.misses == 0


@pytest.mark.parametrize("answered", [True, False])
def test_a_spoken_change_is_put_back_unless_the_player_is_heard(answered):
    before, game = Conversation("sun"), spanish(words=WordList("una", ("sol",)))
    before.say("español")
    game._take(hand_over(before.session, game.session, []))
    assert "language" not in game.saved_settings()
    game.say("sí") if answered else game.wait()
    assert game.saved_settings().get("language") == ("es" if answered else None)
    assert [effect.language for effect in game.all_of(ChangePlayer)] == ([] if answered else ["en"])
