"""Learns the player's voice from what they do after a letter's name was heard."""

from dataclasses import replace

from voicehang.dialogue.session import Session
from voicehang.dialogue.state import NamedLetter
from voicehang.protocol.effects import RememberVoice
from voicehang.protocol.intents import REFUSED, UNDONE, Intent, Judgement, command
from voicehang.protocol.lines import Letter
from voicehang.protocol.voice_memory import remember

_HARD = 3  # a letter that has needed so many questions or corrections is a hard one


def watch(session: Session, judgement: Judgement) -> Session:
    """Keep a letter that was heard by its name, to see what the player does next."""
    if judgement.intent.kind != "letter" or not judgement.by_name:
        return session
    named = NamedLetter(judgement, disputed=judgement.action == "confirm")
    return replace(session, named_letter=named)


def observe(session: Session, intent: Intent) -> Session:
    """Learn what the intent shows about the letter that is being watched, if anything."""
    named = session.named_letter
    if named is None:
        return session
    heard = named.judgement.intent.value
    if intent == command("no") and named.disputed and session.prompt.fleeting:
        return _count(session, heard, REFUSED)
    if intent == command("undo") and not named.disputed:
        if session.recent.guess != heard:  # it takes back something else, or a slip in a spelling
            return replace(session, named_letter=None)
        session = _count(session, heard, UNDONE)
        return replace(session, named_letter=replace(named, disputed=True))
    if intent.kind != "letter":
        if intent.replaces:  # after "no, wait" it is no longer clearly right
            named = replace(named, judgement=replace(named.judgement, is_clear=False))
        return replace(session, named_letter=named)
    session = replace(session, named_letter=None)
    if not (named.disputed or intent.replaces in (heard, "last")):  # the player has let it stand
        return _remember(session, named, heard) if named.judgement.is_clear else session
    # A letter that is nothing like the one heard is a change of mind, and not a correction.
    if not (session.language.alike(heard, intent.value) or intent.value == named.judgement.rival):
        return session
    if intent.value != heard or not named.judgement.is_clear:
        session = _count(session, heard, intent.value)
    return _remember(session, named, intent.value)


def suggest_code_word(before: Session, after: Session, intent: Intent) -> Session:
    """Suggest the letter's code word if it has just become a hard one, which happens once."""
    letter = intent.value
    if _troubles(before, letter) < _HARD <= _troubles(after, letter):
        word = after.language.code_words[letter]
        return after.say("hearing-try-code-word", letter=Letter(letter), word=word)
    return after


def _troubles(session: Session, letter: str) -> int:
    return sum(counts.get(letter, 0) for counts in session.settings.verdicts.values())


def _remember(session: Session, named: NamedLetter, letter: str) -> Session:
    if named.judgement.exemplar is None:
        return session
    exemplar = replace(named.judgement.exemplar, letter=letter)
    player = replace(session.player, voice_memory=remember(session.player.voice_memory, exemplar))
    return replace(session, player=player).emit(RememberVoice(exemplar))


def _count(session: Session, heard: str, meant: str) -> Session:
    all_counts = session.settings.verdicts
    counts = dict(all_counts.get(heard, {}))
    counts[meant] = counts.get(meant, 0) + 1
    return session.save_settings(verdicts={**all_counts, heard: counts})
