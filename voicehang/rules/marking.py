"""Marks a spelling as a teacher would."""

from dataclasses import dataclass

from voicehang.protocol.words import MARKS, letters_of, plain


@dataclass(frozen=True)
class MarkScheme:
    """What counts as right for one word.

    Unless it is `strict`, only the letters count. A capital that is not needed is never a mistake.
    """

    forms: tuple[str, ...]  # each right spelling, with the capitals that it must have
    alphabet: str
    strict: bool = True

    def accepts(self, given: str) -> bool:
        if not self.strict:
            return self.has_right_letters(given)
        return any(
            given.lower() == form.lower() and not lacks_capital(given, form) for form in self.forms
        )

    def has_right_letters(self, given: str) -> bool:
        return any(self.letters(given) == self.letters(form) for form in self.forms)

    def lacks_only_signs(self, given: str) -> bool:
        """Return whether adding apostrophes, spaces, hyphens, accents or capitals would mend it."""
        return not self.accepts(given) and any(self._is_part(given, form) for form in self.forms)

    def letters(self, text: str) -> str:
        return letters_of(text.lower(), self.alphabet)

    def _is_part(self, given: str, form: str) -> bool:
        """Return whether the form holds all that was given, and no more letters."""
        rest = given.lower()
        for character in form.lower():
            if rest[:1] in (character, plain(character, self.alphabet)):
                rest = rest[1:]
            elif character not in MARKS:
                return False
        return not rest


def lacks_capital(given: str, form: str) -> bool:
    """Return whether a small letter stands where the form has a capital."""
    pairs = zip(letters_of(given), letters_of(form), strict=False)
    return any(right.isupper() and letter.islower() for letter, right in pairs)
