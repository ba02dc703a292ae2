"""Handing the talking to a screen reader, and taking it back."""

from dataclasses import replace

from voicehang.talk import guidance, trials
from voicehang.talk.host import says
from voicehang.talk.session import Session, Source


def try_reader(s: Session, _: str, source: Source) -> Session:
    if source != "hand" and not s.settings.screen_reader:
        s = s.say(says("Voices off. They return unless you answer your screen reader."))
    s = guidance.ask(trials.begin(s, "screen_reader", True))
    return s.say(*guidance.ATTENTION_RULE) if s.hears_reader else s


def use_voices(s: Session) -> Session:
    if s.trial and s.trial.setting == "screen_reader":
        s = replace(s, trial=None)
    return s.set(screen_reader=False).say(says("Voices on."))


def set_headphones(s: Session, on: bool) -> Session:
    s = s.set(headphones=on)
    if on and s.around.loudspeakers:
        s = s.say(says("Headphones noted, but the microphone still picks up my sound."))
    else:
        s = s.say(says("Headphones. Bare letters work." if on else "Loudspeakers."))
    return s.say(guidance.ATTENTION_RULE[0]) if s.hears_reader else s


def echo_found(s: Session, loudspeakers: bool) -> Session:
    after = s.knowing(loudspeakers=loudspeakers)
    if after.hears_reader and not s.hears_reader:
        return after.say(says("The microphone picks up my sound."), guidance.ATTENTION_RULE[0])
    if s.hears_reader and not after.hears_reader:
        return after.say(says("Headphones. Bare letters work."))
    return after
