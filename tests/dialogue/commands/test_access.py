"""Screen readers, sleep, settings, training and the window's panels."""

import re
from dataclasses import replace

import pytest

from scripts.rig import voices
from tests.support.conversation import ALPHABET, ENGLISH, NEWS, Conversation
from tests.support.espeak import needs_espeak
from voicehang.dialogue.commands.table import COMMANDS
from voicehang.protocol import effects, events
from voicehang.protocol.lines import written

ATTENTION_WORD = ENGLISH.attention_word
DEVICES = (("", "the system's choice"), ("usb", "USB"))


def spoken(game):
    return [e for e in game.recent if isinstance(e, effects.Say) and e.aloud]


def test_a_reader_gets_words_for_blanks_and_braille_gets_cells_and_the_tones_stay():
    game = Conversation("better", screen_reader=True)
    assert game.type("e")[1:] == [
        "Assistant: 2 and 5.",
        "Assistant: blank, E, blank, blank, E, blank.",
    ]
    assert effects.Braille("-e--e-") in game.recent
    assert effects.Tone("hit") in game.recent
    assert not spoken(game)


def test_no_reply_to_a_reader_has_an_underscore_or_could_be_taken_for_a_command():
    for phrase in ENGLISH.sentences.forms:
        game = Conversation("cat", screen_reader=True)
        game.type(phrase)
        for line in game.transcript:
            assert "_" not in line
            assert ATTENTION_WORD not in line.lower() or f"word {ATTENTION_WORD} before" in line


def test_the_reader_is_remembered_once_its_question_is_answered():
    game = Conversation("cat")
    game.say("reader")
    assert game.session.settings.screen_reader
    assert game.saved_settings() == {}
    game.say("yes")
    assert game.saved_settings() == {"screen_reader": True}
    assert game.wait() == []
    game.type("voices")
    assert spoken(game)
    assert game.saved_settings() == {"screen_reader": False}


def test_the_voices_return_if_nobody_answers_the_reader():
    game = Conversation("cat")
    game.say("reader")
    assert "voices are back" in game.wait()[0]
    assert spoken(game)
    assert game.saved_settings() == {}


def test_on_loudspeakers_the_reader_mode_wants_the_attention_word_and_says_so():
    game = Conversation("cat", screen_reader=True)
    assert any(ATTENTION_WORD in line for line in game.opening)
    assert game.session.expectation.needs_attention_word
    game.type("headphones")
    assert not game.session.expectation.needs_attention_word
    assert game.send(events.EchoFound(loudspeakers=True))
    assert game.session.expectation.needs_attention_word


@pytest.mark.parametrize("device", ["microphone", "speaker"])
def test_a_device_chosen_by_voice_is_put_back_unless_the_player_answers(device):
    game = Conversation("cat")
    game.send(events.Offered(device, DEVICES))
    game.say(f"next {device}")
    game.say(f"next {device}", "no")
    assert getattr(game.session.settings, device) == ""
    game.send(events.Offered(device, DEVICES[::-1]))
    game.say(f"next {device}")
    assert getattr(game.session.settings, device) == "usb"
    game.wait()
    assert (getattr(game.session.settings, device), game.saved_settings()) == ("", {})
    game.say(f"next {device}", "yes")
    assert game.saved_settings() == {device: "usb"}


def test_sleep_ignores_all_speech_but_wake_up():
    game = Conversation("cat")
    game.say("sleep")
    assert game.say("z", "help", "quit", "yes") == []
    assert game.say("wake up")[1] == "Host: Awake."
    assert "Host: C, yes." in game.say("c")


def test_typing_wakes_the_game():
    game = Conversation("cat")
    game.say("sleep")
    assert game.type("c")[0] == "Host: C, yes."
    assert game.session.expectation.wanted == "guess"


def test_there_is_no_time_limit():
    game = Conversation("cat")
    game.say("z", doubtful=True)
    assert game.wait() == []
    assert not game.all_of(effects.StartTimer)


@needs_espeak
@pytest.mark.parametrize(
    ("options", "seconds"), [({}, 10), ({"window": True}, 14), ({"scan": True}, 14)]
)
def test_the_first_launch_takes_little_time_to_say(options, seconds):
    game = Conversation("cat", lesson_heard=False, **options)
    text = " ".join(written(effect.line.speech) for effect in spoken(game))
    assert len(voices.spoken(text, "en-us+m3", game.session.settings.rate)) < seconds * voices.RATE


def test_the_first_launch_teaches_and_a_guess_skips_it_and_counts():
    game = Conversation("cat", lesson_heard=False)
    assert any("say reader" in line for line in game.opening)
    assert game.saved_settings() == {"lesson_heard": True}
    assert "Host: C, yes." in game.say("c")
    assert effects.Hush() in game.recent


@pytest.mark.parametrize(
    ("phrase", "saved"),
    [
        ("faster", {"rate": 200}),
        ("slower", {"rate": 150}),
        ("louder", {"voice_volume": 100}),
        ("softer", {"voice_volume": 60}),
        ("tones softer", {"tone_volume": 25}),
        ("longer", {"wording": "long"}),
        ("confirm always", {"confirm": "always"}),
        ("pause longer", {"pause_ms": 500}),
        ("scan slower", {"scan_ms": 1800}),
        ("evil", {"mode": "sly"}),
        ("evil ruthless", {"mode": "ruthless"}),
        ("lives eight", {"classic_lives": 8}),
        ("set chances 9", {"classic_lives": 9}),
        ("length four", {"classic_length": 4}),
        ("list animals", {"word_list": "animals"}),
        ("practice", {"practice": True}),
        ("host voice", {"host_voice": "usb"}),
        ("natural voices", {"natural_voices": True}),
        ("bigger text", {"text_size": 125}),
        ("dark colours", {"colours": "dark"}),
        ("snowman picture", {"picture": "snowman"}),
    ],
)
@pytest.mark.parametrize("way", ["say", "type"])
def test_each_setting_changes_by_voice_and_by_typing_and_is_saved(phrase, saved, way):
    game = Conversation()
    game.send(events.Offered("host_voice", DEVICES))
    assert getattr(game, way)(phrase)[-1].startswith(("Host", "Assistant"))
    assert game.saved_settings() == saved


def test_the_voice_cannot_be_turned_down_to_nothing():
    game = Conversation("cat")
    assert game.say(*["softer"] * 10)[-1] == "Host: Volume 10. That is the limit."


@pytest.mark.parametrize("text", ["lives 0", "lives 26", "length 9", "list nothing"])
def test_an_impossible_choice_is_refused_and_not_saved(text):
    game = Conversation()
    before = game.round
    assert game.type(text)
    assert (game.saved_settings(), game.round) == ({}, before)


def test_a_new_mode_waits_for_the_next_round_once_there_is_a_guess():
    game = Conversation("cat", evil_length=3)
    game.type("c")
    assert "next round" in game.type("evil")[-1]
    assert game.round.pattern == "c__"
    game.type("new game")
    assert game.round.mode == "sly"


def test_score_says_the_results_aloud():
    game = Conversation("cat")
    game.type("solve cat")
    assert game.say("score")[1:3] == ["Host: 1 win in 1 round.", "Host: Streak 1, best 1."]


def test_help_names_every_command():
    game = Conversation("cat")
    text = " ".join(game.type("help", *["more help"] * 6, "sleep", "train")).lower()
    rows = COMMANDS
    phrases = (ENGLISH.phrase_for(replace(i, argument=rows[i].example or i.argument)) for i in rows)
    unnamed = {phrase for phrase in phrases if not re.search(rf"(?i)\b{phrase}\b", text)}
    assert unnamed == {"yes", "no", "number", "mark", "evil sly"}


def sample(game, problem=None):
    wanted = game.session.expectation
    return game.send(events.Sampled(wanted.turn, wanted.sample, problem))


def test_training_by_voice_asks_for_each_letter_and_returns_to_the_round():
    game = Conversation("cat")
    assert game.say("train my voice")[-1] == "Host: For Alpha, say A."
    assert sample(game, NEWS) == ["Host: Voices on.", "Host: For Alpha, say A."]
    asked = ""
    while game.session.expectation.sample:
        asked += game.session.expectation.sample
        last = sample(game)
    assert asked == ALPHABET
    assert last[0] == "Host: Training done. I know 26 letters in your voice."
    assert game.session.expectation.wanted == "guess"


def test_training_goes_on_where_it_was_stopped():
    game = Conversation(only_training=True, player={"samples": {"a": 1, "b": 1}})
    assert game.opening[-1] == "Host: For Charlie, say C."
    assert game.say("skip")[-1] == "Host: For Delta, say D."
    game.say("stop")
    assert game.session.ended


def test_erasing_the_samples_by_voice_is_confirmed():
    game = Conversation("cat")
    game.say("forget my voice")
    assert not game.all_of(effects.ForgetVoice)
    game.say("yes")
    assert game.all_of(effects.ForgetVoice)


def test_the_window_is_led_through_its_panels_by_voice():
    game = Conversation("cat", window=True)
    panels = [game.view.panel]
    for phrases in (["start"], ["got it"], ["c", "a", "t"], ["menu"], ["start", "got it"]):
        game.say(*phrases)
        panels.append(game.view.panel)
    assert panels == ["menu", "instructions", "game", "win", "menu", "game"]


def test_a_first_guess_goes_from_the_menu_straight_to_the_game():
    game = Conversation("cat", window=True)
    game.say("c")
    assert (game.view.panel, game.view.pattern, game.view.heard) == ("game", "c__", "C")
    assert "cat" not in repr(game.view)


def test_a_fault_is_said_by_the_host_and_can_be_repeated():
    game = Conversation("cat")
    assert game.send(events.Notice("microphone", NEWS, False)) == ["Host: Voices on."]
    assert game.type("repeat")[-1] == "Host: Voices on."


@pytest.mark.parametrize(
    ("microphone", "typed", "ends"),
    [(True, True, False), (False, True, True), (False, False, False)],
)
def test_the_end_of_input_ends_only_a_typed_game_with_no_microphone(microphone, typed, ends):
    game = Conversation("cat")
    game.type(*["c"] * typed)
    game.send(events.InputEnded())
    game.send(events.Notice("microphone", None, microphone))
    assert game.session.ended == ends


def test_a_late_answer_to_the_readers_question_is_not_charged_as_a_letter():
    game = Conversation("cat")
    game.type("reader")
    game.wait()
    assert "no question" in game.type("y")[0]
    assert "No Y" in game.type("y")[0]


def test_training_starts_once_the_reader_is_out_of_the_microphones_way():
    game = Conversation(only_training=True, screen_reader=True)
    assert "headphones" in game.opening[-1]
    game.type("new game", "c")
    assert game.round is None
    assert game.say("headphones")[-1] == "Host: For Alpha, say A."


def test_my_list_returns_to_the_file():
    game = Conversation(lists={"own_source": "week.txt"})
    game.say("list animals", "my list")
    assert game.all_of(effects.LoadList)[-1].source == "week.txt"
