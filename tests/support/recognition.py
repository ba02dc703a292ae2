"""Judging one sound with a recogniser, real or made up."""

from scripts.rig.rooms import joined
from voicehang.dialogue.input.speech import expecting
from voicehang.hearing.decision.policy import decide


def padded(sound):
    """Return the sound with as much quiet around it as the pipeline would leave."""
    return joined(0.3, sound, 0.1)


def judge(recogniser, sound, **facts):
    """Return the judgement of one sound in a quiet room. `facts` go to the expectation."""
    expectation = expecting(**facts)
    return decide(recogniser.score(sound, expectation), expectation)
