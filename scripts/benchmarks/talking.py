"""How long the game talks over long words: python -m scripts.benchmarks.talking

Each word is won in order of letter frequency, with no miss. Every reply is rendered by the game's
own voices, as it is said and again with every place of the pattern read, as "word" reads it.
"""

from collections.abc import Iterable
from dataclasses import replace

from voicehang.devices.tts import pronounce
from voicehang.devices.tts.renderer import Renderer, Sentence
from voicehang.dialogue import step as dialogue
from voicehang.dialogue.session import Session
from voicehang.games.game import Dealing
from voicehang.language.loading import load_language
from voicehang.protocol.effects import Effect, Say
from voicehang.protocol.events import Typed
from voicehang.protocol.lines import Letter, Line
from voicehang.protocol.settings import Settings
from voicehang.protocol.words import WordList

WORDS = ("screwdriver", "countryside", "caterpillar", "grandmother", "information", "strawberry")
LANGUAGE = load_language()


def lines(effects: Iterable[Effect]) -> list[Line]:
    return [effect.line for effect in effects if isinstance(effect, Say)]


def replies(word: str) -> tuple[list[Line], list[Line]]:
    """What is said in the round, and the same with every place read after each hit."""
    settings, dealing = Settings(lesson_heard=True), Dealing(chosen_word=word)
    s, effects = dialogue.start(Session(LANGUAGE, WordList("", (word,)), settings, dealing=dealing))
    brief, full = lines(effects)[1:], lines(effects)[1:]
    for letter in (c for c in LANGUAGE.commonest_first if c in word):
        s, effects = dialogue.step(s, Typed(letter))
        *before, last = lines(effects)
        brief += [*before, last]
        if s.live:
            [read] = lines(dialogue.step(s, Typed("1"))[1])
            where, every_place = (
                pronounce.sentences(last.speech)[0],
                pronounce.sentences(read.speech)[-1],
            )
            last = replace(last, speech=(*where, " ", *every_place))
        else:
            spelled = [part for c in word for part in (Letter(c), ", ")][:-1]
            reveal = before.pop()
            before.append(
                replace(reveal, speech=(*pronounce.sentences(reveal.speech)[0], " ", *spelled, "."))
            )
        full += [*before, last]
    return brief, full


def main() -> None:
    renderer = Renderer(lambda _: None, Settings(), LANGUAGE)

    def seconds(said: Iterable[Line]) -> float:
        parts = (Sentence(line.role, s) for line in said for s in pronounce.sentences(line.speech))
        clips = [renderer.render(part) for part in parts]
        if not all(clips):
            raise SystemExit("No speech engine works.")
        return sum(len(clip.frames) / clip.rate + 0.24 for clip in clips if clip)  # with its pause

    for word in WORDS:
        brief, full = map(seconds, replies(word))
        print(f"{word}: {brief:.0f} s against {full:.0f} s, {brief / full:.2f}")
    for by, keyboard in (("voice", False), ("keys", True)):
        first = Session(LANGUAGE, WordList("", ("planet",))).knowing(keyboard_only=keyboard)
        print(f"The first launch, by {by}: {seconds(lines(dialogue.start(first)[1])):.1f} s")
    renderer.close()


if __name__ == "__main__":
    main()
