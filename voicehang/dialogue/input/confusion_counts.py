"""Counts what the player had meant when a letter's name was heard. No sound is kept."""

from dataclasses import replace

from voicehang.dialogue.session import Session
from voicehang.protocol.intents import REFUSED, UNDONE, Intent, Judgement, command


def await_verdict(s: Session, judgement: Judgement) -> Session:
    """After a spoken letter has been taken, or asked about."""
    if judgement.intent.kind != "letter" or not judgement.by_name:
        return s
    return replace(s, named=judgement.intent.value, disputed=judgement.action == "confirm")


def observe(s: Session, intent: Intent) -> Session:
    """Before anything is acted on: does it settle the last letter that was named?"""
    if not s.named:
        return s
    if intent.kind == "letter":
        in_its_place = s.disputed or intent.replaces == s.named
        counts = in_its_place and s.language.alike(s.named, intent.value)
        return replace(_count(s, intent.value) if counts else s, named="")
    if intent == command("no") and s.disputed and s.prompt.fleeting:
        return _count(s, REFUSED)
    if intent == command("undo") and s.last_guess == s.named and not s.disputed:
        return replace(_count(s, UNDONE), disputed=True)
    return s


def _count(s: Session, meant: str) -> Session:
    verdicts = s.settings.verdicts
    counts = verdicts.get(s.named, {})
    return s.set(verdicts={**verdicts, s.named: {**counts, meant: counts.get(meant, 0) + 1}})
