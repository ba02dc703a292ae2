"""Reading a typed line, from a person or from dictation software. A line is one input at most."""

from dataclasses import dataclass

from voicehang.dialogue.commands.table import COMMANDS
from voicehang.dialogue.input.dispatch import ends_begun_round
from voicehang.dialogue.prompts.sleep import Asleep
from voicehang.dialogue.session import Session
from voicehang.games.question import TypedInput
from voicehang.language.language import Language
from voicehang.protocol.intents import NOTHING, Intent, command
from voicehang.protocol.lines import is_printable
from voicehang.protocol.words import BLANK, letters_of, plain, shape_of, tidy

_COMMANDS_THAT_TAKE_A_NAME = ("list", "group", "player", "add player", "remove player")


@dataclass(frozen=True)
class _Line:
    """The `TypedLine` that a game's question is given."""

    session: Session
    text: str

    @property
    def language(self) -> Language:
        return self.session.language

    def as_key(self, answering: bool = False) -> Intent | None:
        keys = {letter: Intent("letter", letter) for letter in self.language.alphabet}
        keys |= {row.key: intent for intent, row in COMMANDS.items() if row.key is not None}
        if answering:
            for answer in (command("yes"), command("no")):
                keys[self.language.phrase_for(answer)[0]] = answer
        return keys.get(self.language.tidy(self.text) or self.text)

    def as_name(self) -> Intent | None:
        if " " not in self.text or not is_printable(self.text):  # one word could be a guess
            return None
        for name in _COMMANDS_THAT_TAKE_A_NAME:
            lead = f"{self.language.phrase_for(command(name))} "
            if plain(self.text.lower()).startswith(plain(lead)):
                return command(name, self.text[len(lead) :].strip().strip("\"'"))
        for choice in self.session.lists.chosen.choices:
            if tidy(choice) == tidy(self.text):
                return command("group", choice)
        return None

    def ends_round_loosely(self, intent: Intent) -> bool:
        if not ends_begun_round(self.session, intent):
            return False
        text = self.language.tidy(self.text)
        forms = self.language.sentences.forms
        return not any(form in text for form, meaning in forms.items() if meaning == intent)


def read_typed(session: Session, text: str) -> TypedInput:
    """Return the line's meaning at the open prompt, which may be `NOTHING`."""
    line = _Line(session, text.strip())
    if session.find(Asleep) and not line.text:
        return TypedInput(command("wake up"))
    prompt = session.close(Asleep).prompt
    if prompt.game_question and (own_reading := prompt.game_question.read_typed(line)):
        return own_reading

    key = line.as_key(answering=prompt.wanted == "answer" or session.recent.lapsed)
    # Where numbers are wanted, digits are answers and not keys. But no place has the number 0.
    run = session.language.sentences.dictated(line.text, session.prompts[0].dictation)
    if run != NOTHING and key != command("undo"):
        return TypedInput(run)
    if key:
        return TypedInput(key)
    return _read_sentence(line, prompt.wanted == "answer", prompt.wanted == "word")


def _read_sentence(line: _Line, answering: bool, wants_word: bool) -> TypedInput:
    session = line.session
    sentences = session.language.sentences
    reading = sentences.read(line.text, answering, session.expectation.fits)
    meant = reading.intent

    # "6 planet" is the key for solve and a word, but "6 chances" is a number.
    first, _, rest = line.text.partition(" ")
    solve_key = COMMANDS[command("solve")].key
    if rest and first == solve_key and meant.argument != first:
        return TypedInput(sentences.as_word(rest))

    word = sentences.as_word(line.text)
    if wants_word and word != NOTHING:
        # It was asked for, so a plain word needs no second question. Dictation's "you" does.
        same_shape = shape_of(word.value) == shape_of(session.expectation.pattern)
        is_plain = " " not in word.value or same_shape
        if meant in (NOTHING, word):
            return TypedInput(word, is_plain)
        if _is_meant_as_the_word(session, word, meant):
            return TypedInput(word, is_plain and (reading.sure or meant.kind != "letter"))

    if not reading.sure and (named := line.as_name()):
        return TypedInput(named)
    return TypedInput(meant, reading.sure and not line.ends_round_loosely(meant))


def _is_meant_as_the_word(session: Session, word: Intent, otherwise: Intent) -> bool:
    """Whether "hotel" or "close" is meant as the word. A command needs a revealed letter to fit."""
    expectation = session.expectation
    any_revealed = bool(letters_of(expectation.pattern).strip(BLANK))
    return expectation.fits(word.value) and (otherwise.kind == "letter" or any_revealed)
