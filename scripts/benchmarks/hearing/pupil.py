"""A simulated pupil takes a spelling test by voice, with one real speaker's letters."""

import random
from collections import Counter

from scripts.benchmarks.hearing.rounds import Voice, whole_alphabets
from scripts.rig.clockless import ClocklessGame
from scripts.rig.recordings import Recording
from scripts.rig.rooms import Audio, joined
from voicehang.games.spelling.game import Spelling
from voicehang.games.spelling.plan import WORDS_A_TEST
from voicehang.hearing.recognisers.recogniser import Recogniser
from voicehang.word_lists.builtin import load_builtin

_MISSPELLED = 2  # words of each test, on purpose
_MOST_TURNS = 40
_REPLY_SECONDS = 12.0
_GAPS = (0.05, 0.35)  # seconds between letters
_VOWELS = "aeiou"


def report(clips: list[Recording], recogniser: Recogniser) -> None:
    """Print how each speaker fares in a test of England's words for years 3 and 4."""
    listed = load_builtin("uk-3-4")
    plain = [word for word in listed.words if listed.written(word).islower() and word.isalpha()]
    tallies = []
    for seed, speaker in enumerate(whole_alphabets(clips)):
        rng = random.Random(seed)
        words = rng.sample(plain, WORDS_A_TEST)
        game = ClocklessGame(words=words, recogniser=recogniser, game="spelling")
        tallies.append(Pupil(game, Voice(clips, speaker, rng), rng).take_test())
    total = sum(tallies, Counter[str]())
    print(f"\nTests of ten words, {_MISSPELLED} misspelled on purpose, by {len(tallies)} speakers")
    print("  turns:", ", ".join(map(str, sorted(tally["turns"] for tally in tallies))))
    print(f"  seconds a word, without the game's speech: {total['seconds'] / total['words']:.0f}")
    for name in ("words", "wrongly marked down", "wrongly passed", "pupils who needed NATO words"):
        print(f"  {name}: {total[name]}")


class Pupil:
    """Spells each word in one breath, and answers every question truthfully.

    It turns to NATO words, in anyone's voice, only when the host advises them.
    """

    def __init__(self, game: ClocklessGame, voice: Voice, rng: random.Random) -> None:
        self._game = game
        self._voice = voice
        self._rng = rng
        self.has_used_code_words = False
        game.pipeline.behind = True  # which saves time, and changes no decision
        self._words = [word.key for word in self._test.plan.words]
        self._meant = list(self._words)
        for place in rng.sample(range(len(self._words)), _MISSPELLED):
            self._meant[place] = _misspelled(self._words[place], rng)

    @property
    def _test(self) -> Spelling:
        assert isinstance(self._game.session.game, Spelling)
        return self._game.session.game

    def take_test(self) -> Counter[str]:
        tally: Counter[str] = Counter()
        while self._test.stage in ("test", "copy") and tally["turns"] < _MOST_TURNS:
            self._say(self._reply())
            tally["turns"] += 1
        for word, meant, mark in zip(self._words, self._meant, self._test.plan.marks, strict=False):
            tally["words"] += 1
            tally["wrongly marked down"] += meant == word and not mark
            tally["wrongly passed"] += meant != word and mark
        tally["seconds"] = round(self._game.now())
        tally["pupils who needed NATO words"] = self.has_used_code_words
        return tally

    def _reply(self) -> Audio:
        test = self._test
        answer = test.answer
        meant = (self._words if test.stage == "copy" else self._meant)[test.place]
        if answer.asking in ("again", "offer"):
            number = answer.attempt.letter_places.index(answer.place)
            letter = meant[min(number, len(meant) - 1)]
            if answer.asking == "again":
                return self._letter(letter, by_its_word=bool(answer.ruled_out))
            return self._yes_or_no(answer.offers[0] == letter)
        if answer.asking:
            return self._yes_or_no(answer.attempt.text.lower() == meant)
        parts: list[Audio | float] = []
        for letter in meant:
            parts += [self._letter(letter, answer.was_refused), self._rng.uniform(*_GAPS)]
        return joined(*parts)

    def _letter(self, letter: str, by_its_word: bool) -> Audio:
        self.has_used_code_words |= by_its_word
        return (
            self._voice.anyones("nato", letter) if by_its_word else self._voice.letter_name(letter)
        )

    def _yes_or_no(self, is_yes: bool) -> Audio:
        return self._voice.anyones("command", "yes" if is_yes else "no")

    def _say(self, sound: Audio) -> None:
        """Speak, and wait until the host has said something."""
        game = self._game
        game.pause(2)
        since = len(game.lines)
        game.speak(sound)
        game.until(lambda: "Host: " in game.transcript(since), _REPLY_SECONDS)


def _misspelled(word: str, rng: random.Random) -> str:
    """Return the word with one vowel changed, or one letter left out."""
    place = rng.randrange(1, len(word))
    other = rng.choice(_VOWELS.replace(word[place], "")) if word[place] in _VOWELS else ""
    return word[:place] + other + word[place + 1 :]
