"""Several players in one run, and several games at one computer."""

import re

import pytest

from tests.support.conversation import ENGLISH
from tests.support.terminal import KEYBOARD_GAME, Running
from voicehang.app.lists import editing
from voicehang.app.lists.library import Library
from voicehang.language.group_numbers import numbered_groups
from voicehang.protocol import events
from voicehang.protocol.intents import command
from voicehang.storage import names
from voicehang.storage.profile import Profile


@pytest.fixture
def week(tmp_path):
    file = tmp_path / "week.txt"
    file.write_text("yacht\nisland\nfriend\n")
    return str(file)


def played(name):
    return [result.word for _, result in Profile(name, print).results.saved()]


def revealed(text):
    return re.findall(r"The word was (\w+)", text)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "turn",
    [
        pytest.param(["give up"], id="after the round"),
        pytest.param(["give up", "yes"], id="with the next word dealt"),
    ],
)
def test_a_seed_gives_each_player_the_same_words_in_order(launch, week, seed, turn):
    """Seven rounds, so that the list starts over twice."""
    alone = launch(profile="Alone", words=week, seed=seed)
    alone.type(*["give up", "yes"] * 7)
    game = launch(profile="Ann", words=week, seed=seed)
    game.type(*[*turn, "player Bo", *turn, "player Ann"] * 7)
    assert played("Ann") == played("Bo") == played("Alone")
    assert len(set(played("Ann")[:3])) == 3


def test_each_language_goes_on_with_its_own_sequence(launch):
    launch(profile="Alone", seed=1).type(*["give up", "yes"] * 3)
    launch(profile="Ann", seed=1).type(*["give up", "spanish", "me rindo", "inglés"] * 3)
    assert played("Ann") == played("Alone")


@pytest.mark.parametrize("options", [{"seed": 1}, {"piped": True}, {"piped": False}])
def test_a_round_left_in_this_run_is_offered_again(launch, week, options):
    game = launch(profile="Ann", words=week, language="en", **options)
    game.type("z", "player Bo", "z", "x")
    for _ in range(2):
        assert "unfinished" in game.type("player Ann")
        assert "unfinished" in game.type("player Bo")
    assert "4 chances" in game.type("yes")
    assert "5 chances" in game.type("player Ann", "yes")
    game.type("give up", "yes", "give up", "yes", "give up")
    assert sorted(played("Ann")) == ["friend", "island", "yacht"]


def test_a_left_round_that_another_game_has_finished_is_not_offered(launch, week):
    game = launch(profile="Ann", words=week, seed=1)
    game.type("z", "player Bo")
    other = launch(profile="Ann", piped=False)
    assert "unfinished" in other.opening
    other.type("yes", "give up")
    assert "unfinished" not in game.type("player Ann")


def test_a_helpers_word_waits_for_its_player_and_is_dealt_once(launch, week):
    game = launch(profile="Ann", words=week, word="pony")
    words = revealed(game.type("player Bo", "give up", "player Ann", "give up"))
    words += revealed(game.type("player Bo", "player Ann", "give up"))
    assert [word == "pony" for word in words] == [False, True, False]


def test_the_word_that_waits_is_the_latest_that_a_helper_chose(launch):
    game = launch(profile="Ann", word="pony", window=True)
    game.type("give up")
    game.send(events.Chosen(command("secret word", "zebra")))
    game.type("player Bo", "player Ann", "give up")
    assert played("Ann") == ["pony", "zebra"]


def test_no_unfinished_round_is_dropped(launch):
    words = ["cat", "dog", "hen", "pig", "cow", "rat", "fox"]
    for word in words:
        game = launch(word=word)
        game.type("z")
        game.close()
    offered = [launch(piped=False).app.session.game.used_word for _ in words]
    assert sorted(offered) == sorted(words)


def test_one_listener_is_told_of_each_change(launch):
    game = launch(profile="Ann", keyboard=False, silent=False)
    (listener,) = game.drivers.listeners
    for typed, code in (("player Bo", "en"), ("spanish", "es")):
        game.type(typed)
        samples, language = listener.change_player.call_args.args
        assert (samples, language.code) == (game.player.profile.samples, code)
    assert game.drivers.listeners == [listener]
    english, spanish = game.drivers.outputs
    assert (english.close.call_count, spanish.language.code) == (1, "es")


def test_a_pause_learned_from_one_player_is_not_saved_for_the_next(launch):
    game = launch(profile="Ann", keyboard=False)
    anns_turn = game.app.session.expectation.turn
    game.send(events.CutOff(600, anns_turn))
    game.type("player Bo")
    game.send(events.CutOff(900, anns_turn))  # it was still on its way
    ann, bo = (Profile(name, print).settings.load().pause_ms for name in ("Ann", "Bo"))
    assert ann > bo == 250
    assert game.devices.listener.configure.call_args.args[0].pause_ms == 250
    game.send(events.CutOff(900, game.app.session.expectation.turn))
    assert Profile("Bo", print).settings.load().pause_ms > ann


def test_a_change_that_fails_leaves_everything_as_it_was(launch, week):
    game = launch(profile="Ann", length=4)
    game.type("add player Bo", "z")
    Profile("Bo", print).settings.save({"word_list": week})
    assert "no word of 4 letters" in game.type("player Bo")
    assert "5 chances" in game.type("chances")
    assert "Removed Bo" in launch().type("remove player Bo")


def test_a_player_is_not_removed_until_every_game_has_left_them(launch):
    teacher = launch()
    first, second = launch(profile="Bo"), launch(profile="bo")
    refusal = "Host: Bo is playing in another game. Close that game first."
    assert refusal in teacher.type("remove player Bo")
    first.close()
    assert refusal in teacher.type("remove player Bo")
    second.type("player Cy")
    assert "Removed Bo" in teacher.type("remove player Bo")
    assert "another game" in teacher.type("remove player Cy")


@pytest.mark.slow
def test_a_game_that_was_killed_holds_nobody(launch):
    teacher = launch()
    with Running(*KEYBOARD_GAME, "--profile", "Bo") as game:
        game.play("chances", "6 chances left")
        assert "another game" in teacher.type("remove player Bo")
        game.process.kill()
        game.process.wait()
    assert "Removed Bo" in teacher.type("remove player Bo")


@pytest.mark.parametrize("typed", ["next player", "player 2", "player Bo"])
def test_a_player_whom_another_game_removed_is_not_made_again(launch, typed):
    game = launch(profile="Ann")
    game.type("add player Bo, Cy")
    launch(profile="Ann").type("remove player Bo")
    assert "Bo was removed in another game." in game.type(typed)
    assert names.everyone() == ["Ann", "Cy"]
    assert "It is Cy's turn." in game.type("next player")
    assert "Bo is a new player" in game.type("player Bo")


def test_a_group_in_the_options_does_not_block_a_player_whose_list_lacks_it(launch, tmp_path):
    term = tmp_path / "term.txt"
    term.write_text("Extra words\nant\nbee\n\nWeek 5\ncat\ndog\n\nWeek 6\neel\nfox\n")
    launch(profile="Bo")
    launch(profile="Ann").type(f"list {term}")
    game = launch(profile="Ann", group="5")
    assert game.app.session.list_in_play.words == ("cat", "dog")
    assert "It is Bo's turn." in game.type("player Bo")
    game.type("player Ann")
    assert game.app.session.list_in_play.words == ("cat", "dog")


@pytest.mark.parametrize("edited", [False, True])
def test_the_option_takes_every_number_that_the_game_announces(launch, tmp_path, edited):
    headings = ["Extra words", "Week two", "Unit 2", "Lesson 07", "Week 100", "Set 0"]
    words = ["ant", "bee", "cat", "dog", "eel", "fox"]
    rows = (f"{word},{heading}\n" for word, heading in zip(words, headings, strict=True))
    term = tmp_path / "term.csv"
    term.write_text("Word,Week\n" + "".join(rows))
    if edited:
        library = Library(ENGLISH)
        editing.save_draft(library, editing.open_draft(library, library.source_of(str(term))))
    numbered = numbered_groups(headings, ENGLISH)
    assert "Unit 2 as group 3" in launch(words=str(term)).type("groups")
    for number, heading in numbered.items():
        assert launch(words=str(term), group=number).app.session.list_in_play.group == heading
