"""Asking for the secret word."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from voicehang.games.question import LettersQuestion, TypedInput, TypedLine
from voicehang.protocol.intents import NOTHING, Care, Expectation, Intent


@dataclass(frozen=True)
class SecretQuestion(LettersQuestion):
    dictation = "letters"
    private = True

    @property
    def command_care(self) -> Mapping[str, Care]:
        """Check "word" and "spell", which read the secret aloud."""
        return {"word": "check", "spell": "check", "done": "trust"}

    def listen(self, usual: Expectation) -> Expectation:
        """Take letters with little care, since nothing is charged and none can be read back."""
        return replace(usual, letters="harmless") if usual.letters else usual

    def read_typed(self, line: TypedLine) -> TypedInput:
        """Take the line for the secret or some of its letters, unless it is plainly a command."""
        language = line.language
        sentences = language.sentences
        run = sentences.dictated(line.text, self.dictation)
        if run != NOTHING:
            return TypedInput(run)
        if key := line.as_key():
            return TypedInput(key)

        reading = sentences.read(line.text)
        meant = reading.intent
        if meant.kind == "command":
            by_its_name = sentences.forms.get(language.tidy(line.text)) == meant
            stands = by_its_name or (reading.sure and " " in line.text)
        elif meant.kind == "letter":
            # "Hotel" is a secret word, but among single letters it is one more.
            stands = "yes" in self.answers
        else:
            stands = meant.kind == "word"
        return TypedInput(meant if stands else sentences.as_word(line.text))

    def correctable(self, move: Intent, before: str) -> str:
        return move.value if move.kind == "letter" else ""
