"""A player's own words for letters and commands, from lines such as `banana = b`."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message
from voicehang.protocol.words import tidy

if TYPE_CHECKING:
    from voicehang.language.sentences.reader import Sentences

_LONGEST_PHRASE = 40  # characters


def read_own_words(
    text: str, alphabet: str, load_sentences: Callable[[], "Sentences"]
) -> tuple[dict[str, Intent], list[Message]]:
    """Return what each own phrase means, and a message for each line that was left out.

    An own phrase may take over a looser wording, but no letter and none of the manual's commands.
    `load_sentences` is called only if there is a line to read, since it takes a while.
    """
    own: dict[str, Intent] = {}
    problems = []
    well_formed = re.compile(f"[{alphabet}][{alphabet}' ]{{0,{_LONGEST_PHRASE - 1}}}")
    for number, line in enumerate(text.splitlines(), start=1):
        entry = line.partition("#")[0].strip()
        if not entry:
            continue
        sentences = load_sentences()
        phrase, _, meaning = (tidy(part, alphabet) for part in entry.partition("="))
        intent = sentences.read(meaning).intent
        taken_by = own.get(phrase) or _fixed_meaning(phrase, sentences)
        if not well_formed.fullmatch(phrase) or not meaning:
            problem = "form"
        elif intent.kind not in ("letter", "command"):
            problem = "meaning"
        elif taken_by and taken_by != intent:
            problem = "taken"
        else:
            own[phrase] = intent
            continue
        problems.append(Message("setting-own-word-left-out", line=number, problem=problem))
    return own, problems


def _fixed_meaning(phrase: str, sentences: "Sentences") -> Intent | None:
    """Return the letter that the phrase names, or the command that it is a short form of."""
    reading = sentences.read(phrase)
    is_only_a_letter = reading.intent.kind == "letter" and not (reading.before or reading.after)
    return reading.intent if is_only_a_letter else sentences.forms.get(phrase)
