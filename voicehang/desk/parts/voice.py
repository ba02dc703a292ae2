"""Saying a word at the desk, as a pupil will hear it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from voicehang.language.language import Language
from voicehang.protocol.events import Event, Notice
from voicehang.protocol.lines import Line
from voicehang.protocol.settings import Settings

if TYPE_CHECKING:
    from voicehang.devices.output import Output


class Voice(QObject):
    """The assistant's voice. It is opened when it is first needed, as that takes a moment."""

    failed = Signal(object)  # a Message

    def __init__(self, parent: QObject, settings: Settings, language: Language) -> None:
        super().__init__(parent)
        self._settings = replace(settings, screen_reader=False)
        self._language = language  # that the settings' voices are for
        self._outputs: dict[str, Output] = {}

    def say(self, text: str, language: Language) -> None:
        if language.code not in self._outputs:
            from voicehang.devices.output import Output

            settings = self._settings
            if language.code != self._language.code:
                settings = replace(settings, host_voice="", assistant_voice="")
            self._outputs[language.code] = Output(self._note, settings, language)
        output = self._outputs[language.code]
        output.hush()
        output.say(Line("assistant", text, (text,)))

    def close(self) -> None:
        for output in self._outputs.values():
            output.close()

    def _note(self, event: Event) -> None:
        if isinstance(event, Notice) and event.message and event.working is False:
            self.failed.emit(event.message)
