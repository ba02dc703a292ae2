"""Load a language from its folder under `data`."""

import ctypes
import locale
import sys
import tomllib
from functools import cache
from typing import TYPE_CHECKING

import babel

from voicehang.language.catalogue import Catalogue
from voicehang.language.language import Language
from voicehang.system import resources

if TYPE_CHECKING:
    from voicehang.language.sentences.reader import Sentences


def load_language(code: str = resources.ENGLISH) -> Language:
    """Return the language with this code. It is loaded once, and then shared."""
    return _load(code)


def system_language() -> Language | None:
    """Return the desktop's language, or None if the game does not have it."""
    if sys.platform == "win32":
        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    else:
        name = babel.default_locale("LC_MESSAGES")
    code = (name or "").partition("_")[0]
    return load_language(code) if code in resources.language_codes() else None


@cache
def _load(code: str) -> Language:
    def read(name: str) -> str:
        return (resources.LANGUAGES / code / name).read_text(encoding="utf-8")

    @cache
    def read_sentences() -> "Sentences":
        # Imported here, so that the game's first words do not wait for it.
        from voicehang.language.sentences.reader import Sentences

        return Sentences(read("sentences.yaml"), resources.list_names(code), facts["list_names"])

    facts = tomllib.loads(read("language.toml"))
    catalogue = Catalogue(
        facts.pop("locale"), lambda name: read(f"wording/{name}.ftl"), facts["list_names"]
    )
    return Language(code, catalogue, read_sentences, own_words={}, **facts)
