"""The commands for the class that can be typed in a running game."""

import re

from voicehang.app.classroom.pupils import Assignment, Classroom, GivenList, NewPupil, name_some
from voicehang.protocol.effects import ForClass
from voicehang.protocol.events import ClassChanged
from voicehang.protocol.lines import Message, MessageError
from voicehang.storage import places
from voicehang.storage.profile import Profile
from voicehang.storage.unsaved import Unsaved

_MOST_FAULTS = 3


def carry_out(task: ForClass, playing: Profile, unsaved: Unsaved) -> ClassChanged:
    """Do the task, and return who is in the class afterwards. It is `playing`'s turn."""
    classroom = Classroom(playing.language, unsaved)
    words = GivenList(task.source, task.group, playing.language)
    remarks = []
    question = None
    if task.task == "add":
        try:
            remarks = classroom.add([NewPupil(name) for name in _names_in(task.argument)], words)
        except MessageError as problem:
            remarks = [problem.message]
    elif task.task == "remove":
        remarks = [_remove(classroom, name, playing) for name in _names_in(task.argument)]
    else:
        others = [name for name in classroom.names() if name != playing.name]
        if task.task == "share" and (losing := classroom.would_replace(others, words)):
            question = Message("class-replace", names=name_some(losing), count=len(losing))
        else:
            remarks = classroom.give(classroom.names(), Assignment(words))
    faults = classroom.faults[:_MOST_FAULTS]
    return ClassChanged(tuple(classroom.names()), (*faults, *remarks), question)


def _remove(classroom: Classroom, name: str, playing: Profile) -> Message:
    if places.profile_folder(name) == playing.path:
        return Message("class-playing", name=playing.name)
    try:
        return classroom.remove(name)
    except MessageError as problem:
        return problem.message


def _names_in(text: str) -> list[str]:
    """Return the names in a typed line, which has commas between them."""
    tidied = (places.tidy_name(name) for name in re.split(r"[,;\t\r\n]", text))
    return [name for name in tidied if name]
