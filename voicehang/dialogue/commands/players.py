"""Several players at one computer: whose turn it is, and what a teacher does for them all."""

from dataclasses import dataclass, replace

from voicehang.dialogue import progress
from voicehang.dialogue.session import Prompt, Session
from voicehang.protocol.effects import ChangePlayer, ClassTask, ForClass
from voicehang.protocol.events import ClassChanged
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import UNNAMED


@dataclass(frozen=True)
class _ReplaceLists(Prompt):
    """Sharing the list would take the place of some players' own."""

    fleeting = True
    wording: Message

    def question(self, session: Session) -> Message:
        return self.wording

    def answer(self, session: Session, yes: bool) -> Session:
        session = session.close(_ReplaceLists)
        return _for_class(session, "replace") if yes else session.say("class-not-replaced")

    def stop(self, session: Session) -> Session:
        return self.answer(session, yes=False)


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
    return _read_names(session)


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


def class_changed(session: Session, event: ClassChanged) -> Session:
    player = replace(session.player, everyone=event.everyone)
    session = replace(session, player=player).emit(*event.remarks)
    return session.ask(_ReplaceLists(event.question)) if event.question else session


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
    group = session.lists.chosen.choice()
    return session.emit(ForClass(task, session.settings.word_list, group, argument))
