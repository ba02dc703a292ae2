"""Changes that could leave the game silent or deaf: a reader, a device, the end of scanning.

Such a change is on trial until the player answers a question through it. Without an answer it is
put back, so a mishearing cannot cut the player off.
"""

from dataclasses import replace

from voicehang.talk.host import says
from voicehang.talk.session import Session, Trial

SECONDS = 25


def begin(s: Session, setting: str, value: object) -> Session:
    if s.trial:
        s = s.set_for_now(**{s.trial.setting: s.trial.before})
    s = s.start_timer(SECONDS)
    s = replace(s, trial=Trial(s.timers, setting, getattr(s.settings, setting)))
    return s.set_for_now(**{setting: value})


def keep(s: Session, trial: Trial) -> Session:
    s = replace(s, trial=None).set(**{trial.setting: getattr(s.settings, trial.setting)})
    if trial.setting == "screen_reader":
        return s.say(says(f"Screen reader kept. To change back, {s.style.say} voices."))
    return s.say(says("Kept."))


def put_back(s: Session, trial: Trial) -> Session:
    unchanged = getattr(s.settings, trial.setting) == trial.before
    s = replace(s, trial=None).set_for_now(**{trial.setting: trial.before})
    if unchanged:
        return s.say(says("Nothing is changed."))
    if trial.setting == "screen_reader":
        return s.say(says(f"The voices are back. To try again, {s.style.say} reader."))
    if trial.setting == "scan":
        return s.say(says("Scanning is back."))
    return s.say(says(f"The earlier {trial.setting} is back."))
