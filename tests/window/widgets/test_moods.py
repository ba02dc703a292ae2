"""The faces of the host and the assistant."""

from tests.window.player import Player
from tests.window.views import pixels, place
from voicehang.window.widgets.moods import Mood


def test_both_faces_answer_a_hit_and_a_miss_until_the_next_reply(frame, posted):
    player = Player(frame, posted, "better")
    player.start()
    faces = set()
    for line, mood in (("e", Mood.GLAD), ("z", Mood.SORRY), ("chances", Mood.CALM)):
        player.after(player.game.type(line))
        player.after([])
        assert frame.game.mood == mood
        for speaker in (frame.captions.host, frame.captions.assistant):
            faces.add(pixels(frame, place(speaker.figure)).tobytes())
    assert len(faces) == 6


def test_they_answer_a_spelling_too(frame, posted):
    player = Player(frame, posted, "")
    player.after(player.game.type("spelling", "got it"))
    player.after(player.game.type(player.game.session.game.plan.words[0].written))
    assert frame.game.mood == Mood.GLAD
    player.after(player.game.type("zzq"))
    assert frame.game.mood == Mood.SORRY
