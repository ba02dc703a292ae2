"""What hearing would be told by a game, for use without one."""

from dataclasses import replace
from typing import Any

from voicehang.dialogue.input.expectation import usual_expectation
from voicehang.protocol.intents import Expectation, ListeningFor


def expecting(wanted: ListeningFor = "guess", **facts: Any) -> Expectation:
    """Return what a prompt of this kind takes, with these facts of the round."""
    return replace(usual_expectation(wanted), **facts)
