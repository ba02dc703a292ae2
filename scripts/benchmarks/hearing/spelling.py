"""Words that real people spelled aloud: how well they are followed, and how well marked."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from scripts.benchmarks.hearing.room import share, voice_of
from scripts.rig.clockless import ClocklessGame
from scripts.rig.recordings import Recording
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.recogniser import Recogniser
from voicehang.hearing.spelling.reading import Spelling
from voicehang.language.loading import load_language
from voicehang.language.spoken_spelling import Mark, mark
from voicehang.protocol.events import Notice
from voicehang.protocol.words import BLANK, LONGEST_SPELLING

LANGUAGE = load_language()
_VOWELS = "aeiou"
_SLIPS_OF_EACH_KIND = 4  # for each recording


def _dropped(word: str, at: int, _: random.Random) -> str:
    return word[:at] + word[at + 1 :]


def _added(word: str, at: int, rng: random.Random) -> str:
    return word[:at] + rng.choice(_VOWELS) + word[at:]


def _doubled(word: str, at: int, _: random.Random) -> str:
    return word[: at + 1] + word[at:]


def _swapped(word: str, at: int, _: random.Random) -> str:
    return word[:at] + word[at : at + 2][::-1] + word[at + 2 :]


def _other_vowel(word: str, at: int, rng: random.Random) -> str:
    return word[:at] + rng.choice(_VOWELS) + word[at + 1 :] if word[at] in _VOWELS else word


def _other_letter(word: str, at: int, rng: random.Random) -> str:
    return word[:at] + rng.choice(LANGUAGE.alphabet) + word[at + 1 :]


# Nobody misspelled on purpose. So the word that is asked for is changed, and the recording then
# stands for a misspelling of it. Each is named by how the asked word differs.
SLIPS: dict[str, Callable[[str, int, random.Random], str]] = {
    "a letter fewer": _dropped,
    "a vowel more": _added,
    "a letter doubled": _doubled,
    "two letters swapped": _swapped,
    "another vowel": _other_vowel,
    "any other letter": _other_letter,
}


def report(clips: list[Recording], model: Path, recogniser: Recogniser) -> None:
    """Print the figures for whole recordings, for their marking, and for the spelling game."""
    clips = [clip for clip in clips if clip.kind == "spelling"]
    speller = loading.load_speller(model, LANGUAGE)
    heard = [(clip.label, speller.spell(clip.sound())) for clip in clips]
    print(f"\nSpelled words, {len({clip.speaker for clip in clips})} speakers")
    report_letters("whole recordings", [(word, spelling.text) for word, spelling in heard])
    report_confidence(heard)
    report_marks(heard)
    in_game = [(clip.label, *_in_the_game(clip, recogniser)) for clip in clips]
    report_letters("in the spelling game", [(word, letters) for word, letters, _ in in_game])
    print(f"  the room was called busy: {sum(busy for _, _, busy in in_game)} times")


def distance(one: str, other: str) -> int:
    """Return how many letters must be added, dropped or changed to make one text of the other."""
    row = list(range(len(other) + 1))
    for count, letter in enumerate(one, start=1):
        above, row = row, [count]
        for at, other_letter in enumerate(other):
            row.append(min(above[at + 1] + 1, row[at] + 1, above[at] + (letter != other_letter)))
    return row[-1]


def report_letters(name: str, pairs: Sequence[tuple[str, str]]) -> None:
    errors = sum(distance(word, text) for word, text in pairs)
    print(
        f"  {name}: letter errors {share(errors, sum(len(word) for word, _ in pairs))},",
        f"exact {share(sum(word == text for word, text in pairs), len(pairs))},",
        f"nothing heard {sum(not text for _, text in pairs)}",
    )


def report_confidence(heard: Sequence[tuple[str, Spelling]]) -> None:
    """Print how often a letter is right at each confidence, in readings of the right length."""
    letters = [
        (each.confidence, each.letter.lower() == letter)
        for word, spelling in heard
        if len(spelling.letters) == len(word)
        for each, letter in zip(spelling.letters, word, strict=True)
    ]
    for least, most in pairwise([0, 0.7, 0.9, 1]):
        right = [is_right for confidence, is_right in letters if least < confidence <= most]
        print(f"  right at a confidence of {least} to {most}: {share(sum(right), len(right))}")


def report_marks(heard: Sequence[tuple[str, Spelling]]) -> None:
    marks = Counter(mark(spelling.cells, word, LANGUAGE) for word, spelling in heard)
    print(f"  right spellings: {_shares(marks)}")
    rng = random.Random(0)
    every_kind: Counter[Mark] = Counter()
    for name, slip in SLIPS.items():
        marks = Counter()
        for word, spelling in heard:
            asked = sorted({slip(word, at, rng) for at in range(len(word))} - {word})
            for other in rng.sample(asked, min(len(asked), _SLIPS_OF_EACH_KIND)):
                marks[mark(spelling.cells, other, LANGUAGE)] += 1
        print(f"    asked with {name}: {_shares(marks)}")
        every_kind += marks
    print(f"  misspellings: {_shares(every_kind)}")


def _shares(marks: Counter[Mark]) -> str:
    return ", ".join(
        f"{name} {share(marks[name], marks.total())}" for name in ("right", "unsure", "wrong")
    )


def _in_the_game(clip: Recording, recogniser: Recogniser) -> tuple[str, bool]:
    """Return the letters that the game holds after the recording, and whether it heard talk.

    The word that it asks for is nothing like them, so that it neither marks nor mends them.
    """
    game = ClocklessGame("x" * LONGEST_SPELLING, recogniser=recogniser, game="spelling")
    game.speak(voice_of(clip))
    game.pause(2)
    assert game.session.game
    busy = any(isinstance(event, Notice) for event in game.events)
    return game.session.game.board.pattern.removesuffix(BLANK).lower(), busy
