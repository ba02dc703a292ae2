"""Hearing amid real conversations: the talk alone, and one player's guesses over it."""

import random
from collections.abc import Sequence

import numpy as np

from scripts.benchmarks.hearing.room import (
    EVERY_LETTER,
    PLAYER_DB,
    overheard,
    reply_to,
    share,
    voice_of,
)
from scripts.rig.clockless import ClocklessGame
from scripts.rig.recordings import Recording
from scripts.rig.rooms import RATE, Audio, at_level
from voicehang.hearing.recognisers.recogniser import Recogniser
from voicehang.protocol.intents import Judgement

_GUESSES = 16  # in one sitting
_TALK_BELOW_DB = 10
_STARTS = 3  # places at which each conversation is joined


def report(clips: list[Recording], recogniser: Recogniser) -> None:
    talks = [at_level(clip.sound(), PLAYER_DB) for clip in clips if clip.kind == "conversation"]
    print(f"\nAmid {len(talks)} real conversations")
    _report_talk_alone(talks, recogniser)
    for kind, name in (("letter", "letter names"), ("nato", "NATO words")):
        guesses = [clip for clip in clips if clip.kind == kind]
        results = []
        for seed, speaker in enumerate(sorted({clip.speaker for clip in guesses})):
            own = [clip for clip in guesses if clip.speaker == speaker]
            results += _guess_over(talks[seed % len(talks)], own, recogniser, seed)
        _report_guesses(name, results)


def _report_talk_alone(talks: Sequence[Audio], recogniser: Recogniser) -> None:
    sounds = [
        np.roll(talk, start * len(talk) // _STARTS) for talk in talks for start in range(_STARTS)
    ]
    results = [overheard(sound, recogniser, scan=False) for sound in sounds]
    minutes = sum(map(len, sounds)) / RATE / 60
    print(
        f"  talk alone, {minutes:.1f} minutes:",
        f"{sum(result.guesses for result in results)} guesses counted,",
        f"{sum(result.questions for result in results) / minutes:.1f} questions a minute",
    )


def _guess_over(
    talk: Audio, guesses: list[Recording], recogniser: Recogniser, seed: int
) -> list[tuple[Recording, Judgement]]:
    """Say some of one speaker's guesses over the talk. A question is answered by typing."""
    rng = random.Random(seed)
    game = ClocklessGame(EVERY_LETTER, recogniser=recogniser)
    game.overhear(np.resize(at_level(talk, PLAYER_DB - _TALK_BELOW_DB), 7 * _GUESSES * RATE))
    results = []
    by_letter = {clip.label: clip for clip in guesses}
    for clip in rng.sample(list(by_letter.values()), min(_GUESSES, len(by_letter))):
        game.pause(rng.uniform(2.5, 4))
        reply = reply_to(game, voice_of(clip))
        results.append((clip, reply))
        if reply.action == "confirm":
            game.type("yes" if reply.intent.value == clip.label else "no")
    return results


def _report_guesses(name: str, results: list[tuple[Recording, Judgement]]) -> None:
    taken = [
        reply.intent.value == clip.label for clip, reply in results if reply.action == "accept"
    ]
    ignored = sum(reply.action == "ignore" for _, reply in results)
    right = sum(reply.intent.value == clip.label for clip, reply in results)
    print(
        f"  {name}, with talk {_TALK_BELOW_DB} dB below:",
        f"taken at once {share(sum(taken), len(results))},",
        f"false accepts {taken.count(False)},",
        f"ignored {share(ignored, len(results))},",
        f"accuracy {share(right, len(results))}",
    )
