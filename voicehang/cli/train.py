"""`voicehang train`: take voice samples, or erase all that is known of the voice."""

from voicehang.app.options import Options
from voicehang.cli import play
from voicehang.language.language import Language
from voicehang.protocol.events import Event, Notice
from voicehang.protocol.lines import Message
from voicehang.storage.profile import Profile


def run(erase: bool, profile: str | None, language: Language) -> int:
    """Take samples in a game that has no rounds, or erase them. Return the exit status."""
    if not erase:
        return play.run(Options(profile=profile, language=language.code, train=True), language)
    events: list[Event] = []
    player = Profile(profile, events.append, language)
    player.samples.erase()
    player.voice_memory.erase()
    if player.settings.load().verdicts:
        player.settings.save({"verdicts": {}})
    problems = [event.message for event in events if isinstance(event, Notice) and event.message]
    for message in problems or [Message("storage-erased")]:
        print(f"Host: {language.text(message)}")
    return 1 if problems else 0
