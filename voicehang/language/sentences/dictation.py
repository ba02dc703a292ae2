"""Runs of numbers or letters, which mean something only when a game has asked for them."""

import re
from collections.abc import Sequence

from voicehang.language.sentences.file import DONE, SentenceFile
from voicehang.language.sentences.matching import Token
from voicehang.protocol.intents import NOTHING, Dictation, Intent, command

_LONGEST_PHRASE = 4  # words


def dictated(file: SentenceFile, tokens: Sequence[Token], wanted: Dictation) -> Intent:
    words = tuple(token.word.lower() for token in file.matcher.without_skipped(tokens))
    if tuple(dict.fromkeys(words)) in file.dictation["done"]:  # Whisper may write it twice
        return DONE
    values = _values(file, words, wanted)
    if wanted == "letters":
        return Intent("word", "".join(values), spelled=True) if values[1:] else NOTHING
    return command("number", " ".join(dict.fromkeys(values))) if values else NOTHING


def _values(file: SentenceFile, words: tuple[str, ...], wanted: Dictation) -> list[str]:
    """Each phrase's value, the longest phrase first. Nothing, if any word is not of the run."""
    phrases, values = file.dictation[wanted], []
    while words:
        size = next((n for n in range(_LONGEST_PHRASE, 0, -1) if words[:n] in phrases), 0)
        if size:
            values += phrases[words[:size]].split()
        elif wanted == "numbers" and re.fullmatch("[0-9]{1,6}", words[0]):
            values.append(str(int(words[0])))
        else:
            return []
        words = words[size or 1 :]
    return values
