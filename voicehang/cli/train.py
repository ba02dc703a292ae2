"""`voicehang train`: take voice samples, or erase them."""

from voicehang.cli import play
from voicehang.language.language import Language
from voicehang.protocol.events import Event, Notice
from voicehang.protocol.lines import Message
from voicehang.storage.profile import Profile


def run(erase: bool, profile: str | None, language: Language) -> int:
    if not erase:
        return play.run(play.Options(profile=profile, language=language.code, train=True))
    events: list[Event] = []
    Profile(profile, events.append, language).samples.erase()
    problems = [
        e.message for e in events if isinstance(e, Notice) and isinstance(e.message, Message)
    ]
    for message in problems or [Message("storage-erased")]:
        print(f"Host: {language.text(message)}")
    return 1 if problems else 0
