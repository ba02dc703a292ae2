"""How long the game talks over long words: python -m scripts.benchmarks.talking

Each word is won in order of letter frequency, with no miss. Every reply is rendered by the game's
own voices, as it is said and again with every place of the pattern read, as "word" reads it.
"""

from collections.abc import Iterable
from dataclasses import replace

from voicehang.devices.tts import pronounce
from voicehang.devices.tts.renderer import Renderer, Sentence
from voicehang.dialogue.opening import start
from voicehang.dialogue.session import Session
from voicehang.dialogue.state import Lists, Surroundings
from voicehang.dialogue.step import step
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
    """Return what is said in a round, and the same with every place read after each hit."""
    words = Lists(WordList("", (word,)))
    session = Session(
        LANGUAGE, words, Settings(lesson_heard=True), dealing=Dealing(chosen_word=word)
    )
    session, effects = start(session)
    brief = lines(effects)[1:]
    full = list(brief)
    for letter in (each for each in LANGUAGE.commonest_first if each in word):
        session, effects = step(session, Typed(letter))
        reply = lines(effects)
        brief += reply
        if session.live_board:
            reply[-1] = with_every_place(reply[-1], session)
        else:
            reply[-2] = spelled_slowly(reply[-2], word)
        full += reply
    return brief, full


def with_every_place(found: Line, session: Session) -> Line:
    """Return the line that says where a letter is, with the whole pattern read after it."""
    _, effects = step(session, Typed("word"))
    [pattern] = lines(effects)
    where = pronounce.sentences(found.speech)[0]
    every_place = pronounce.sentences(pattern.speech)[-1]
    return replace(found, speech=(*where, " ", *every_place))


def spelled_slowly(reveal: Line, word: str) -> Line:
    """Return the line that reveals the word, with a pause between its letters."""
    spelled = [part for letter in word for part in (Letter(letter), ", ")][:-1]
    return replace(reveal, speech=(*pronounce.sentences(reveal.speech)[0], " ", *spelled, "."))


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
        words = Lists(WordList("", ("planet",)))
        first = Session(LANGUAGE, words, surroundings=Surroundings(keyboard_only=keyboard))
        print(f"The first launch, by {by}: {seconds(lines(start(first)[1])):.1f} s")
    renderer.close()


if __name__ == "__main__":
    main()
