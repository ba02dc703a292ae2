"""Rules for the source's shape that the import contracts cannot state."""

import ast
from collections import Counter
from pathlib import Path

from voicehang.games.registry import GAMES

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "voicehang"
MODULES = [path for path in SOURCE.rglob("*.py") if path.name != "__init__.py"]
MOST_MODULES = 16


def test_no_folder_holds_too_many_modules():
    sizes = Counter(path.parent.relative_to(ROOT) for path in MODULES)
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}


def test_each_folder_of_tests_is_named_after_one_of_the_source():
    folders = {path.parent.relative_to(ROOT / "tests") for path in ROOT.glob("tests/**/test_*.py")}
    assert {str(folder) for folder in folders if not (SOURCE / folder).is_dir()} == {
        "scripts",
        "spoken",
    }


def asks_which_game(node):
    """Whether it imports one game, or tests something for being equal to a game's name."""
    if isinstance(node, ast.ImportFrom):
        return any(node.module.startswith(f"voicehang.games.{name}") for name in GAMES)
    if isinstance(node, ast.Compare):
        compared = [each for side in node.comparators for each in getattr(side, "elts", [side])]
    elif isinstance(node, ast.MatchValue):
        compared = [node.value]
    else:
        return False
    return any(isinstance(each, ast.Constant) and each.value in GAMES for each in compared)


def test_no_code_outside_the_games_asks_which_game_is_running():
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in MODULES
        if not path.is_relative_to(SOURCE / "games")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if asks_which_game(node)
    ]
    assert found == []
