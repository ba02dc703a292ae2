"""Telling the player which lengths of word a list has."""

from collections.abc import Sequence

from voicehang.dialogue.session import Session
from voicehang.protocol.lines import Message, Value
from voicehang.rules.dealing import playable_lengths

_LONGEST_LISTED_RUN = 4  # a longer run of lengths is said as "3 to 12"


def too_few_words(session: Session, length: int, message_name: str = "host-too-few") -> Message:
    """Say that the list in play cannot give a round of this length, and which lengths it can."""
    words = session.list_in_play
    evil = session.settings.evil
    spans: list[Value] = []
    for run in _consecutive_runs(playable_lengths(words, evil)):
        if len(run) > _LONGEST_LISTED_RUN:
            spans.append(Message("host-span", first=run[0], last=run[-1]))
        else:
            spans += run
    return Message(
        message_name, list=words.name, length=length, evil=evil, count=len(spans), lengths=spans
    )


def _consecutive_runs(numbers: Sequence[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs
