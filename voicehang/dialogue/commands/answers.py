"""Yes, no and stop, which mean what the open prompt makes of them."""

from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Intent


def answer(session: Session, intent: Intent) -> Session:
    """Give a yes, a no or an objection to the prompt on top."""
    prompt = session.prompt
    if not prompt.is_confirmation:
        session = session.with_failed_tries(0)
    if intent.replaces:
        return prompt.objection(session)
    return prompt.answer(session, yes=intent.value == "yes")


def stop(session: Session, _: Intent) -> Session:
    """Back out of the first prompt that allows it. The speech has stopped, as after any input."""
    return _back_out(session) or session


def cancel(session: Session, _: Intent) -> Session:
    """Do as `stop` does, but say so if there is nothing to back out of."""
    return _back_out(session) or session.say("prompt-cancelled")


def _back_out(session: Session) -> Session | None:
    for prompt in reversed(session.prompts):
        if after := prompt.stop(session):
            return after
    return None
