"""With no model in the cache, and no way to get one."""

import pytest

from scripts.rig.spoken_game import SpokenGame
from tests.support.espeak import needs_espeak
from tests.support.recognition import get_across

pytestmark = [needs_espeak, pytest.mark.slow, pytest.mark.realtime]


def test_the_built_in_recogniser_plays_when_the_model_cannot_be_had(card, tmp_path):
    (tmp_path / "cache").write_text("a file, where a folder is needed")
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    with SpokenGame(card, "--word", "bob", env=env) as game:
        game.expect("check your guesses more often")
        game.wait_for_microphone()
        reply = get_across(game, "Bravo", "en-us")
        assert "Heard B" in reply
        assert "B, yes" in reply
