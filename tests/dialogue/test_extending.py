"""A command and a game are each added in one place."""

from dataclasses import dataclass, replace

from tests.support.conversation import Conversation
from voicehang.dialogue.commands.command import Command
from voicehang.dialogue.commands.table import COMMANDS
from voicehang.dialogue.input.scan_menu import menu
from voicehang.dialogue.prompts import rounds
from voicehang.games.game import Board, Game, Opening, Turn
from voicehang.games.question import Question, SwitchChoices, TypedInput
from voicehang.games.registry import GAMES
from voicehang.protocol import effects, events
from voicehang.protocol.intents import command
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.results import Result


def test_one_row_reaches_hearing_typing_help_scanning_and_the_window(monkeypatch):
    row = Command(
        "wave",
        lambda s, _: s.say("prompt-awake"),
        ends_round=True,
        key="9",
        shortcuts=["F9"],
        help="asking",
        menu="first",
    )
    monkeypatch.setitem(COMMANDS, row.intent, row)
    game = Conversation("cat")
    assert game.type("9") == ["Host: Awake."]
    assert game.hear(row.intent) == ["You: wave", "Host: Heard wave. Right?"]
    asking, _, keys, *_ = game.type("no", "more help")[1:]
    assert asking.endswith(", wave.")
    assert "9 wave" in keys
    assert row.intent in [choice.intent for choice in menu(game.session)[-1].inside]
    assert game.view.shortcuts["F9"] == row.intent


def test_every_row_can_be_reached():
    game = Conversation("cat", window=True)
    choices = list(menu(game.session))
    for choice in choices:
        choices.extend(choice.inside)
    offered = {choice.intent.value for choice in choices if choice.intent}
    assert {intent.value for intent, row in COMMANDS.items() if row.menu} <= offered


@dataclass(frozen=True)
class FirstLetter(Game):
    """Any letter wins."""

    name = "first letter"
    letter: str = ""

    @classmethod
    def start(cls, context, dealing):
        return Opening(cls(), [Message("prompt-next-letter")])

    def move(self, context, intent, source):
        if intent.kind != "letter":
            return Turn(self, [Message("host-nothing-tried")])
        verdict = Message("host-winning-hit", letter=Letter(intent.value))
        return Turn(replace(self, letter=intent.value), [verdict])

    @property
    def board(self):
        result = Result(self.letter, "won", "", "", 1, 0, (self.letter,), game=self.name)
        return Board(self.letter or "_", 1, 1, result=result if self.letter else None)

    def save(self):
        return {}

    @classmethod
    def load(cls, data, language):
        return cls()


def test_another_game_needs_only_its_class_and_a_row(monkeypatch):
    row = Command("first", lambda session, _: rounds.change_game(session, FirstLetter.name))
    monkeypatch.setitem(GAMES, FirstLetter.name, FirstLetter)
    monkeypatch.setitem(COMMANDS, row.intent, row)
    game = Conversation("cat")
    assert game.send(events.Chosen(command("first"))) == ["Host: Your next letter?"]
    assert game.type("q") == [
        "Host: Q, yes. You won!",
        "Host: Well done!",
        "Host: 38 points.",
        "Host: Play again?",
    ]
    assert (game.view.panel, game.all_of(effects.Record)[0].result.game) == ("win", "first letter")
    assert game.type("y") == ["Host: Your next letter?"]


@dataclass(frozen=True)
class FavouriteNumber(Question):
    dictation = "numbers"

    @property
    def command_care(self):
        return {"number": "usual"}

    def read_typed(self, line):
        return TypedInput(command("number", "2")) if line.text == "a pair" else None

    def switch_choices(self):
        return SwitchChoices(numbers=self.numbers)


class AnyNumber(FirstLetter):
    """Asks a question of its own, and says back the answer."""

    name = "any number"

    def move(self, context, intent, source):
        return Turn(self, [Message("game-letters-so-far", count=int(intent.argument))])

    @property
    def board(self):
        wording = Message("prompt-solve")
        return Board("", 1, 1, question=FavouriteNumber(wording, wording, numbers=(1, 2)))


def test_a_games_own_question_reaches_hearing_typing_scanning_and_the_window(monkeypatch):
    monkeypatch.setitem(GAMES, AnyNumber.name, AnyNumber)
    game = Conversation(dealing={"game": AnyNumber.name})
    assert game.type("a pair")[0] == game.type("two")[0] == "Host: 2 letters so far."
    assert game.hear(command("number", "1"))[1] == "Host: 1 letter so far."
    assert [choice.label for choice in menu(game.session)[:-1]] == [1, 2]
    assert (game.view.numbers, game.view.other_games[-1]) == ((1, 2), AnyNumber.name)
