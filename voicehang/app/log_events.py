"""What the log says about the loop's events. Nothing that is typed, said or dealt goes in."""

import logging

from voicehang.protocol import events
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings

logger = logging.getLogger(__name__)


def log_event(event: events.Event) -> None:
    """Log the event if it is news of a device or of the player's files."""
    match event:
        case events.Notice(part, message, working):
            name = _names(message) if message else "no message"
            logger.info("Notice from %s: %s, working=%s", part, name, working)
        case events.Offered(setting, options):
            logger.info("Choices for %s: %s", setting, [value for value, _ in options])
        case events.EchoFound(loudspeakers):
            logger.info("The microphone hears the game: %s", loudspeakers)
        case events.InputEnded() | events.Closed():
            logger.info("%s", type(event).__name__)


def log_device_settings(settings: Settings, before: Settings | None = None) -> None:
    """Log the settings that bear on the devices and on hearing, unless they are as `before`."""
    if before is None or _described(settings) != _described(before):
        logger.info("Settings: %s", _described(settings))


def _described(settings: Settings) -> str:
    return (
        f"microphone={settings.microphone!r} speaker={settings.speaker!r} "
        f"host_voice={settings.host_voice!r} assistant_voice={settings.assistant_voice!r} "
        f"natural_voices={settings.natural_voices} screen_reader={settings.screen_reader} "
        f"headphones={settings.headphones} scan={settings.scan} "
        f"confirm={settings.confirm} pause_ms={settings.pause_ms}"
    )


def _names(message: Message) -> str:
    """Return the message's name and those of the messages in it. Their values may quote a word."""
    inner = [_names(value) for value in message.values.values() if isinstance(value, Message)]
    return f"{message.name}({', '.join(inner)})" if inner else message.name
