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
    """A C library is handed its data's path in UTF-8, which on Windows it would misread."""
    if sys.platform == "win32":
        locale.setlocale(locale.LC_CTYPE, ".UTF8")


def language_codes() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in LANGUAGES.glob("*/language.toml")))


def of_language(folder: Path, code: str) -> Path:
    """English has the folder itself, and any other language one inside it."""
    return folder if code == ENGLISH else folder / code


def list_names(code: str = ENGLISH) -> tuple[str, ...]:
    """The names of a language's built-in word lists, the default first."""
    folder = of_language(WORDLISTS, code)
    easy = [path.stem for path in folder.glob("easy.txt")]
    return ("everyday", "common", *easy, *sorted(p.stem for p in folder.glob("themes/*.txt")))
