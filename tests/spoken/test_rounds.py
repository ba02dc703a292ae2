"""Whole rounds by voice alone, with no standard input."""

import re
from collections import Counter

import pytest
import soundfile

from scripts.rig.clockless import ClocklessGame
from scripts.rig.rooms import joined
from scripts.rig.spoken_game import SpokenGame
from tests.support.espeak import needs_espeak
from tests.support.recognition import take
from tests.support.recordings import clips, needs_recordings
from tests.support.stand_in_models import KnownClips
from voicehang.language.loading import load_language

pytestmark = pytest.mark.slow

WORD, MISSES = "sky", "howrux"
BREATH = 1.0  # seconds between one guess and the next


@pytest.fixture
def one_word(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text(WORD)
    return str(path)


class Player:
    """Speaks over the game, answers its questions, and says a letter again if it was missed."""

    def __init__(self, game, voice):
        self.game, self.voice = game, voice
        self.misheard = []

    def say(self, what):
        for _ in range(4):
            reply = self.game.say(self.voice(what), seconds=20)
            if "You: " in reply and "yes or no again" not in reply:
                return reply
            self.game.pause(BREATH)
        raise AssertionError(f"{what} was never heard")

    def guess(self, letter):
        for _ in range(4):
            reply = self.say(letter)
            understood = re.search(r"You: (.*)", reply)[1].lower()
            if "Heard" in reply:
                self.say("yes" if understood == letter else "no")
            elif understood != letter:
                self.misheard.append((letter, understood))
            self.game.pause(BREATH)
            if understood == letter:
                return
        raise AssertionError(f"{letter} was never understood")

    def win_then_lose(self, lives):
        game = self.game
        for letter in WORD:
            self.guess(letter)
        game.expect(rf"(?s)You won.*The word was {WORD}")
        second_round = len(game.lines)
        self.say("yes")
        self.game.pause(BREATH)
        for letter in MISSES[-lives:]:
            self.guess(letter)
        game.expect(rf"(?s)Last chance.*Heard X.*You lost.*The word was {WORD}", second_round)
        assert not self.misheard
        self.say("no")


@needs_recordings
@pytest.mark.parametrize(
    ("kind", "speaker"),
    [
        ("nato", "callie"),
        ("nato", "richard"),
        ("nato", "scottish-woman"),
        ("letter", "callie"),
        ("letter", "richard"),
        ("letter", "susan"),
    ],
)
def test_a_real_speaker_wins_one_round_and_loses_another(kind, speaker):
    """The models are made up here. The real ones are held to a rate over these speakers."""
    answers = {clip.label: clip.path for clip in clips("command", "an4-fwxs")}
    answers |= {clip.label: clip.path for clip in clips("command", "an4-fnsv")}
    voice = answers | {clip.label: clip.path for clip in clips(kind, speaker)}
    known = KnownClips()

    def recording(what):
        text = what if len(what) > 1 else what.upper()
        if kind == "nato":
            text = load_language().code_words.get(what, text)
        return known.told(text, soundfile.read(voice[what], dtype="float32")[0])

    game = ClocklessGame(words=[WORD], recogniser=known, classic_lives=2)
    Player(game, recording).win_then_lose(lives=2)
    assert game.session.ended


@needs_espeak
@pytest.mark.realtime
def test_a_synthetic_speaker_wins_one_round_and_loses_another(card, one_word):
    tries = Counter()

    def voice(what):
        by_name = what in "kowx"
        text = f"{what.upper()}." if by_name else load_language().code_words.get(what, what)
        tries[what] += 1
        return take(text, tries[what] - 1)

    with SpokenGame(card, "--words", one_word) as game:
        game.wait_for_microphone()
        Player(game, voice).win_then_lose(lives=6)
        assert game.process.wait(60) == 0


@needs_espeak
def test_one_breath_is_at_most_one_guess():
    known = KnownClips()
    game = ClocklessGame("sky", recogniser=known, classic_lives=20)
    game.insist(known.spoken("Sierra"), known.spoken("yes"))
    for parts in [
        [known.spoken("letter"), 0.5, known.spoken("W.")],
        [known.spoken("Bravo"), 0.45, known.spoken("Bravo")],
        [known.spoken("Mike"), 0.45, known.spoken("as in mother")],
        [known.spoken("Tango"), 0.1, known.spoken("Delta")],
        [known.spoken("Hotel"), 0.5, known.spoken("Victor")],
    ]:
        game.pause(BREATH)
        since = len(game.lines)
        game.speak(joined(*parts, 1.0))
        game.until(lambda since=since: game.lines[since:], 6)
        assert game.transcript(since).count("chances left") <= 1
    assert [said for said in game.understood() if said != "yes"][:4] == list("SWBM")
    assert "Already" not in game.transcript()
