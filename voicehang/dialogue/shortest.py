"""The shortest wording, for a player who reads the board from its sounds."""

from voicehang.protocol.lines import Message

# Each has a message in shortest.ftl, which takes the same values.
_SHORTENED = frozenset(
    [
        "host-new-round",
        "host-hit",
        "host-miss",
        "assistant-reveal-found",
        "score-remark",
        "score-points",
        "prompt-again",
    ]
)


def shortened(message: Message) -> Message | None:
    """Return what is spoken in place of the message, or None if it is spoken whole."""
    if message.name not in _SHORTENED:
        return None
    return Message(f"shortest-{message.name}", **message.values)
