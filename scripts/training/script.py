"""What the synthetic voices say: pairs of a class and a text."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle

from scripts.training.course import Course
from voicehang.hearing.recognisers.whisper.models import SEVERAL, SOLVING, TALK, UNFINISHED
from voicehang.language.sentences import EXAMPLE_SLOT, WORD_SLOT
from voicehang.protocol.intents import command

Line = tuple[str, str]


def near(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether two pronunciations differ by one sound."""
    if len(one) == len(other):
        return sum(a != b for a, b in zip(one, other, strict=True)) == 1
    short, long = sorted((one, other), key=len)
    return len(long) == len(short) + 1 and any(
        long[:at] + long[at + 1 :] == short for at in range(len(long))
    )


class Script:
    def __init__(self, course: Course, rng: random.Random) -> None:
        self.course, self.language, self.rng = course, course.language, rng
        self.hail = self.language.attention_word
        self.solve = self.language.phrase_for(command("solve"))
        sentences, phrases = self.language.sentences, course.phrases
        taken = set(map(course.sounds, phrases)) - {()}
        names = set(map(course.sounds, self.language.alphabet))
        sounds = {w: course.sounds(w) for w in course.words() if w not in course.ambiguous}
        free = [w for w in course.words() if w in sounds and sounds[w] not in taken]
        self.words = [w for w in free if len(sounds[w]) <= 7]
        self.common = [w for w in course.words(commonest=True) if len(w) <= 5]
        self.near_letters = [w for w in free if any(near(sounds[w], s) for s in names)]
        self.near_phrases = [w for w in free if any(near(sounds[w], s) for s in taken)]
        self.names = self._deal(course.names)
        self.nato = self._deal([self._code_word(c) for c in self.language.alphabet])
        self.commands = self._deal([p for p, i in phrases.items() if i.kind == "command"])
        self.everyday = self._deal(course.everyday)
        self.with_slots = self._deal([f for f in sentences.accented_forms if f not in phrases])
        self.graph, self.arcs = sentences.graph(), defaultdict(list)
        for start, end, word in self.graph.arcs:
            self.arcs[start].append((end, word))

    def lines(self, count: int, costly: bool) -> list[Line]:
        """A costly voice is spent on what is hardest: letters' names, and words like them."""
        shares = {
            self.letter: (16, 52),
            self.nato_word: (9, 8),
            self.command: (21, 8),
            self.wrapped: (10, 2),
            self.hesitation: (2, 2),
            self.unfinished: (3, 0),
            self.several: (3, 1),
            self.word: (26, 22),
            self.phrase: (4, 1),
            self.sentence: (10, 2),
            self.solution: (3, 1),
            self.addressed: (5, 2),
        }
        weights = [share[costly] for share in shares.values()]
        return [make() for make in self.rng.choices(list(shares), weights, k=count)]

    def letter(self) -> Line:
        name = next(self.names)
        varied = name in self.course.variants and self.rng.random() < 0.25
        return self.course.label(name), self.course.variants[name] if varied else name

    def nato_word(self) -> Line:
        word = next(self.nato)
        return self.course.label(word), word

    def command(self) -> Line:
        everyday = self.rng.random() < (0.35 if self.course.every_command else 0.8)
        phrase = next(self.everyday if everyday else self.commands)
        return self.course.label(phrase), phrase

    def wrapped(self) -> Line:
        um, please = self.rng.choice(self.language.fillers_before), self.language.fillers_after[0]
        if self.rng.random() < 0.22:
            label, text = self.rng.choice([self.nato_word, self.command])()
            forms = [f"{um}, {text}", f"{text}, {please}"]
            return label, self.rng.choice([*forms, f"{self.hail}, {text}", f"{self.hail} {text}"])
        label, text = self.letter()
        word = self._example(label[0])
        forms = [form.format(name=text, word=word) for form in self.course.wrappings]
        forms += [f"{um}, {text}", f"{text}, {please}", f"{text}, {text}"]
        forms += [f"{self.hail}, {text}", f"{self.hail} {text}", f"{um}, {text}"]
        return label, self.rng.choice(forms)

    def hesitation(self) -> Line:
        return UNFINISHED, self.rng.choice(self.course.hesitations)

    def unfinished(self) -> Line:
        _, text = self.letter()
        return UNFINISHED, self.rng.choice(self.course.beginnings).format(name=text)

    def several(self) -> Line:
        letters = self.rng.sample(self.language.alphabet, self.rng.choice([2, 2, 2, 3]))
        if self.rng.random() < 0.2:
            letters = [self._code_word(c) for c in letters[:2]]
        return SEVERAL, self.rng.choice(self.course.between_letters).join(letters)

    def word(self) -> Line:
        numbers = [self.course.zero, *self.language.numbers[:10]]
        pools = [self.near_letters, self.near_phrases, self.words, numbers, self.course.chat]
        return TALK, self.rng.choice(self.rng.choices(pools, [40, 15, 24, 9, 12])[0])

    def phrase(self) -> Line:
        rng, course = self.rng, self.course
        letter = rng.choice(self.language.alphabet)
        word = self._example(letter)
        sentence = " ".join(rng.choices(self.common, k=rng.randint(2, 5)))
        forms = [f"{course.example_link} {word}".strip(), sentence, sentence, sentence]
        forms += [f"{course.blank}, {letter}, {course.blank}"]
        forms += [f"{rng.choice(course.like_openers)} {rng.choice([word, letter])}"]
        forms += [rng.choice(course.near_guesses).format(name=letter)]
        return TALK, rng.choice(forms)

    def sentence(self) -> Line:
        """Whisper reads these. They teach the spotter to leave them alone, and their sounds."""
        if self.rng.random() < 0.25:
            return TALK, next(self.with_slots)
        state, words = self.graph.start, []
        while state not in self.graph.ends or (self.arcs[state] and self.rng.random() < 0.6):
            state, word = self.rng.choice(self.arcs[state])
            words.append(self.rng.choice(self.words) if word == WORD_SLOT else word)
        text = " ".join(words)
        is_short = text in self.language.sentences.accented_forms or words[0] == self.solve
        is_short |= any(form.startswith(f"{words[0]} {{name}}") for form in self.course.wrappings)
        if is_short or EXAMPLE_SLOT in words or not 1 < len(words) < 7:
            return self.sentence()
        return TALK, f" {text}".replace(" a ", f" {self.course.article} ").strip()

    def solution(self) -> Line:
        return SOLVING, f"{self.solve} {self.rng.choice(self.words)}"

    def addressed(self) -> Line:
        makers = [self.letter, self.nato_word, self.command, self.solution, self.sentence]
        label, text = self.rng.choices(makers, [3, 2, 3, 1, 2])[0]()
        return label, f"{self.hail}{self.rng.choice(['', ','])} {text}"

    def _code_word(self, letter: str) -> str:
        return self.language.code_words[letter].lower().replace("-", " ")

    def _example(self, letter: str) -> str:
        words = [w for w in self.words if w[0] == letter]
        if words and self.rng.random() < 0.75:
            return self.rng.choice(words)
        return self._code_word(letter)

    def _deal(self, items: list[str]) -> Iterator[str]:
        return cycle(self.rng.sample(items, len(items)))
