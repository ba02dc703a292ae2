"""A pupil at a spelling test, whose spoken letters are as doubtful as a test says."""

from tests.support.conversation import Conversation
from voicehang.dialogue.input.scan_menu import menu
from voicehang.protocol import effects, events
from voicehang.protocol.intents import Intent, Judgement
from voicehang.protocol.lines import written
from voicehang.protocol.spelling import Cell, parts_of, text_of
from voicehang.protocol.words import WordList

WEEK = WordList(
    "week",
    ("february", "because", "flour", "happy"),
    {"february": "The second month", "happy": "Not unhappy"},
    capitals={"february": "February"},
    sentences={"february": "It snows in February."},
)


def list_of(*words, **facts):
    capitals = {word.lower(): word for word in words if word != word.lower()}
    return WordList("week", tuple(word.lower() for word in words), capitals=capitals, **facts)


class Pupil(Conversation):
    def __init__(self, word="because", words=WEEK, *, dealing=None, **options):
        super().__init__(word, words, dealing={"game": "spelling", **(dealing or {})}, **options)

    @classmethod
    def of_word(cls, written_word, **options):
        """The word is on a list with a plain one, so that any capital is its own."""
        return cls(written_word.lower(), list_of(written_word, "other"), **options)

    @property
    def word(self):
        """The word in hand, as it must be written."""
        game = self.session.game
        return game.plan.words[game.place].written

    @property
    def outcomes(self):
        return [result.outcome for result in self.results()]

    @property
    def spoken(self):
        """What the game's own voices said in reply to the last input."""
        said = [
            effect
            for effect in self.recent
            if isinstance(effect, effects.Speak) or getattr(effect, "aloud", False)
        ]
        return " ".join(filter(None, (written(effect.line.speech) for effect in said)))

    def spell(self, *heard):
        """Say letters in one breath. A dict is one letter, with the probability of each reading."""
        cells = []
        for part in heard:
            if isinstance(part, dict):
                cells.append(Cell(max(part, key=part.get), part))
            else:
                cells += [Cell(each, {each.lower(): 0.9999, "": 0.0001}) for each in parts_of(part)]
        text = text_of(cells).lower()
        kind = "letter" if len(cells) == 1 and cells[0].character.islower() else "word"
        intent = Intent(kind, text, spelled=kind == "word", cells=tuple(cells))
        return self.send(events.Heard(self.session.expectation.turn, Judgement(intent, "accept")))

    def choose(self, *intents):
        """Select each with the switch."""
        for intent in intents:
            choices = menu(self.session)
            self.wait()
            while choices:
                place = next(n for n, choice in enumerate(choices) if _leads_to(choice, intent))
                for _ in range(place):
                    self.wait()
                self.switch()
                choices = choices[place].inside
            self.switch()


def _leads_to(choice, intent):
    return choice.intent == intent or any(_leads_to(inner, intent) for inner in choice.inside)
