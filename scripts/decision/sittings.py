"""Simulated sittings, in which it is known who said each thing and what they meant.

They use only recordings that may be trained on. Players, and talkers other than those of whole
conversations, are people that the spotter never met, so it is no surer of them than of anyone new.
"""

import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scripts.decision.players import (
    LANGUAGE,
    Player,
    PuzzledChild,
    RecordedPlayer,
    Saying,
    SyntheticPlayer,
)
from scripts.rig import chat
from scripts.rig.clockless import ClocklessGame
from scripts.rig.recordings import Recording, recordings
from scripts.rig.rooms import RATE, Audio, at_level, gain, pink_noise, reverberant
from voicehang.hearing.audio.vad import frames_in
from voicehang.hearing.decision.evidence import Evidence
from voicehang.hearing.decision.policy import Decision, decide
from voicehang.hearing.decision.scores import Scores
from voicehang.protocol.intents import Expectation, Intent

_PLAYER_DB = -20
_TURNS = 10
_LONGEST = 90  # seconds
_TALK_DB = (-18, 2)  # the range of the talk's level, against the player's
_QUIET_SHARE = 0.3
_ABSENT_SHARE = 0.3  # of the sittings with talk: the player says nothing
_CHECKED_SHARE = 0.25  # every guess is asked about, so that there are enough answers
_NOISE_SHARE = 0.2  # of the turns
_SOFT_SHARE = 0.1  # of the player's words: they are said softly, or from further off
# Most play is in quiet. It is simulated less, as little happens in it, and counts so many times.
_WEIGHT_OF_QUIET = 30.0
# Talk goes on for much longer than anybody plays through it, so each remark counts so many times.
_WEIGHT_OF_A_REMARK = 2.0
_OVERRUN = frames_in(1.0)  # an utterance that outlasts the player's words by more is mostly talk


class Observation(NamedTuple):
    decision: Decision
    meant: Intent | None  # None if it was not said to the game
    weight: float


def observe_sitting(folder: Path, seed: int) -> list[Observation]:
    """Play one sitting, and return each decision with the truth."""
    rng = random.Random(seed)
    held_out, conversations = _clips(folder)
    confirm = "always" if rng.random() < _CHECKED_SHARE else "doubtful"
    sitting = _Sitting(ClocklessGame(LANGUAGE.alphabet, confirm=confirm), rng)
    sitting.game.overhear(gain(pink_noise(_LONGEST * RATE, seed), rng.uniform(-75, -38)))
    is_quiet = rng.random() < _QUIET_SHARE
    if not is_quiet:
        talk = _talk(held_out, conversations, rng)
        is_absent = rng.random() < _ABSENT_SHARE
        quiet_first = np.zeros(0 if is_absent else rng.choice([0, 0, 15, 25]) * RATE, np.float32)
        sitting.game.overhear(np.concatenate([quiet_first, talk]))
        if is_absent:
            sitting.game.pause(_LONGEST / 2)
            return sitting.observations(1.0)
    if rng.random() < 0.25:
        sitting.play(PuzzledChild(held_out, rng), rng.randint(1, 3), [])
    player = SyntheticPlayer(rng) if rng.random() < 0.3 else RecordedPlayer(held_out, rng)
    sitting.play(player, _TURNS, [clip for clip in held_out if clip.kind == "noise"])
    return sitting.observations(_WEIGHT_OF_QUIET if is_quiet else 1.0)


class _Sitting:
    def __init__(self, game: ClocklessGame, rng: random.Random) -> None:
        self.game = game
        self._rng = rng
        self._decisions: list[Decision] = []
        self._said: list[tuple[range, Intent]] = []  # by the player, with its frames
        self._reverberation = rng.choice([0, 0, rng.uniform(0.2, 0.6)])  # seconds
        game.pipeline.decide = self._decide
        game.pipeline.behind = True  # which saves time, and changes no decision

    def play(self, player: Player, turns: int, noises: list[Recording]) -> None:
        rng = self._rng
        for _ in range(turns):
            self.game.pause(rng.uniform(1, 3))
            if noises and rng.random() < _NOISE_SHARE:
                noise = rng.choice(noises).sound()[: round(rng.uniform(0.3, 2) * RATE)]
                self.game.speak(gain(noise, rng.uniform(-20, 0)))
                self.game.pause(1.5)
            move = player.move()
            self._say(move)
            if asked_about := self.game.session.expectation.asked_about:
                self.game.pause(rng.uniform(0.5, 2))
                self._say(player.answer("yes" if asked_about == move.meant else "no"))

    def observations(self, weight: float) -> list[Observation]:
        """Return the decisions, but not those on talk that has a word of the player's within it."""
        found = []
        for decision in self._decisions:
            heard = decision.evidence.frames
            overlaps = [
                (frames, meant)
                for frames, meant in self._said
                if frames.start < heard.stop and heard.start < frames.stop
            ]
            if not overlaps:
                found.append(Observation(decision, None, max(weight, _WEIGHT_OF_A_REMARK)))
                continue
            frames, meant = overlaps[0]
            holds_middle = frames[len(frames) // 2] in heard
            if holds_middle and len(heard) <= len(frames) + _OVERRUN:
                found.append(Observation(decision, meant, weight))
        return found

    def _say(self, saying: Saying) -> None:
        sound = saying.sound
        start = frames_in(self.game.now())
        self._said.append((range(start, start + frames_in(len(sound) / RATE)), saying.meant))
        if self._reverberation:
            sound = reverberant(sound, self._reverberation, direct_db=6)
        softer = self._rng.uniform(0, 12) if self._rng.random() < _SOFT_SHARE else 0
        self.game.speak(at_level(sound, _PLAYER_DB - softer + self._rng.gauss(0, 1.5)))
        self.game.pause(1.5)

    def _decide(self, scores: Scores, expectation: Expectation, evidence: Evidence) -> Decision:
        self._decisions.append(decide(scores, expectation, evidence))
        return self._decisions[-1]


def _talk(held_out: list[Recording], conversations: list[Recording], rng: random.Random) -> Audio:
    """Return a real conversation, or chat in which many asides are like letters and answers."""
    db = _PLAYER_DB + rng.uniform(*_TALK_DB)
    draw = rng.random()
    if draw < 0.7:
        talk = at_level(rng.choice(conversations).sound(), db)
        return np.resize(np.roll(talk, rng.randrange(len(talk))), _LONGEST * RATE)
    remarks = chat.real_remarks(rng, held_out) if draw < 0.87 else chat.synthetic_remarks(rng)
    return chat.chat(remarks, rng, _LONGEST, db, gaps=(0.4, rng.choice([2, 4, 8])))


@cache
def _clips(folder: Path) -> tuple[list[Recording], list[Recording]]:
    """Return the clips that the spotter never met, and all conversations but those of `test`."""
    usable = [clip for clip in recordings(folder) if clip.may_train and clip.side != "test"]
    held_out = [clip for clip in usable if clip.side == "tune"]
    return held_out, [clip for clip in usable if clip.kind == "conversation"]
