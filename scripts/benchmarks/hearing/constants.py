"""How many numbers were set by hand in hearing's code, now and in the last release."""

import ast
import subprocess
from collections.abc import Iterator
from pathlib import Path

_RELEASE = "49725df"
_FOLDER = "voicehang/hearing"
_ROOT = Path(__file__).parents[3]
_NO_CHOICE = (0, 1, 2)  # as in an index, a pair or a half


def report() -> None:
    print("\nNumbers in hearing's code other than 0, 1 and 2, and its conditions")
    for name, revision in (("the last release", _RELEASE), ("the latest commit", "HEAD")):
        nodes = [node for source in _sources(revision) for node in ast.walk(ast.parse(source))]
        numbers = sum(map(_is_chosen_number, nodes))
        conditions = sum(map(_conditions, nodes))
        print(f"  {name}: {numbers} numbers, {conditions} conditions")


def _sources(revision: str) -> Iterator[str]:
    for path in _git("ls-tree", "-r", "--name-only", revision, _FOLDER).split():
        if path.endswith(".py"):
            yield _git("show", f"{revision}:{path}")


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=_ROOT, encoding="utf-8")


def _is_chosen_number(node: ast.AST) -> bool:
    if not isinstance(node, ast.Constant):
        return False
    return type(node.value) in (int, float) and node.value not in _NO_CHOICE


def _conditions(node: ast.AST) -> int:
    """Count a branch as one, and each `and` or `or` as one more."""
    if isinstance(node, ast.BoolOp):
        return len(node.values) - 1
    if isinstance(node, ast.comprehension):
        return len(node.ifs)
    return int(isinstance(node, ast.If | ast.IfExp | ast.While))
