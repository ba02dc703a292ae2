from voicehang.language.loading import load_language
from voicehang.protocol.lines import Line, written


def line(role, *speech):
    return Line(role, written(speech), speech)


def english(message):
    """What the player would be told, or "" for no message."""
    return load_language().text(message) if message else ""
