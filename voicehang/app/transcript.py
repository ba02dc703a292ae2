"""The lines that a step prints."""

import sys
from collections.abc import Sequence

from voicehang.devices.terminal.screen import is_braille
from voicehang.dialogue.session import Session
from voicehang.protocol.effects import Braille, Effect, Say, Understood

# Orca can be shown a line without reading it aloud; see `Screen`. Other readers would spell out its
# dots after every move, so they get it printed only on request. Windows' get it as a message.
_SHOWN_SILENTLY = sys.platform == "linux"


def lines_to_print(session: Session, effects: Sequence[Effect]) -> list[str]:
    """Return the transcript's lines. In a terminal, the round's braille follows them.

    A screen reader in a terminal is spared each line's "Host" or "Assistant". Any other output may
    be read by a program, and always has the same form.
    """
    in_terminal = session.surroundings.terminal
    bare = in_terminal and session.settings.screen_reader
    lines = []
    braille = []
    for effect in effects:
        match effect:
            case Understood(text):
                lines.append(f"You: {text}")
            case Say(line):
                lines.append(line.text if bare else line.printed)
            case Braille(text, asked) if in_terminal and (asked or _SHOWN_SILENTLY):
                braille = [text] if is_braille(text) else []
    return lines + braille
