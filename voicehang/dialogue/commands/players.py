"""Several players at one computer: whose turn it is, and what a teacher does for them all."""

from dataclasses import replace

from voicehang.dialogue import progress
from voicehang.dialogue.session import Session
from voicehang.protocol.effects import ChangePlayer, ClassTask, ForClass, OpenDialog
from voicehang.protocol.events import ClassChanged
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import UNNAMED


def choose(session: Session, intent: Intent) -> Session:
    """Give the turn to a player by name, or by number, which is all that speech can give.

    A new name is a new player.
    """
    wanted = intent.argument
    if not wanted.isdecimal() or wanted in session.player.everyone:
        return _change(session, wanted)
    numbered = _numbered(session)
    return _change(session, numbered[wanted]) if wanted in numbered else _read_names(session)


def next_player(session: Session, _: Intent) -> Session:
    names = list(_numbered(session).values())
    current = session.player.name
    if all(name == current for name in names):
        return session.say("class-nobody-else")
    following = names.index(current) + 1 if current in names else 0
    return _change(session, names[following % len(names)])


def show(session: Session, _: Intent) -> Session:
    """Open the class table, and read the names unless the player can see them and used a hand."""
    if not session.surroundings.window:
        return _read_names(session)
    session = _for_class(session.show_panel("players"), "look")
    if session.recent.source == "voice":
        return _read_names(session)
    return session.say("panel-players", list=progress.title(session.lists.chosen))


def add(session: Session, intent: Intent) -> Session:
    if not intent.argument:
        return session.say("class-how-to-add")
    return _for_class(session, "add", intent.argument)


def remove(session: Session, intent: Intent) -> Session:
    if not intent.argument:
        return session.say("class-how-to-remove")
    return _for_class(session, "remove", intent.argument)


def share_list(session: Session, _: Intent) -> Session:
    session = session.say("class-sharing", list=progress.title(session.lists.chosen))
    return _for_class(session, "share")


def export(session: Session, intent: Intent) -> Session:
    """Write the class table to the file that is named, or open the window's dialog for one."""
    if intent.argument:
        return _for_class(session, "export", intent.argument)
    return session.emit(OpenDialog("export")).say("panel-export")


def class_changed(session: Session, event: ClassChanged) -> Session:
    player = replace(session.player, everyone=tuple(event.class_progress.rows))
    screen = replace(session.screen, class_progress=event.class_progress)
    return replace(session, player=player, screen=screen).emit(*event.remarks)


def whose_turn(session: Session) -> Message:
    name = session.player.name
    return Message("class-turn", name=name, named=name != UNNAMED)


def _change(session: Session, name: str) -> Session:
    if name == session.player.name:
        return session.emit(whose_turn(session))
    return session.emit(ChangePlayer(name, session.dealing.game))


def _numbered(session: Session) -> dict[str, str]:
    named = (name for name in session.player.everyone if name != UNNAMED)
    return {str(number): name for number, name in enumerate(named, start=1)}


def _read_names(session: Session) -> Session:
    names = [
        Message("class-numbered", number=number, name=name)
        for number, name in _numbered(session).items()
    ]
    if not names:
        return session.say("class-nobody-else")
    return session.say("class-names", names=names).emit(whose_turn(session))


def _for_class(session: Session, task: ClassTask, argument: str = "") -> Session:
    return session.emit(ForClass(task, session.settings.word_list, session.lists.chosen, argument))
