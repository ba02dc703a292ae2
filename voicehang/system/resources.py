"""Where the files that ship with the game are."""

import locale
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the data inside the package; a checkout holds it beside the package.
_ROOT = _PACKAGE if (_PACKAGE / "wordlists").is_dir() else _PACKAGE.parent

WORDLISTS = _ROOT / "wordlists"
AUDIO = _ROOT / "audio"
LANGUAGES = _PACKAGE / "language" / "data"
MODELS = _PACKAGE / "models"  # only the Windows installer has any
ENGLISH = "en"


def let_libraries_read_any_path() -> None:
    """Make C libraries read paths as UTF-8, which on Windows they would take for a code page."""
    if sys.platform == "win32":
        locale.setlocale(locale.LC_CTYPE, ".UTF8")


def language_codes() -> tuple[str, ...]:
    """Return the codes of the languages that the game can be played in."""
    return tuple(sorted(path.parent.name for path in LANGUAGES.glob("*/language.toml")))


def of_language(folder: Path, code: str) -> Path:
    """Return a language's part of a folder: all of it for English, and a subfolder for others."""
    return folder if code == ENGLISH else folder / code


def list_names(code: str = ENGLISH) -> tuple[str, ...]:
    """Return the names of a language's built-in word lists, the default first."""
    folder = of_language(WORDLISTS, code)
    names = ["everyday", "common"]
    if (folder / "easy.txt").is_file():
        names.append("easy")
    themes = sorted(path.stem for path in folder.glob("themes/*.txt"))
    school = sorted(path.stem for path in folder.glob("school/*.txt"))
    return (*names, *themes, *school)


def read_table(name: str, code: str = ENGLISH) -> list[list[str]]:
    """Return the rows of a language's tab-separated word file, or none if it has no such file."""
    path = of_language(WORDLISTS, code) / name
    if not path.is_file():
        return []
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
