"""How much better a player is heard once the game has learned their letters in play."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence

import soxr

from scripts.benchmarks.hearing.room import share, voice_of
from scripts.rig.clockless import ClocklessGame, Learned
from scripts.rig.recordings import Recording
from scripts.rig.rooms import RATE
from scripts.rig.voices import faded
from voicehang.hearing.recognisers.recogniser import Recogniser
from voicehang.protocol.events import Heard
from voicehang.protocol.intents import Judgement

VOICES = {"as recorded": 1.0, "raised by 60%": 1.6}
_WORD = "abcdefghijklmnopqrstuvwxyzñ"  # so that no guess loses the round, and none ends it
_REPLY_SECONDS = 2.0
_TAUGHT_LAUNCHES = 2

Outcomes = Counter[str]


def report(clips: list[Recording], recogniser: Recogniser) -> None:
    """Print the figures for letters that the game has heard from a player, and for new ones."""
    print("\nLearning a player, who types the right letter whenever the game asks or is wrong")
    for voice, ratio in VOICES.items():
        _compare(f"new takes, {voice}", _later_takes(clips), recogniser, ratio)
        _compare(f"letters not said before, {voice}", _other_half(clips), recogniser, ratio)


Plan = tuple[list[list[Recording]], list[Recording]]  # the launches that teach, and what is tested


def _later_takes(clips: Sequence[Recording]) -> list[Plan]:
    """Plan for speakers with many takes: one of each letter in two launches, and then the rest."""
    plans = []
    for own in _by_speaker(clips, "cut"):
        takes = defaultdict(list)
        for clip in own:
            takes[clip.label].append(clip)
        launches = [
            [each[number] for each in takes.values() if len(each) > number]
            for number in range(_TAUGHT_LAUNCHES)
        ]
        if later := [clip for each in takes.values() for clip in each[_TAUGHT_LAUNCHES:]]:
            plans.append((launches, later))
    return plans


def _other_half(clips: Sequence[Recording]) -> list[Plan]:
    """Plan for speakers of the alphabet: teach a random half of it, and test the other half."""
    plans = []
    for seed, own in enumerate(_by_speaker(clips, "letter")):
        letters = list({clip.label: clip for clip in own}.values())
        random.Random(seed).shuffle(letters)
        plans.append(([letters[::2]], letters[1::2]))
    return plans


def _by_speaker(clips: Sequence[Recording], kind: str) -> list[list[Recording]]:
    found = defaultdict(list)
    for clip in clips:
        if clip.kind == kind:
            found[clip.speaker].append(clip)
    return list(found.values())


def _compare(name: str, plans: Sequence[Plan], recogniser: Recogniser, ratio: float) -> None:
    """Print how the tested clips fare for a new player, and after the launches that teach."""
    cold: Outcomes = Counter()
    taught: Outcomes = Counter()
    for launches, tested in plans:
        learned = Learned()
        for launch in launches:
            game = ClocklessGame(_WORD, recogniser=recogniser, learned=learned, classic_lives=25)
            for clip in launch:
                _guess(game, clip, ratio)
            learned = game.learned()
        for outcomes, known in ((cold, Learned()), (taught, learned)):
            for clip in tested:
                game = ClocklessGame(_WORD, recogniser=recogniser, learned=known)
                outcomes += _outcomes(_guess(game, clip, ratio), clip.label)
    print(f"  {name}, {len(plans)} speakers")
    for when, outcomes in (("new player", cold), ("learned", taught)):
        names = ("accuracy", "taken at once", "false accepts")
        shares = (f"{name} {share(outcomes[name], outcomes['all'])}" for name in names)
        print(f"    {when}: {', '.join(shares)}")


def _guess(game: ClocklessGame, clip: Recording, ratio: float) -> Judgement:
    """Say a letter, put the game right by typing if need be, and return its first judgement."""
    since = len(game.events)

    def replies() -> list[Judgement]:
        return [event.judgement for event in game.events[since:] if isinstance(event, Heard)]

    game.speak(faded(soxr.resample(voice_of(clip), RATE * ratio, RATE)))
    reply = replies()[0] if game.until(replies, _REPLY_SECONDS) else Judgement()
    right = reply.intent.value == clip.label
    if reply.action == "accept" and not right:
        game.type("undo")
    if reply.action != "accept" or not right:
        game.type(game.session.language.code_words[clip.label])
    game.pause(_REPLY_SECONDS)
    return reply


def _outcomes(reply: Judgement, letter: str) -> Outcomes:
    right = reply.intent.value == letter
    accepted = reply.action == "accept"
    return Counter(
        {
            "all": 1,
            "accuracy": right,
            "taken at once": accepted and right,
            "false accepts": accepted and not right,
        }
    )
