"""Commands that play the game's sounds, and say what they mean."""

from voicehang.dialogue.session import Session
from voicehang.games import sounds
from voicehang.protocol.effects import Tone
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message
from voicehang.rules import band


def play_band(session: Session, _: Intent) -> Session:
    return session.emit(*band.describe(session.player.score.points), sounds.win(session.band))


def explain(session: Session, _: Intent) -> Session:
    """Name each sound, and then play it."""
    if not session.settings.tone_volume:
        return session.say("help-sounds-off")
    session = session.emit(
        Message("help-sound-turn"),
        Tone("turn"),
        Message("help-sound-unclear"),
        Tone("unclear"),
        Message("help-sound-word"),
        sounds.word("_e__e_", just_found=(1, 4)),
        Message("help-sound-pieces"),
    )
    for number, piece in enumerate(sounds.PIECES, start=1):
        name = Message("host-piece", picture=session.settings.picture, number=number)
        session = session.emit(Message("help-sound-piece", piece=name), Tone(piece))
    return session.emit(
        Message("help-sound-danger"),
        sounds.danger(chances=1),
        Message("help-sound-right"),
        Tone("hit"),
        Message("help-sound-wrong"),
        Tone("miss"),
        Message("help-sound-loss"),
        Tone("loss"),
        Message("help-sound-win"),
        sounds.win(session.band),
    )
