"""Playing with one switch: the host reads choices, and a sound or a key takes the current one.

Each choice is said, then `Reached` starts its timer, then `Elapsed` moves on to the next.
"""

from collections.abc import Iterator
from dataclasses import replace

from voicehang.dialogue.commands.table import row_for
from voicehang.dialogue.input.confirmation import confirmation_of
from voicehang.dialogue.input.scan_menu import Choice, menu
from voicehang.dialogue.prompts.sleep import Asleep
from voicehang.dialogue.session import Session
from voicehang.dialogue.state import Scan
from voicehang.protocol.intents import Intent

# After this many passes with no selection the scan rests, so that silence draws no nagging.
_PASSES = 3
_PASSES_IN_A_GROUP = 2
# Each phase's wait, as a multiple of the player's setting.
_WAITS = {"waiting": 0.25, "offering": 1, "confirming": 2}
# A screen reader does not tell when it has finished, so its time is estimated.
_READER_SECONDS_A_WORD = 0.35


def is_running(session: Session) -> bool:
    return session.settings.scan and not session.find(Asleep)


def restart(session: Session) -> Session:
    """Begin again from the first group, once the reply has been said."""
    return replace(session, scan=Scan())


def finished_speaking(session: Session) -> Session:
    """Start the time in which the player can take what was just said."""
    scan = session.scan
    if scan.phase == "resting" or scan.timer:
        return session
    seconds = session.settings.scan_ms / 1000 * _WAITS[scan.phase]
    if session.settings.screen_reader:
        words = sum(len(text.split()) + 1 for text in session.screen.news)
        seconds += _READER_SECONDS_A_WORD * words
    session, timer = session.start_timer(seconds)
    return replace(session, scan=replace(scan, timer=timer))


def time_is_up(session: Session) -> Session:
    """Go on to the next choice, the next pass, the top of the menu, or a rest."""
    scan = session.scan
    if scan.phase == "waiting":
        return _offer(session, Scan())
    if scan.phase == "confirming":
        return restart(session).say("scan-cancelled")
    if scan.index + 1 < len(_choices(session)):
        return _offer(session, replace(scan, index=scan.index + 1))
    if scan.passes + 1 < (_PASSES_IN_A_GROUP if scan.path else _PASSES):
        return _offer(session, replace(scan, index=0, passes=scan.passes + 1))
    if scan.path:
        return _offer(session, Scan())
    return replace(session, scan=Scan("resting")).say("scan-resting")


def note_press(session: Session) -> tuple[Session, bool]:
    """Begin the gap that must follow a press. Return too whether this press came after one.

    Every press begins it again, so a switch that bounces or repeats selects once, however long.
    """
    if not session.settings.switch_gap_ms:
        return session, True
    counts = not session.recent.switch_timer
    session, timer = session.start_timer(session.settings.switch_gap_ms / 1000)
    return replace(session, recent=replace(session.recent, switch_timer=timer)), counts


def end_gap(session: Session) -> Session:
    """Let the next press of the switch count."""
    return replace(session, recent=replace(session.recent, switch_timer=0))


def select(session: Session) -> tuple[Session, Intent | None]:
    """Take a press of the switch. Return the intent too, once one is chosen and confirmed."""
    scan = session.scan
    if scan.phase in ("waiting", "resting"):
        return _offer(session, Scan()), None
    choice = _choices(session)[scan.index]
    inside = Scan("offering", path=(*scan.path, scan.index))
    if len(choice.inside) == 1:
        return select(replace(session, scan=inside))
    if choice.intent is None:
        return _offer(session, inside), None
    row = row_for(choice.intent)
    if scan.phase == "confirming" or (row and row.care == "harmless"):
        return session, choice.intent
    session = replace(session, scan=replace(scan, phase="confirming", timer=0))
    return session.emit(confirmation_of(session, choice.intent, by_switch=True)), None


def on_offer(session: Session) -> frozenset[Intent]:
    """Return all that the current choice could lead to, for the window to point out."""
    offering = session.settings.scan and session.scan.phase in ("offering", "confirming")
    if not offering or _hides_choices(session):
        return frozenset()
    return frozenset(_intents(_choices(session)[session.scan.index]))


def _hides_choices(session: Session) -> bool:
    """Whether choices are only spoken, as printing them would give a secret away."""
    return session.input_is_private and session.game_context.aloud


def _intents(choice: Choice) -> Iterator[Intent]:
    if choice.intent:
        yield choice.intent
    for inner in choice.inside:
        yield from _intents(inner)


def _choices(session: Session) -> tuple[Choice, ...]:
    choices = menu(session)
    for index in session.scan.path:
        choices = choices[index].inside
    return choices


def _offer(session: Session, scan: Scan) -> Session:
    session = replace(session, scan=replace(scan, phase="offering", timer=0))
    name = "scan-secret-choice" if _hides_choices(session) else "scan-choice"
    return session.say(name, label=_choices(session)[scan.index].label)
