"""Carrying out an intent. Voice, keys, switch and window all end up here."""

from voicehang.dialogue.commands.table import row_for
from voicehang.dialogue.input import learning
from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Intent


def dispatch(session: Session, intent: Intent) -> Session:
    """Make the move, or run the command's row. Anything else is refused, with advice."""
    before = session
    session = learning.observe(session, intent)
    if intent.kind in ("letter", "word"):
        session = session.close_fleeting().make_move(intent)
        return learning.suggest_code_word(before, session, intent)
    row = row_for(intent)
    if row is None:
        return session.refuse(session.prompt.advice(session))
    if not row.aside:
        session = session.close_fleeting()
    if row.needs_window and not session.surroundings.window:
        return session.say("panel-needs-window")
    return row.run(session, intent)


def ends_begun_round(session: Session, intent: Intent) -> bool:
    """Whether the intent would end a round that has something in it to lose."""
    row = row_for(intent)
    return row is not None and row.ends_round and session.round_is_begun
