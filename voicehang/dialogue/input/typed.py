"""Reading a typed line, from a person or from dictation software. A line is one input at most."""

from voicehang.dialogue.commands.sleep import Asleep
from voicehang.dialogue.input.dispatch import ends_begun_round
from voicehang.dialogue.session import Session
from voicehang.protocol.intents import NOTHING, Intent, command
from voicehang.protocol.words import BLANK, letters_of, plain, shape_of, tidy
from voicehang.rules.spelling_diff import resembles


def read_typed(s: Session, text: str) -> tuple[Intent, bool]:
    """The line's meaning at the open prompt, or `NOTHING`, and whether that is beyond doubt."""
    text = text.strip()
    if s.find(Asleep) and not text:
        return command("wake up"), True
    prompt = s.close(Asleep).prompt
    wanted, dictation = prompt.wanted, s.prompts[0].dictation
    if s.spelling and prompt.of_the_game:
        return _spelling(s, text)
    if text != "0" and (dictated := s.language.sentences.dictated(text, dictation)) != NOTHING:
        return dictated, True
    if s.secret and prompt.of_the_game:
        return _secret(s, text), True
    if key := _key(s, s.language.tidy(text) or text, answering=wanted == "answer" or s.lapsed):
        return key, True
    sentences, (first, _, rest) = s.language.sentences, text.partition(" ")
    reading = sentences.read(text, wanted == "answer", s.expectation.fits)
    # "6 planet" is the key for solve, but "6 chances" is a number.
    if rest and _key(s, first) == command("solve") and reading.intent.argument != first:
        return sentences.as_word(rest), True
    if wanted == "word" and (word := sentences.as_word(text)) != NOTHING:
        # It was asked for, so a plain word needs no second question. Dictation's "you" does.
        plainly = " " not in word.value or shape_of(word.value) == shape_of(s.expectation.pattern)
        if reading.intent in (NOTHING, word):
            return word, plainly
        if _is_the_word(s, word, reading.intent):
            return word, plainly and (reading.sure or reading.intent.kind != "letter")
    if not reading.sure and (named := _by_name(s, text)):
        return named, True
    return reading.intent, reading.sure and not _ends_round_loosely(s, reading.intent, text)


def _by_name(s: Session, text: str) -> Intent | None:
    """A file, group or player, whose names no sentence can know. One word could be a guess."""
    if not (" " in text and text.isprintable()):
        return None
    for name in ("list", "group", "player", "add player", "remove player"):
        lead = f"{s.language.phrase_for(command(name))} "
        if plain(text.lower()).startswith(plain(lead)):
            return command(name, text[len(lead) :].strip().strip("\"'"))
    return next((command("group", g) for g in s.word_list.choices if tidy(g) == tidy(text)), None)


def _spelling(s: Session, text: str) -> tuple[Intent, bool]:
    """The word wins over any command, and a near miss of it over all but a command's own name."""
    assert s.game and s.question
    sentences, wanted, checking = s.language.sentences, s.game.spent, "no" in s.question.answers
    word, run = sentences.as_word(text), sentences.dictated(text, "letters")
    given, right = (
        letters_of(word.value, s.language.alphabet),
        letters_of(wanted, s.language.alphabet),
    )
    if given == right and not (run.spelled and run.value == right):
        return word, True
    if known := (run if run != NOTHING else _key(s, s.language.tidy(text) or text, checking)):
        return known, True
    reading = sentences.read(text, checking)
    meant, by_name = reading.intent, sentences.forms.get(s.language.tidy(text)) == reading.intent
    if resembles(given, right) and not (by_name or (" " in text and meant != NOTHING)):
        return word, True
    if not reading.sure and (named := _by_name(s, text)):
        return named, True
    if len(word.value.split()) > len(tidy(wanted).split()):
        word = NOTHING  # it is a sentence
    if meant.kind == "command" or reading.sure or word == NOTHING:
        return meant, reading.sure and not _ends_round_loosely(s, meant, text)
    return word, True


def _secret(s: Session, text: str) -> Intent:
    """Any word, unless it is just a command. Among single letters, "hotel" is one more."""
    sentences = s.language.sentences
    reading, word = sentences.read(text), sentences.as_word(text)
    meant, spelling = reading.intent, s.question and s.question.answers
    if key := _key(s, s.language.tidy(text) or text):
        return key
    if meant.kind == "command":
        plainly = sentences.forms.get(s.language.tidy(text)) == meant or (
            reading.sure and " " in text
        )
        return meant if plainly else word
    return meant if meant.kind == "word" or (meant.kind == "letter" and spelling) else word


def _key(s: Session, text: str, answering: bool = False) -> Intent | None:
    """What one key means: its row's command, yes or no by its initial, or else its letter."""
    keys = {letter: Intent("letter", letter) for letter in s.language.alphabet}
    keys |= {row.key: intent for intent, row in s.commands.items() if row.key is not None}
    if answering:
        keys |= {s.language.phrase_for(answer)[0]: answer for answer in map(command, ("yes", "no"))}
    return keys.get(text)


def _ends_round_loosely(s: Session, intent: Intent, text: str) -> bool:
    """Whether a wording that does not name the command, such as "another one", ends a round."""
    if not ends_begun_round(s, intent):
        return False
    forms = s.language.sentences.forms
    return not any(form in s.language.tidy(text) for form in forms if forms[form] == intent)


def _is_the_word(s: Session, word: Intent, otherwise: Intent) -> bool:
    """Whether "hotel" or "close" is meant as the word. A command needs a revealed letter to fit."""
    revealed = letters_of(s.expectation.pattern).strip(BLANK)
    return s.expectation.fits(word.value) and (otherwise.kind == "letter" or bool(revealed))
