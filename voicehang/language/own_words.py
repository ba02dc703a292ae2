"""A player's own words for letters and commands, from lines such as `banana = b`."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message
from voicehang.protocol.words import tidy

if TYPE_CHECKING:
    from voicehang.language.sentences import Sentences


def read_own_words(
    text: str, alphabet: str, sentences: Callable[[], "Sentences"]
) -> tuple[dict[str, Intent], list[Message]]:
    """Also gives a message for each line that was left out.

    An own word may take over a looser wording, but no letter and none of the manual's commands.
    """
    own: dict[str, Intent] = {}
    problems = []
    for number, line in enumerate(text.splitlines(), start=1):
        if not (entry := line.partition("#")[0].strip()):
            continue
        form, _, meaning = (tidy(part, alphabet) for part in entry.partition("="))
        intent, usual = sentences().read(meaning).intent, sentences().read(form)
        is_letter = usual.intent.kind == "letter" and not (usual.before or usual.after)
        known = own.get(form) or (usual.intent if is_letter else sentences().forms.get(form))
        if not re.fullmatch(f"[{alphabet}][{alphabet}' ]{{0,39}}", form) or not meaning:
            problem = "form"
        elif intent.kind not in ("letter", "command"):
            problem = "meaning"
        elif known and known != intent:
            problem = "taken"
        else:
            own[form] = intent
            continue
        problems.append(Message("setting-own-word-left-out", line=number, problem=problem))
    return own, problems
