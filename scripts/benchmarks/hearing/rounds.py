"""Whole rounds by a simulated player with a recorded voice, through the real ear and dialogue."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import soxr

from scripts.benchmarks.hearing.room import PLAYER_DB, share, talk, voice_of
from scripts.rig.clockless import ClocklessGame, Learned
from scripts.rig.recordings import Recording
from scripts.rig.rooms import RATE, Audio, joined, silence
from scripts.rig.voices import spoken
from voicehang.games.game import Board
from voicehang.hearing.decision.scores import ANSWERS
from voicehang.hearing.recognisers.recogniser import Recogniser
from voicehang.language.loading import load_language
from voicehang.protocol.events import Heard, Notice
from voicehang.protocol.intents import Judgement
from voicehang.protocol.words import misfit
from voicehang.word_lists.loading import load_list

LANGUAGE = load_language()
_HUNCH_SHARE = 0.3  # the share of guesses that are a common letter, whether or not it fits
_TRIES = 6  # at one letter
_TRIES_BY_NAME = 2  # then the player says its NATO word, as the game advises
_REPLY_SECONDS = 2.0
_THINKING_SECONDS = 2.0
_FIRST_ROUNDS = 10
_SPEEDS = (0.94, 1.06)  # the range of one speaker's pace and pitch
_LONGEST_ROUND = 420  # seconds


@dataclass
class Tally:
    rounds: int = 0
    abandoned: int = 0
    lost: int = 0  # chances, before any undo
    extra: int = 0  # things said besides the first saying of each letter
    names: Counter[str] = field(default_factory=Counter)  # what became of that first saying


class Voice:
    """Letter names are one speaker's recordings. Answers and NATO words are anyone's."""

    def __init__(self, clips: Sequence[Recording], speaker: str, rng: random.Random) -> None:
        self._clips = clips
        self._rng = rng
        self._names = {
            clip.label: clip for clip in clips if clip.kind == "letter" and clip.speaker == speaker
        }

    def letter_name(self, letter: str) -> Audio:
        """Return the speaker's one recording of a letter, at a new pace and pitch each time."""
        sound = voice_of(self._names[letter])
        return soxr.resample(sound, RATE * self._rng.uniform(*_SPEEDS), RATE)

    def anyones(self, kind: str, label: str) -> Audio:
        """Return anyone's recording of this, or synthetic speech if there is none."""
        found = [clip for clip in self._clips if (clip.kind, clip.label) == (kind, label)]
        if found:
            return voice_of(self._rng.choice(found))
        return spoken(LANGUAGE.code_words.get(label, label))


class Player:
    """A simulated player, who sees only what the game makes public."""

    def __init__(
        self, game: ClocklessGame, clips: Sequence[Recording], speaker: str, tally: Tally, seed: int
    ) -> None:
        self._game = game
        self._tally = tally
        self._rng = random.Random(seed)
        self._voice = Voice(clips, speaker, self._rng)
        self.loud_talk = silence(0)  # talk so loud that the player waits for a gap in it
        self._meant: set[str] = set()
        self._wrong: set[str] = set()  # letters that were charged and never meant
        self._given_up: set[str] = set()

    @property
    def _board(self) -> Board:
        assert self._game.session.game
        return self._game.session.game.board

    def play(self, words: Sequence[str]) -> None:
        while not self._board.result and self._game.now() < _LONGEST_ROUND:
            if not (letter := self._choose(words)):
                break
            self._guess(letter)
        self._tally.rounds += 1
        self._tally.abandoned += not self._board.result

    def _choose(self, words: Sequence[str]) -> str:
        """Return the letter that most fitting words hold, or at times a common one, or ""."""
        tried = frozenset(self._board.hits + self._board.misses)
        left = [
            letter for letter in LANGUAGE.commonest_first if letter not in tried | self._given_up
        ]
        if left and self._rng.random() < _HUNCH_SHARE:
            return self._rng.choice(left[:10])
        fitting = (word for word in words if misfit(word, self._board.pattern, tried) is None)
        counts = Counter(letter for word in fitting for letter in set(word))
        return max(left, key=counts.__getitem__, default="")

    def _guess(self, letter: str) -> None:
        """Say a letter until the game has it, or give up on it."""
        self._meant.add(letter)
        self._tally.extra -= 1  # `_say` counts every saying, and the first is not extra
        for attempt in range(_TRIES):
            by_name = attempt < _TRIES_BY_NAME
            reply = self._say(
                self._voice.letter_name(letter) if by_name else self._voice.anyones("nato", letter)
            )
            if attempt == 0:
                right = reply.intent.value == letter
                self._tally.names["all"] += 1
                self._tally.names["accuracy"] += right
                self._tally.names["false accepts"] += reply.action == "accept" and not right
                self._tally.names["asked about or ignored"] += reply.action != "accept"
            self._answer(reply, letter)
            self._undo_mistakes()
            if self._board.result or letter in self._board.hits + self._board.misses:
                return
        self._given_up.add(letter)

    def _answer(self, reply: Judgement, meant: str) -> None:
        """Answer yes or no, if the reply was a question about what was heard."""
        if reply.action != "confirm" or reply.intent in ANSWERS:
            return
        for _ in range(3):
            if self._game.session.expectation.wanted != "answer" or self._board.result:
                return
            asked = [each.intent for each in self._replies() if each.intent not in ANSWERS][-1]
            self._say(self._voice.anyones("command", "yes" if asked.value == meant else "no"))

    def _undo_mistakes(self) -> None:
        """Count the letters that were charged and never meant, and try to undo them."""
        wrong = set(self._board.misses) - self._meant - self._wrong
        self._wrong |= wrong
        self._tally.lost += len(wrong)
        for _ in range(2):
            if wrong & set(self._board.misses) and not self._board.result:
                self._answer(self._say(spoken("undo")), "undo")
        self._wrong &= set(self._board.misses)

    def _say(self, sound: Audio) -> Judgement:
        """Think, wait for a gap in the talk, speak, and return the game's first judgement."""
        game = self._game
        game.pause(_THINKING_SECONDS)
        game.until(self._has_the_floor)
        told = [
            event.message for event in game.events if isinstance(event, Notice) and event.message
        ]
        if told and told[-1].name == "hearing-room-busy":
            sound = joined(spoken(LANGUAGE.attention_word), self._rng.uniform(0.1, 0.6), sound)
        self._tally.extra += 1
        since = len(game.events)
        game.speak(sound)
        game.until(lambda: self._replies(since), _REPLY_SECONDS)
        replies = self._replies(since)
        return replies[0] if replies else Judgement()

    def _replies(self, since: int = 0) -> list[Judgement]:
        heard = (event.judgement for event in self._game.events[since:] if isinstance(event, Heard))
        return [judgement for judgement in heard if judgement.action != "ignore"]

    def _has_the_floor(self) -> bool:
        now = round(self._game.now() * RATE)
        return not self.loud_talk[max(now - RATE // 2, 0) : now].any()


def whole_alphabets(clips: Sequence[Recording]) -> list[str]:
    """Return the speakers who recorded every letter, in a fixed, shuffled order."""
    recorded = {(clip.speaker, clip.label) for clip in clips if clip.kind == "letter"}
    said = Counter(speaker for speaker, _ in recorded)
    speakers = sorted(name for name, letters in said.items() if letters == len(LANGUAGE.alphabet))
    random.Random(0).shuffle(speakers)
    return speakers


def play(
    clips: Sequence[Recording], recogniser: Recogniser, count: int, talk_db: float | None = None
) -> Tally:
    """Play `count` rounds, each as a new player. The speakers take turns."""
    speakers = whole_alphabets(clips)
    words = load_list("common", LANGUAGE).words.words
    tally = Tally()
    for seed in range(count):
        game = ClocklessGame(random.Random(seed).choice(words), words, recogniser=recogniser)
        player = Player(game, clips, speakers[seed % len(speakers)], tally, seed)
        if talk_db is not None:
            sound = talk(clips, seed, _LONGEST_ROUND, PLAYER_DB + talk_db, gaps=(0.5, 6.0))
            game.overhear(sound)
            if talk_db >= 0:
                player.loud_talk = sound
        player.play(words)
    return tally


def report(clips: list[Recording], recogniser: Recogniser, size: float = 1.0) -> None:
    """Print the figures for rounds in quiet and amid talk. `size` scales their number."""
    print("\nSimulated rounds")
    for name, count, talk_db in (
        ("in quiet", 32, None),
        ("amid talk 10 dB below the player", 4, -10),
        ("amid talk as loud as the player", 2, 0),
    ):
        describe(name, play(clips, recogniser, max(round(count * size), 1), talk_db))


def report_first_rounds(clips: list[Recording], recogniser: Recogniser) -> None:
    """Print the figures for each speaker's first ten rounds, in which the game learns them."""
    words = load_list("common", LANGUAGE).words.words
    halves = Tally(), Tally()
    speakers = whole_alphabets(clips)
    for number, speaker in enumerate(speakers):
        learned = Learned()
        for played in range(_FIRST_ROUNDS):
            seed = number * _FIRST_ROUNDS + played
            word = random.Random(seed).choice(words)
            game = ClocklessGame(word, words, recogniser=recogniser, learned=learned)
            Player(game, clips, speaker, halves[played >= _FIRST_ROUNDS // 2], seed).play(words)
            learned = game.learned()
    print(f"\nThe first ten rounds of {len(speakers)} players")
    describe("rounds 1 to 5", halves[0])
    describe("rounds 6 to 10", halves[1])


def describe(name: str, tally: Tally) -> None:
    rounds = tally.rounds
    names = dict(tally.names)
    total = names.pop("all")
    print(f"  {name}: {rounds} rounds, {tally.abandoned} abandoned")
    print(f"    a round: chances wrongly lost {tally.lost / rounds:.2f},", end=" ")
    print(f"extra turns {tally.extra / rounds:.1f}")
    outcomes = ", ".join(f"{outcome} {share(count, total)}" for outcome, count in names.items())
    print(f"    letter names: {outcomes}")
