"""Playing with one switch: the host reads choices, and a sound or a key takes the current one.

Each choice is said, then `Reached` starts its timer, then `Elapsed` moves on to the next.
"""

from collections.abc import Iterator
from dataclasses import replace

from voicehang.dialogue.commands import guidance
from voicehang.dialogue.input import dispatch
from voicehang.dialogue.input.scan_menu import Choice, menu
from voicehang.dialogue.prompts import timed_revert
from voicehang.dialogue.session import Scan, Session
from voicehang.protocol.intents import Intent

# After this many passes with no selection the scan rests, so that silence draws no nagging.
_PASSES = 3
_PASSES_IN_A_GROUP = 2
# A screen reader does not tell when it has finished, so its time is estimated.
_READER_SECONDS_A_WORD = 0.35


def turn_on(s: Session, _: Intent) -> Session:
    return guidance.how_to_guess(s.set(scan=True)).say("scan-how-to-leave")


def turn_off(s: Session, _: Intent) -> Session:
    s = timed_revert.begin(s, "scan", False) if s.source == "scan" else s.set(scan=False)
    return s.say("scan-off")


def restart(s: Session) -> Session:
    """Begin again from the first group, once the reply has been said."""
    return replace(s, scan=Scan())


def finished_speaking(s: Session) -> Session:
    if s.scan.phase == "resting" or s.scan.timer:
        return s
    seconds = s.settings.scan_ms / 1000 * {"waiting": 0.25, "confirming": 2}.get(s.scan.phase, 1)
    if s.settings.screen_reader:
        seconds += _READER_SECONDS_A_WORD * sum(len(text.split()) + 1 for text in s.screen.news)
    s = s.start_timer(seconds)
    return replace(s, scan=replace(s.scan, timer=s.timers))


def time_is_up(s: Session) -> Session:
    scan = s.scan
    if scan.phase == "waiting":
        return _offer(s, Scan())
    if scan.phase == "confirming":
        return restart(s).say("scan-cancelled")
    if scan.index + 1 < len(_choices(s)):
        return _offer(s, replace(scan, index=scan.index + 1))
    if scan.passes + 1 < (_PASSES_IN_A_GROUP if scan.path else _PASSES):
        return _offer(s, replace(scan, index=0, passes=scan.passes + 1))
    if scan.path:
        return _offer(s, Scan())
    return replace(s, scan=Scan("resting")).say("scan-resting")


def select(s: Session) -> tuple[Session, Intent | None]:
    """The switch was used. The intent is given once it is confirmed."""
    scan = s.scan
    if scan.phase in ("waiting", "resting"):
        return _offer(s, Scan()), None
    choice = _choices(s)[scan.index]
    if len(choice.inside) == 1:
        s = replace(s, scan=Scan("offering", (*scan.path, scan.index)))
        return select(s)
    if choice.intent is None:
        return _offer(s, Scan(path=(*scan.path, scan.index))), None
    row = dispatch.row_for(s, choice.intent)
    if scan.phase == "confirming" or (row and row.care == "harmless"):
        return s, choice.intent
    s = replace(s, scan=replace(scan, phase="confirming", timer=0))
    return s.do(dispatch.heard(s, choice.intent, by_switch=True)), None


def on_offer(s: Session) -> frozenset[Intent]:
    """What the choice that the scan is on would lead to. A secret's letters are not given away."""
    hidden = s.secret and s.table.aloud
    if not s.settings.scan or s.scan.phase in ("waiting", "resting") or hidden:
        return frozenset()
    return frozenset(_intents(_choices(s)[s.scan.index]))


def _intents(choice: Choice) -> Iterator[Intent]:
    if choice.intent:
        yield choice.intent
    for inner in choice.inside:
        yield from _intents(inner)


def _choices(s: Session) -> tuple[Choice, ...]:
    choices = menu(s)
    for index in s.scan.path:
        choices = choices[index].inside
    return choices


def _offer(s: Session, scan: Scan) -> Session:
    s = replace(s, scan=replace(scan, phase="offering", timer=0))
    name = "scan-secret-choice" if s.secret and s.table.aloud else "scan-choice"
    return s.say(name, label=_choices(s)[scan.index].label)
