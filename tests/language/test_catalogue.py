"""The catalogue holds what the source asks for, and nothing else."""

import ast
import re
from pathlib import Path

from fluent.runtime import FluentResource
from fluent.syntax.ast import Junk

from tests.support.conversation import ENGLISH
from voicehang.protocol.lines import Message
from voicehang.system import resources

SOURCE = Path(resources.__file__).parents[1]
WORDING = {p.stem: p.read_text("utf-8") for p in (resources.LANGUAGES / "en/wording").iterdir()}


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
