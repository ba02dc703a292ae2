"""An unfinished test, as it is saved."""

from dataclasses import dataclass

from voicehang.games.spelling.plan import WORDS_A_TEST, Plan
from voicehang.games.spelling.word import Hint
from voicehang.protocol.results import Count
from voicehang.protocol.words import LONGEST_SPELLING, letters_of


@dataclass(frozen=True)
class SavedTest:
    plan: Plan
    is_second_go: bool = False
    practice: bool = False
    # These are of the word in hand.
    letters: str = ""
    helps: tuple[Hint, ...] = ()
    undos: Count = 0

    def is_playable(self, alphabet: str) -> bool:
        """Return whether there is something left to do, and every word can be spelled."""
        plan = self.plan
        forms = [letters_of(form.lower(), alphabet) for word in plan.words for form in word.forms]
        all_letters = "".join([*forms, letters_of(self.letters.lower(), alphabet)])
        is_spellable = all(forms) and set(all_letters) <= set(alphabet)
        is_unfinished = len(plan.marks) < len(plan.words) or bool(plan.missed)
        fits = len(plan.marks) <= len(plan.words) <= WORDS_A_TEST
        return is_spellable and is_unfinished and fits and len(self.letters) <= LONGEST_SPELLING
