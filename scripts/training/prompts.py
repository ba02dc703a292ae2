"""What the synthetic voices say: pairs of a class and a text."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, groupby

from scripts.training.recipe import Recipe
from voicehang.hearing.recognisers.whisper.models import SEVERAL, SOLVING, TALK, UNFINISHED
from voicehang.hearing.spelling.symbols import PUNCTUATION
from voicehang.language.sentences.graph import EXAMPLE_SLOT, WORD_SLOT
from voicehang.protocol.intents import command

Prompt = tuple[str, str]  # the class, and the text


def differ_by_one_phone(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    if len(one) == len(other):
        return sum(a != b for a, b in zip(one, other, strict=True)) == 1
    short, long = sorted((one, other), key=len)
    return len(long) == len(short) + 1 and any(
        long[:at] + long[at + 1 :] == short for at in range(len(long))
    )


class PromptGenerator:
    """Makes random prompts. Each public method but `prompts` makes one of a kind."""

    def __init__(self, recipe: Recipe, rng: random.Random) -> None:
        self.recipe = recipe
        self.language = recipe.language
        self.rng = rng
        self.attention_word = self.language.attention_word
        self.solve = self.language.phrase_for(command("solve"))
        sentences = self.language.sentences
        phrases = recipe.phrases

        # A word may be labelled as talk only if it does not sound like anything for the game.
        phrase_phones = set(map(recipe.phones, phrases)) - {()}
        letter_phones = set(map(recipe.phones, self.language.alphabet))
        talk = [
            word
            for word in recipe.words()
            if word not in recipe.ambiguous and recipe.phones(word) not in phrase_phones
        ]
        self.words = [word for word in talk if len(recipe.phones(word)) <= 7]
        self.common = [word for word in recipe.words(commonest=True) if len(word) <= 5]
        letters = {*self.language.alphabet, *recipe.marked_letters}
        self.spellable = [word for word in talk if 2 < len(word) < 10 and letters >= set(word)]
        # Doubled letters are the commonest difficulty of a spelling, so they come twice as often.
        self.spellable += [word for word in self.spellable if re.search(r"(.)\1", word)]
        self.punctuation = [word for word, symbol in recipe.marks.items() if symbol in PUNCTUATION]
        self.near_letters = self._near_misses(talk, letter_phones)
        self.near_phrases = self._near_misses(talk, phrase_phones)

        self.names = self._shuffled_cycle(recipe.names)
        self.nato = self._shuffled_cycle(list(map(recipe.code_word, self.language.alphabet)))
        self.commands = self._shuffled_cycle(
            [phrase for phrase, intent in phrases.items() if intent.kind == "command"]
        )
        self.everyday = self._shuffled_cycle(recipe.everyday)
        self.with_slots = self._shuffled_cycle(
            [form for form in sentences.accented_forms if form not in phrases]
        )
        self.graph = sentences.graph()
        self.arcs = defaultdict(list)
        for start, end, word in self.graph.arcs:
            self.arcs[start].append((end, word))

    def prompts(self, count: int, costly: bool) -> list[Prompt]:
        """Return a mix of prompts.

        A voice that is costly to run is spent on the hardest: letters' names, and words like them.
        """
        shares = {  # for a cheap voice, and for a costly one
            self.letter: (12, 34),
            self.nato_word: (9, 8),
            self.command: (21, 8),
            self.wrapped: (10, 2),
            self.hesitation: (2, 2),
            self.unfinished: (3, 0),
            self.several: (2, 0),
            self.spelling: (24, 42),
            self.mark: (3, 6),
            self.word: (24, 18),
            self.phrase: (4, 1),
            self.sentence: (10, 2),
            self.solution: (3, 1),
            self.addressed: (5, 2),
        }
        weights = [if_costly if costly else if_cheap for if_cheap, if_costly in shares.values()]
        return [make() for make in self.rng.choices(list(shares), weights, k=count)]

    def letter(self) -> Prompt:
        name = next(self.names)
        varied = name in self.recipe.variants and self.rng.random() < 0.25
        return self.recipe.label(name), self.recipe.variants[name] if varied else name

    def nato_word(self) -> Prompt:
        word = next(self.nato)
        return self.recipe.label(word), word

    def command(self) -> Prompt:
        everyday = self.rng.random() < (0.35 if self.recipe.every_command else 0.8)
        phrase = next(self.everyday if everyday else self.commands)
        return self.recipe.label(phrase), phrase

    def wrapped(self) -> Prompt:
        """Return a guess or command with other words around it, as in "B for boy, please"."""
        um = self.rng.choice(self.language.fillers_before)
        please = self.language.fillers_after[0]
        if self.rng.random() < 0.22:
            label, text = self.rng.choice([self.nato_word, self.command])()
            forms = [f"{um}, {text}", f"{text}, {please}"]
            return label, self.rng.choice(
                [*forms, f"{self.attention_word}, {text}", f"{self.attention_word} {text}"]
            )
        label, text = self.letter()
        word = self._example(label[0])
        forms = [form.format(name=text, word=word) for form in self.recipe.wrappings]
        forms += [f"{um}, {text}", f"{text}, {please}", f"{text}, {text}"]
        forms += [
            f"{self.attention_word}, {text}",
            f"{self.attention_word} {text}",
            f"{um}, {text}",
        ]
        return label, self.rng.choice(forms)

    def hesitation(self) -> Prompt:
        return UNFINISHED, self.rng.choice(self.recipe.hesitations)

    def unfinished(self) -> Prompt:
        """Return the start of a phrase, such as "B as in"."""
        _, text = self.letter()
        return UNFINISHED, self.rng.choice(self.recipe.beginnings).format(name=text)

    def several(self) -> Prompt:
        """Return two or three letters, or two NATO words."""
        letters = self.rng.sample(self.language.alphabet, self.rng.choice([2, 2, 2, 3]))
        if self.rng.random() < 0.2:
            letters = [self.recipe.code_word(letter) for letter in letters[:2]]
        return SEVERAL, self.rng.choice(self.recipe.between_letters).join(letters)

    def spelling(self) -> Prompt:
        """Return a word or a random string, spelled at some pace. The word may be said too."""
        rng = self.rng
        word = rng.choice(self.spellable)
        is_word = rng.random() < 0.55
        letters = word
        if not is_word:
            letters = "".join(rng.choices(self.language.alphabet, k=rng.randint(3, 8)))
        parts = self._named(letters, by_code_words=rng.random() < 0.06)
        if rng.random() < 0.08:
            parts[0] = self.recipe.capitalised.format(name=parts[0])
        if rng.random() < 0.18:
            parts.insert(rng.randrange(1, len(parts) + 1), rng.choice(self.punctuation))
        comma_share = rng.choice([0, 0, 0.25, 0.5, 1, 1])
        text = "".join(part + (", " if rng.random() < comma_share else " ") for part in parts)
        text = text.rstrip(", ")
        if is_word and rng.random() < 0.3:
            text = rng.choice([f"{word}, {text}, {word}", f"{word}, {text}", f"{text}, {word}"])
        return SEVERAL, text

    def mark(self) -> Prompt:
        """Return one step of a slow spelling that is not a plain letter, such as "double S"."""
        recipe = self.recipe
        label, name = self.letter()
        doubled = self.rng.choice(recipe.names_by_letter[self.rng.choice("bcdefglmnoprst")])
        prompts = [(label, recipe.capitalised.format(name=name))]
        prompts += [(recipe.label(doubled), recipe.doubling.format(name=doubled))] * 2
        prompts += [(TALK, word) for word in self.punctuation]
        prompts += [(text.split()[0], text) for text in recipe.marked_letters.values()]
        return self.rng.choice(prompts)

    def word(self) -> Prompt:
        """Return one word of talk, most often a near miss of a letter or a command."""
        numbers = [self.recipe.zero, *self.language.numbers[:10]]
        pools = [self.near_letters, self.near_phrases, self.words, numbers, self.recipe.chat]
        return TALK, self.rng.choice(self.rng.choices(pools, [40, 15, 24, 9, 12])[0])

    def phrase(self) -> Prompt:
        """Return a few words of talk, which may be like a guess or like the host's own words."""
        rng = self.rng
        recipe = self.recipe
        letter = rng.choice(self.language.alphabet)
        word = self._example(letter)
        sentence = " ".join(rng.choices(self.common, k=rng.randint(2, 5)))
        forms = [f"{recipe.example_link} {word}".strip(), sentence, sentence, sentence]
        forms += [f"{recipe.blank}, {letter}, {recipe.blank}"]
        forms += [f"{rng.choice(recipe.like_openers)} {rng.choice([word, letter])}"]
        forms += [rng.choice(recipe.near_guesses).format(name=letter)]
        return TALK, rng.choice(forms)

    def sentence(self) -> Prompt:
        """Return a sentence of the grammar, labelled as talk.

        Whisper's decoder reads these. They teach the spotter their phones, and to leave them alone.
        """
        if self.rng.random() < 0.25:
            return TALK, next(self.with_slots)
        state = self.graph.start
        words = []
        while state not in self.graph.ends or (self.arcs[state] and self.rng.random() < 0.6):
            state, word = self.rng.choice(self.arcs[state])
            words.append(self.rng.choice(self.words) if word == WORD_SLOT else word)
        text = " ".join(words)
        is_short = text in self.language.sentences.accented_forms or words[0] == self.solve
        is_short |= any(form.startswith(f"{words[0]} {{name}}") for form in self.recipe.wrappings)
        if is_short or EXAMPLE_SLOT in words or not 1 < len(words) < 7:
            return self.sentence()
        return TALK, f" {text}".replace(" a ", f" {self.recipe.article} ").strip()

    def solution(self) -> Prompt:
        return SOLVING, f"{self.solve} {self.rng.choice(self.words)}"

    def addressed(self) -> Prompt:
        """Return a prompt that starts with the attention word."""
        makers = [self.letter, self.nato_word, self.command, self.solution, self.sentence]
        label, text = self.rng.choices(makers, [3, 2, 3, 1, 2])[0]()
        return label, f"{self.attention_word}{self.rng.choice(['', ','])} {text}"

    def _named(
        self, letters: str, by_code_words: bool = False, doubling_share: float = 0.55
    ) -> list[str]:
        """Return what is said for each letter. A pair may be said as one, but "double U" is W."""
        recipe = self.recipe
        parts = []
        for letter, repeats in groupby(letters):
            if letter in recipe.marked_letters:
                name = recipe.marked_letters[letter]
            elif by_code_words:
                name = recipe.code_word(letter)
            else:
                name = self.rng.choice(recipe.names_by_letter[letter])
            count = len(list(repeats))
            if count == 2 and letter not in "uvw" and self.rng.random() < doubling_share:
                parts.append(recipe.doubling.format(name=name))
            else:
                parts += [name] * count
        return parts

    def _near_misses(self, words: list[str], targets: set[tuple[str, ...]]) -> list[str]:
        """Return the words that are one phone away from any of these pronunciations."""
        pronounced = ((word, self.recipe.phones(word)) for word in words)
        return [
            word
            for word, phones in pronounced
            if any(differ_by_one_phone(phones, target) for target in targets)
        ]

    def _example(self, letter: str) -> str:
        """Return a word to follow "as in" for this letter."""
        words = [word for word in self.words if word[0] == letter]
        if words and self.rng.random() < 0.75:
            return self.rng.choice(words)
        return self.recipe.code_word(letter)

    def _shuffled_cycle(self, items: list[str]) -> Iterator[str]:
        return cycle(self.rng.sample(items, len(items)))
