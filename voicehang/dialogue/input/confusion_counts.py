"""Counts what the player had meant when a letter's name was heard. No sound is kept."""

from dataclasses import replace

from voicehang.dialogue.session import Session
from voicehang.dialogue.state import NamedLetter
from voicehang.protocol.intents import REFUSED, UNDONE, Intent, Judgement, command


def watch(session: Session, judgement: Judgement) -> Session:
    """Remember a letter that was heard by its name, to see what the player does next."""
    if judgement.intent.kind != "letter" or not judgement.by_name:
        return session
    named = NamedLetter(judgement.intent.value, disputed=judgement.action == "confirm")
    return replace(session, named_letter=named)


def observe(session: Session, intent: Intent) -> Session:
    """Count what the intent shows about the letter that is being watched, if anything."""
    named = session.named_letter
    if named is None:
        return session
    if intent.kind == "letter":
        in_its_place = named.disputed or intent.replaces == named.letter
        if in_its_place and session.language.alike(named.letter, intent.value):
            session = _count(session, named.letter, intent.value)
        return replace(session, named_letter=None)
    if intent == command("no") and named.disputed and session.prompt.fleeting:
        return _count(session, named.letter, REFUSED)
    if intent == command("undo") and session.recent.guess == named.letter and not named.disputed:
        session = _count(session, named.letter, UNDONE)
        return replace(session, named_letter=replace(named, disputed=True))
    return session


def _count(session: Session, heard: str, meant: str) -> Session:
    all_counts = session.settings.verdicts
    counts = dict(all_counts.get(heard, {}))
    counts[meant] = counts.get(meant, 0) + 1
    return session.save_settings(verdicts={**all_counts, heard: counts})
