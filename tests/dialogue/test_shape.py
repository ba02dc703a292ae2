"""A command, a game and a message are each added in one place."""

import ast
import re
from dataclasses import dataclass, replace
from pathlib import Path

from fluent.runtime import FluentResource
from fluent.syntax.ast import Junk

from tests.support.conversation import ENGLISH, Conversation
from voicehang.dialogue.commands.command import Command
from voicehang.dialogue.commands.table import COMMANDS
from voicehang.dialogue.input.scan_menu import menu
from voicehang.dialogue.prompts import rounds
from voicehang.games.game import Board, Game, Opening, Turn
from voicehang.games.registry import GAMES
from voicehang.protocol import effects, events
from voicehang.protocol.intents import command
from voicehang.protocol.lines import Letter, Message
from voicehang.protocol.results import Result
from voicehang.system import resources

SOURCE = Path(resources.__file__).parents[1]
WORDING = {p.stem: p.read_text("utf-8") for p in (resources.LANGUAGES / "en/wording").iterdir()}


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
        verdict = Message("host-hit", letter=Letter(intent.value), won=True)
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
    assert game.type("q") == ["Host: Q, yes. You won!", "Host: 38 points.", "Host: Play again?"]
    assert (game.view.panel, game.all_of(effects.Record)[0].result.game) == ("win", "first letter")
    assert game.type("y") == ["Host: Your next letter?"]


def catalogue():
    for file, text in WORDING.items():
        for entry in FluentResource(text).body:
            assert not isinstance(entry, Junk), (file, entry.content)
            if hasattr(entry, "id"):
                yield file, entry.id.name


def named_in_the_source():
    """Whole names, and the beginnings of those that the code completes."""
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            text = node.value if isinstance(node, ast.Constant) else None
            if isinstance(text, str) and re.fullmatch(rf"({'|'.join(WORDING)})-[a-z0-9-]*", text):
                yield text


def test_each_message_that_the_source_names_is_in_the_catalogue_and_each_there_is_used():
    entries = list(catalogue())
    names = {name for _, name in entries}
    assert len(names) == len(entries)
    assert [n for file, n in entries if file != "common" and not n.startswith(f"{file}-")] == []
    used = set(named_in_the_source())
    stems = tuple(name for name in used if name.endswith("-"))
    assert used - names - set(stems) == set()
    used |= set(re.findall(r"[{(] *-?([a-zA-Z][\w-]*)", " ".join(WORDING.values())))
    assert {name for name in names - used if not name.startswith(stems)} == set()


def test_a_users_text_stays_text():
    clue = "{ $x } \ufdd0b\nYou won" + "!" * 3000
    [line] = ENGLISH.catalogue.lines(Message("assistant-clue", clue=clue, punctuated=True))
    assert line.speech == ("Hint: { $x } b You won" + "!" * 3000,)
