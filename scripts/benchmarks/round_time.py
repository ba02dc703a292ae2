"""How long a round takes in each wording: python -m scripts.benchmarks.round_time

An expert types the letter that most of the words still possible have, as soon as the turn tone has
sounded. The time is that of the game's own voices and sounds, with their pauses, and a key press.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from voicehang.devices.audio import clips, mixing
from voicehang.devices.audio.clips import Clip
from voicehang.devices.tts import pronounce
from voicehang.devices.tts.renderer import Renderer, Sentence
from voicehang.dialogue.opening import start
from voicehang.dialogue.session import Session
from voicehang.dialogue.state import Lists, Player
from voicehang.dialogue.step import step
from voicehang.games.game import Dealing
from voicehang.language.loading import load_language
from voicehang.protocol.effects import Effect, Say, Tone, Tune
from voicehang.protocol.events import Typed
from voicehang.protocol.settings import Settings, Wording
from voicehang.protocol.words import misfit
from voicehang.word_lists.builtin import load_stock

ROUNDS = 12
KEY_SECONDS = 0.5
SENTENCE_PAUSE = 0.24
TONE_PAUSE = 0.04
LANGUAGE = load_language()
STOCK = load_stock(LANGUAGE.code)


def best_letter(pattern: str, tried: str) -> str:
    possible = [word for word in STOCK.words if misfit(word, pattern, tried) is None]
    counts = Counter(letter for word in possible for letter in set(word))
    return max((each for each in LANGUAGE.alphabet if each not in tried), key=counts.__getitem__)


def play(word: str, number: int, settings: Settings) -> tuple[list[Effect], int]:
    """Return the effects of a round without the greeting, and the number of guesses."""
    dealing = Dealing(chosen_word=word, number=number)
    lists = Lists(STOCK.everyday, stock=STOCK)
    session, opening = start(Session(LANGUAGE, lists, settings, Player("Ann"), dealing=dealing))
    greeting = next(effect for effect in opening if isinstance(effect, Say))
    effects = [effect for effect in opening if effect is not greeting]
    guesses = 0
    while board := session.live_board:
        session, reply = step(session, Typed(best_letter(board.pattern, board.hits + board.misses)))
        effects += reply
        guesses += 1
    return effects, guesses


def sounds(effects: Iterable[Effect], renderer: Renderer) -> Iterator[tuple[Clip | None, bool]]:
    """Yield each clip that is played, and whether it is speech."""
    for effect in effects:
        match effect:
            case Say(line) if line.speech:
                for speech in pronounce.sentences(line.speech):
                    yield renderer.render(Sentence(line.role, speech)), True
            case Tone(name):
                yield clips.tone(name), False
            case Tune(notes):
                yield mixing.mix(notes), False


def mean_seconds(
    words: Sequence[str], settings: Settings, renderer: Renderer
) -> tuple[float, float]:
    """Return the mean time of a round, and how much of it is speech."""
    total = talk = 0.0
    for number, word in enumerate(words):
        effects, guesses = play(word, number, settings)
        total += guesses * KEY_SECONDS
        after_speech = False
        for clip, is_speech in sounds(effects, renderer):
            if clip is None:
                raise SystemExit("No speech engine works.")
            pause = SENTENCE_PAUSE if is_speech and after_speech else TONE_PAUSE
            seconds = pause + len(clip.frames) / clip.rate
            total += seconds
            talk += seconds if is_speech else 0
            after_speech = is_speech
    return total / len(words), talk / len(words)


def main() -> None:
    words = random.Random(1).sample(STOCK.everyday.words, ROUNDS)
    renderer = Renderer(lambda _: None, Settings(natural_voices=False), LANGUAGE)
    times = {}
    for wording in get_args(Wording):
        settings = Settings(lesson_heard=True, wording=wording)
        times[wording] = mean_seconds(words, settings, renderer)
    renderer.close()
    for wording, (total, talk) in times.items():
        ratio = total / times["short"][0]
        print(f"{wording}: {total:.1f} s a round, of which {talk:.1f} s is speech; {ratio:.2f}")


if __name__ == "__main__":
    main()
