"""Handing the talking to a screen reader, and taking it back."""

from collections.abc import Sequence
from dataclasses import replace

from voicehang.dialogue.commands import guidance
from voicehang.dialogue.commands.command import Run
from voicehang.dialogue.prompts import timed_revert
from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Line

_SECONDS_A_WORD, _LONGEST_WAIT = 0.25, 6


def try_reader(s: Session, _: Intent) -> Session:
    if s.source != "hand" and not s.settings.screen_reader:
        s = s.say("setting-voices-off")
    return guidance.attention_rule(guidance.ask(timed_revert.begin(s, "screen_reader", True)))


def use_voices(s: Session, _: Intent) -> Session:
    if (trial := s.find(timed_revert.Trial)) and trial.setting == "screen_reader":
        s = s.close(timed_revert.Trial)
    return s.set(screen_reader=False).say("setting-voices-on")


def wear(headphones: bool) -> Run:
    def run(s: Session, _: Intent) -> Session:
        s = s.set(headphones=headphones)
        if headphones:
            s = s.say("setting-headphones", echo=s.around.loudspeakers)
        else:
            s = s.say("setting-loudspeakers")
        return guidance.attention_rule(s, briefly=True)

    return run


def echo_found(s: Session, loudspeakers: bool) -> Session:
    after = s.knowing(loudspeakers=loudspeakers)
    if after.hears_reader == s.hears_reader:
        return after
    if after.hears_reader:
        return guidance.attention_rule(after.say("setting-echo-found"), briefly=True)
    return after.say("setting-headphones", echo=False)


def dictate_later(s: Session, lines: Sequence[Line]) -> Session:
    """What must not be printed is left to the game's voice, once the reader may have finished."""
    dictated = tuple(line for line in lines if line.dictated)
    if not (dictated and s.settings.screen_reader):
        return s
    words = sum(len(line.text.split()) for line in lines)
    s = s.start_timer(min(words * _SECONDS_A_WORD, _LONGEST_WAIT))
    return replace(s, to_dictate=(s.timers, dictated))
