"""A class at one computer, through the real files."""

import pytest

from tests.support.conversation import ENGLISH, Conversation
from tests.support.game import play
from voicehang.app.classroom.pupils import Assignment, Classroom, GivenList
from voicehang.app.desk_launcher import DeskLauncher
from voicehang.protocol import events
from voicehang.protocol.effects import ChangePlayer, OpenDesk
from voicehang.protocol.intents import command
from voicehang.protocol.words import WordList
from voicehang.storage import names
from voicehang.storage.profile import Profile, language_of


def words_of(name):
    return [result.word for _, result in Profile(name, print).results.saved()]


@pytest.fixture
def at_the_desk(launch, monkeypatch):
    """Ann's game, with the desk open."""
    monkeypatch.setattr(DeskLauncher, "open", lambda *_: None)

    def open_desk(*typed, **options):
        game = launch(profile="Ann", window=True, piped=False, language="en", **options)
        game.type(*typed)
        assert "sleeps" in game.send(events.Chosen(command("desk")))
        return game

    return open_desk


@pytest.mark.slow
def test_one_list_serves_the_class_even_after_its_file_has_gone(home, tmp_path):
    path = tmp_path / "week.txt"
    path.write_text("yacht\nb4\n")
    typed = f"add player Bo\nlist {path}\nlist for everyone\nadd player Cy\nnext player\ngive up\n"
    lines = play("--profile", "Ann", typed=f"{typed}player di\nsolve yacht\n")
    assert sum("Line 2" in line for line in lines) == 1
    assert "Host: It is Bo's turn." in lines
    assert any(line.startswith("Host: di is a new player.") for line in lines)
    path.unlink()
    play("--profile", "Cy", typed="give up\n")
    assert [words_of(name) for name in names.everyone()] == [[], ["yacht"], ["yacht"], ["yacht"]]


def test_each_player_keeps_their_own_settings_and_round(home):
    typed = "set chances 9\ne\nplayer Bo\nplayer BO\nfaster\n"
    lines = play("--profile", "Ann", typed=typed)
    assert "6 chances" in " ".join(lines[lines.index("Host: It is Bo's turn.") :])
    assert lines.count("Host: It is Bo's turn.") == 2
    ann, bo = Profile("Ann", print), Profile("Bo", print)
    assert [(p.settings.load().lives, p.settings.load().rate) for p in (ann, bo)] == [
        (9, 175),
        (6, 200),
    ]
    assert (ann.rounds.load()["lives"], bo.rounds.load()) == (9, None)


def test_a_spoken_change_of_player_is_checked_first():
    game = Conversation(player={"name": "Ann", "everyone": ("Ann", "Bo", "default")})
    assert "1 Ann, 2 Bo." in game.say("show players")[1]
    game.say("player two")
    assert game.all_of(ChangePlayer) == []
    game.say("yes", "next player", "yes")
    assert game.all_of(ChangePlayer) == [ChangePlayer("Bo", "hangman")] * 2


def test_names_can_be_typed_and_a_bad_one_adds_nobody(launch):
    game = launch(profile="Ann")
    assert "Nobody was added" in game.type("add player Bo, " + "x" * 61)
    assert "Added 2 players: Bo, Cy.\nHost: Already here: Ann." in game.type(
        "add player Bo, Cy; ann"
    )


def test_a_removed_player_is_only_put_away(launch, home):
    game = launch(profile="Ann")
    for _ in range(2):
        game.type("add player Bo", "player Bo", "give up", "player Ann")
        said = game.type("remove player bo, Ann, Cy")
    assert names.everyone() == ["Ann"]
    assert all(part in said for part in ("Removed Bo", "Ann's turn", "no player called Cy"))
    assert len(list(home.glob("removed/*/bo/results.jsonl"))) == 2


def test_a_list_for_everyone_asks_before_it_replaces_and_keeps_each_language(launch):
    launch(profile="Bo").type("list food", "spanish")
    game = launch(profile="Ann")
    question = game.type("list animals", "list for everyone")
    assert "Bo has another list now. Replace it?" in question
    game.type("no")
    assert Profile("Bo", print).settings.load().word_list == "food"
    assert "Bo plays in another language" in game.type("list for everyone", "yes")
    assert Profile("Bo", print).settings.load().word_list == "animals"
    assert language_of("Bo").code == "es"


def test_each_player_has_their_own_game_unless_one_is_chosen_for_the_run(launch):
    def games(game, *typed):
        return [game.type(text) and game.app.session.dealing.game for text in typed]

    first = launch(profile="Ann")
    assert games(first, "spelling", "player Bo", "player Ann") == [
        "spelling",
        "hangman",
        "spelling",
    ]
    assert games(launch(profile="Bo"), "player Ann", "player Bo") == ["spelling", "hangman"]
    assert (
        games(launch(profile="Ann", game="hangman"), "player Bo", "player Ann") == ["hangman"] * 2
    )
    assert games(launch(profile="Bo"), "swap", "player Ann") == ["swap", "swap"]
    assert launch(profile="Ann", evil="sly").app.session.dealing.game == "hangman"


def test_the_preview_gives_no_word_of_the_list():
    words = WordList("week", ("yacht", "island"), {"yacht": "A boat"})
    game = Conversation(words=words, window=True, dealing={"game": "spelling"})
    said = " ".join(game.say("preview list"))
    assert "2 words, 1 with a hint" in said
    assert not any(word in said + repr(game.view) for word in words.words)


def test_the_desk_opens_only_by_hand():
    game = Conversation("cat", window=True)
    assert "only by keyboard or mouse" in " ".join(game.say("export results"))
    assert game.all_of(OpenDesk) == []
    game.type("teacher's desk")
    assert (game.all_of(OpenDesk), game.view.activity) == ([OpenDesk()], "asleep")


@pytest.mark.parametrize("away", ["menu", "change settings", "teacher's desk"])
def test_play_again_stays_behind_with_the_round(away):
    game = Conversation("cat", window=True)
    game.type("solve cat")
    assert "Play again?" not in " ".join(game.type(away))
    assert not game.view.question
    game.type("no")
    assert not game.session.ended


def test_what_is_given_at_the_desk_is_played_when_it_closes(at_the_desk):
    game = at_the_desk(words="food")
    work = Assignment(GivenList("dolch", "Grade 1", ENGLISH), {"game": "spelling"})
    Classroom(ENGLISH).give(["Ann"], work)
    game.send(events.DeskClosed())
    session = game.app.session
    assert (session.list_in_play.group, session.dealing.game) == ("Grade 1", "spelling")


def test_the_player_whose_turn_it_is_can_be_renamed_and_keeps_their_round(at_the_desk):
    game = at_the_desk("z")
    Classroom(ENGLISH).rename("Ann", "Anna")
    said = game.send(events.DeskClosed())
    assert ("It is Anna's turn" in said, "unfinished" in said) == (True, True)
    assert names.everyone() == ["Anna"]


def test_a_player_removed_at_the_desk_is_not_made_again_by_the_next_key(at_the_desk):
    game = at_the_desk()
    Classroom(ENGLISH).remove("Ann")
    assert "no name" in game.type("e")
    assert "Ann" not in names.everyone()


def test_a_desk_that_fails_is_told_of_and_the_word_is_the_same(at_the_desk):
    game = at_the_desk(seed=1)
    word = game.app.session.game.used_word
    assert "stopped working" in game.send(events.DeskClosed(failed=True))
    assert game.app.session.game.used_word == word
