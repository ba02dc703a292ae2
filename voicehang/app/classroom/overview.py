"""What each pupil has been given. No results and no words are read, so this is quick."""

from typing import NamedTuple

from voicehang.app.classroom.pupils import Classroom
from voicehang.language.language import Language
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings
from voicehang.storage.classroom import library as files


class Pupil(NamedTuple):
    name: str
    language: str
    groups: tuple[str, ...]
    list_title: Message
    settings: Settings


def pupils(classroom: Classroom) -> list[Pupil]:
    list_names = {stored.identity: stored.name for stored in files.load_all()}
    lost = classroom.language.text(Message("report-list-lost"))
    found = []
    for name in classroom.names():
        profile = classroom.open_with_lists(name)
        settings = profile.settings.load()
        source = settings.word_list
        list_name = list_names.get(source, lost) if files.is_identity(source) else source
        group = profile.lists.groups().get(source, "")
        title = Message("learning-title", list=list_name, group=group, whole=not group)
        groups = profile.membership.load().groups
        found.append(Pupil(name, profile.language.code, groups, title, settings))
    return found


def holders(classroom: Classroom, language: Language) -> dict[str, list[str]]:
    """Return the names of the pupils who have each list in this language, by the list's source."""
    found: dict[str, list[str]] = {}
    for name in classroom.names():
        source = classroom.open_with_lists(name, language).settings.load().word_list
        found.setdefault(source, []).append(name)
    return found
