"""The greeting, and help."""

import re
from dataclasses import replace

import pytest

from scripts.rig import voices
from tests.support.conversation import ENGLISH, Conversation
from tests.support.espeak import needs_espeak
from voicehang.dialogue.commands.table import COMMANDS
from voicehang.protocol import effects
from voicehang.protocol.lines import written


def spoken(game):
    return [e for e in game.recent if isinstance(e, effects.Say) and e.aloud]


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


def test_help_names_every_command():
    game = Conversation("cat")
    text = " ".join(game.type("help", *["more help"] * 6, "sleep", "train")).lower()
    rows = COMMANDS
    phrases = (ENGLISH.phrase_for(replace(i, argument=rows[i].example or i.argument)) for i in rows)
    unnamed = {phrase for phrase in phrases if not re.search(rf"(?i)\b{phrase}\b", text)}
    assert unnamed == {"yes", "no", "done", "number", "mark", "evil sly"}
