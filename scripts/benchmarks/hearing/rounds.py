"""Whole rounds by a simulated player with a recorded voice, through the real ear and dialogue."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import soxr

from scripts.benchmarks.hearing.room import PLAYER_DB, share, talk, voice_of
from scripts.rig.clockless import ClocklessGame
from scripts.rig.recordings import Recording
from scripts.rig.rooms import RATE, Audio, joined, silence
from scripts.rig.voices import spoken
from voicehang.games.game import Board
from voicehang.hearing.recognisers.recogniser import ANSWERS, Recogniser
from voicehang.language.loading import load_language
from voicehang.protocol.events import Heard, Notice
from voicehang.protocol.intents import Judgement
from voicehang.protocol.words import misfit
from voicehang.word_lists.loading import load_list

LANGUAGE = load_language()
_HUNCH = 0.3  # the share of guesses that are a common letter, whether or not it fits
_TRIES, _TRIES_BY_NAME = 6, 2  # then the player says its NATO word, as the game advises
_PATIENCE, _THINKING = 2.0, 2.0  # seconds
_LONGEST_ROUND = 420


@dataclass
class Tally:
    rounds: int = 0
    abandoned: int = 0
    lost: int = 0  # chances, before any undo
    extra: int = 0  # things said besides the first saying of each letter
    names: Counter[str] = field(default_factory=Counter)  # what became of that first saying


class Player:
    """Sees only what the game makes public. Answers are other speakers' recordings."""

    def __init__(
        self, game: ClocklessGame, clips: Sequence[Recording], speaker: str, tally: Tally, seed: int
    ) -> None:
        self._game, self._tally, self._dice = game, tally, random.Random(seed)
        self._names = {c.label: c for c in clips if c.kind == "letter" and c.speaker == speaker}
        self._clips = clips
        self.rival = silence(0)  # talk so loud that the player waits for a gap in it
        self._meant: set[str] = set()
        self._wrong: set[str] = set()  # letters that were charged and never meant
        self._given_up: set[str] = set()

    @property
    def _board(self) -> Board:
        assert self._game.session.game
        return self._game.session.game.view

    def play(self, words: Sequence[str]) -> None:
        while not self._board.result and self._game.now() < _LONGEST_ROUND:
            if not (letter := self._choose(words)):
                break
            self._guess(letter)
        self._tally.rounds += 1
        self._tally.abandoned += not self._board.result

    def _choose(self, words: Sequence[str]) -> str:
        tried = frozenset(self._board.hits + self._board.misses)
        left = [c for c in LANGUAGE.commonest_first if c not in tried | self._given_up]
        if left and self._dice.random() < _HUNCH:
            return self._dice.choice(left[:10])
        fitting = (word for word in words if misfit(word, self._board.pattern, tried) is None)
        counts = Counter(letter for word in fitting for letter in set(word))
        return max(left, key=counts.__getitem__, default="")

    def _guess(self, letter: str) -> None:
        self._meant.add(letter)
        self._tally.extra -= 1
        for attempt in range(_TRIES):
            by_name = attempt < _TRIES_BY_NAME
            reply = self._say(self._name(letter, attempt) if by_name else self._any("nato", letter))
            if attempt == 0:
                right = reply.intent.value == letter
                self._tally.names["all"] += 1
                self._tally.names["named rightly"] += right
                self._tally.names["wrong and unasked"] += reply.action == "accept" and not right
                self._tally.names["asked about or ignored"] += reply.action != "accept"
            self._answer(reply, letter)
            self._undo_mistakes()
            if self._board.result or letter in self._board.hits + self._board.misses:
                return
        self._given_up.add(letter)

    def _answer(self, reply: Judgement, meant: str) -> None:
        if reply.action != "confirm" or reply.intent in ANSWERS:
            return
        for _ in range(3):
            if self._game.session.expectation.wanted != "answer" or self._board.result:
                return
            asked = [j.intent for j in self._replies() if j.intent not in ANSWERS][-1]
            self._say(self._any("command", "yes" if asked.value == meant else "no"))

    def _undo_mistakes(self) -> None:
        wrong = set(self._board.misses) - self._meant - self._wrong
        self._wrong |= wrong
        self._tally.lost += len(wrong)
        for _ in range(2):
            if wrong & set(self._board.misses) and not self._board.result:
                self._answer(self._say(spoken("undo")), "undo")
        self._wrong &= set(self._board.misses)

    def _say(self, sound: Audio) -> Judgement:
        game = self._game
        game.pause(_THINKING)
        game.until(self._has_the_floor)
        told = [e.message for e in game.events if isinstance(e, Notice) and e.message]
        if told and told[-1].name == "hearing-room-busy":
            sound = joined(spoken(LANGUAGE.attention_word), self._dice.uniform(0.1, 0.6), sound)
        self._tally.extra += 1
        since = len(game.events)
        game.speak(sound)
        game.until(lambda: self._replies(since), _PATIENCE)
        return next(iter(self._replies(since)), Judgement())

    def _replies(self, since: int = 0) -> list[Judgement]:
        heard = (event.judgement for event in self._game.events[since:] if isinstance(event, Heard))
        return [judgement for judgement in heard if judgement.action != "ignore"]

    def _has_the_floor(self) -> bool:
        now = round(self._game.now() * RATE)
        return not self.rival[max(now - RATE // 2, 0) : now].any()

    def _name(self, letter: str, attempt: int) -> Audio:
        """There is one recording of each, so a second saying is that one a little slower."""
        sound = voice_of(self._names[letter])
        return soxr.resample(sound, RATE, RATE * 1.05) if attempt else sound

    def _any(self, kind: str, label: str) -> Audio:
        found = [clip for clip in self._clips if (clip.kind, clip.label) == (kind, label)]
        if found:
            return voice_of(self._dice.choice(found))
        return spoken(LANGUAGE.code_words.get(label, label))


def play(
    clips: Sequence[Recording], recogniser: Recogniser, count: int, talk_db: float | None = None
) -> Tally:
    """Speakers who said the whole alphabet take turns."""
    said = Counter(
        speaker for speaker, _ in {(c.speaker, c.label) for c in clips if c.kind == "letter"}
    )
    speakers = sorted(name for name, letters in said.items() if letters == len(LANGUAGE.alphabet))
    random.Random(0).shuffle(speakers)
    words, tally = load_list("common", LANGUAGE).words.words, Tally()
    for seed in range(count):
        game = ClocklessGame(random.Random(seed).choice(words), words, recogniser=recogniser)
        player = Player(game, clips, speakers[seed % len(speakers)], tally, seed)
        if talk_db is not None:
            sound = talk(clips, seed, _LONGEST_ROUND, PLAYER_DB + talk_db, gaps=(0.5, 6.0))
            game.overhear(sound)
            player.rival = sound if talk_db >= 0 else player.rival
        player.play(words)
    return tally


def report(clips: list[Recording], recogniser: Recogniser, size: float = 1.0) -> None:
    """`size` scales the number of rounds."""
    print("\nSimulated rounds")
    for name, count, talk_db in (
        ("in quiet", 32, None),
        ("amid talk 10 dB below the player", 4, -10),
        ("amid talk as loud as the player", 2, 0),
    ):
        describe(name, play(clips, recogniser, max(round(count * size), 1), talk_db))


def describe(name: str, tally: Tally) -> None:
    rounds, names = tally.rounds, dict(tally.names)
    total = names.pop("all")
    print(f"  {name}: {rounds} rounds, {tally.abandoned} abandoned")
    print(f"    a round: chances wrongly lost {tally.lost / rounds:.2f},", end=" ")
    print(f"extra turns {tally.extra / rounds:.1f}")
    print("    letter names: " + ", ".join(f"{k} {share(n, total)}" for k, n in names.items()))
