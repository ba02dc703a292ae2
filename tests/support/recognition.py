"""Putting speech to a recogniser, alone or within a whole game."""

from scripts.rig.expectations import expecting
from scripts.rig.rooms import joined
from scripts.rig.sitting import asks_to_confirm
from scripts.rig.voices import PLAYER, spoken
from voicehang.hearing.decision.policy import decide

_SPEEDS = (150, 135, 165, 142, 158, 128)  # words a minute


def padded(sound):
    """Return the sound with as much quiet around it as the pipeline would leave."""
    return joined(0.3, sound, 0.1)


def judge(recogniser, sound, **facts):
    """Return the judgement of one sound in a quiet room. `facts` go to the expectation."""
    expectation = expecting(**facts)
    return decide(recogniser.score(sound, expectation), expectation).judgement


def take(text, number, voice=PLAYER):
    """Return the text as spoken at this try. Each try is at another speed, as a person's is."""
    return spoken(text, voice, _SPEEDS[number % len(_SPEEDS)])


def get_across(game, text, voice=PLAYER):
    """Say the text in new takes until a real model has it, confirm it, and return the replies.

    So a whole game fails only if every take is missed, and not by one clip's last digits.
    """
    since, reply = len(game.lines), ""
    for number in range(len(_SPEEDS)):
        reply = game.say(take("yes" if asks_to_confirm(reply) else text, number, voice), seconds=15)
        game.pause(1)
        if "You: " in reply and not asks_to_confirm(reply):
            break
    return game.transcript(since)
