"""Several players at one computer: whose turn it is, and what a teacher does for them all."""

from dataclasses import replace

from voicehang.dialogue.prompts import progress
from voicehang.dialogue.session import Session
from voicehang.protocol.effects import ChangePlayer, ClassTask, ForClass, OpenDialog
from voicehang.protocol.events import ClassChanged
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import UNNAMED


def choose(s: Session, intent: Intent) -> Session:
    """By name, or by number, which is all that speech can give. A new name is a new player."""
    name, numbered = intent.argument, _numbered(s)
    if name.isdecimal() and name not in s.players:
        return _change(s, numbered[name]) if name in numbered else _read_names(s)
    return _change(s, name)


def next_player(s: Session, _: Intent) -> Session:
    names = list(_numbered(s).values())
    if not set(names) - {s.player}:
        return s.say("class-nobody-else")
    return _change(s, names[(names.index(s.player) + 1) % len(names) if s.player in names else 0])


def show(s: Session, _: Intent) -> Session:
    """Someone who pressed the button has the table, and need not hear thirty names."""
    if not s.around.window:
        return _read_names(s)
    s = _for_class(s.on_screen(panel="players"), "look")
    return _read_names(s) if s.source == "voice" else s.say("panel-players", list=_title(s))


def add(s: Session, intent: Intent) -> Session:
    return _for_class(s, "add", intent.argument) if intent.argument else s.say("class-how-to-add")


def remove(s: Session, intent: Intent) -> Session:
    names = intent.argument
    return _for_class(s, "remove", names) if names else s.say("class-how-to-remove")


def share_list(s: Session, _: Intent) -> Session:
    return _for_class(s.say("class-sharing", list=_title(s)), "share")


def export(s: Session, intent: Intent) -> Session:
    if intent.argument:
        return _for_class(s, "export", intent.argument)
    return s.do(OpenDialog("export")).say("panel-export")


def changed(s: Session, event: ClassChanged) -> Session:
    s = replace(s, players=tuple(event.register.rows)).on_screen(register=event.register)
    return s.do(*event.remarks)


def _change(s: Session, name: str) -> Session:
    if name == s.player:
        return s.do(turn(s))
    return s.do(ChangePlayer(name, s.dealing.game))


def turn(s: Session) -> Message:
    return Message("class-turn", name=s.player, named=s.player != UNNAMED)


def _numbered(s: Session) -> dict[str, str]:
    named = (name for name in s.players if name != UNNAMED)
    return {str(number): name for number, name in enumerate(named, start=1)}


def _read_names(s: Session) -> Session:
    names = [Message("class-numbered", number=n, name=name) for n, name in _numbered(s).items()]
    return s.say("class-names", names=names).do(turn(s)) if names else s.say("class-nobody-else")


def _title(s: Session) -> Message:
    return progress.title(s.word_list)


def _for_class(s: Session, task: ClassTask, argument: str = "") -> Session:
    return s.do(ForClass(task, s.settings.word_list, s.word_list, argument))
