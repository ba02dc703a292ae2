"""Windows' voices, through SAPI.

pyttsx3's driver for it is kept as a spare. That one misses the OneCore voices, which are the ones
that Settings installs, and cannot write a file while there is no speaker.
"""

import locale
import logging
import math
from typing import Any

from voicehang.devices.tts.children.messages import ListedVoice
from voicehang.devices.tts.children.scratch import scratch_file

_ONECORE = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"
_OWN_RATE = 157  # words a minute, at SAPI's rate of 0
_STEP_FACTOR = 1.11  # by which each step of SAPI's rate is faster
_MOST_STEPS = 10
_CREATE_FOR_WRITE = 3

logger = logging.getLogger(__name__)


class Sapi:
    """The driver. SAPI calls the description of a voice a token."""

    def __init__(self) -> None:
        import comtypes
        import comtypes.client

        self._create_object = comtypes.client.CreateObject
        self._com_error = comtypes.COMError
        self._speaker = self._create_object("SAPI.SpVoice")
        self._tokens = {token.Id: token for token in self._speaker.GetVoices()}
        try:
            category = self._create_object("SAPI.SpObjectTokenCategory")
            category.SetId(_ONECORE, False)
            self._tokens |= {token.Id: token for token in category.EnumerateTokens()}
        except self._com_error:  # Microsoft does not promise this way to them
            logger.info("The OneCore voices cannot be listed", exc_info=True)

    def voices(self) -> list[ListedVoice]:
        listed = []
        default = self._default_voice()
        for identifier, token in self._tokens.items():
            try:
                name = token.GetDescription()
            except self._com_error:  # an uninstalled voice may leave its key behind
                logger.info("The voice %s cannot be read", identifier)
                continue
            gender = self._attribute(token, "Gender")
            language = self._language(token)
            listed.append(ListedVoice(identifier, name, language, gender, identifier == default))
        return listed

    def render(self, text: str, voice: str, rate: int) -> bytes:
        if voice:
            self._speaker.Voice = self._tokens[voice]
        steps = round(math.log(rate / _OWN_RATE, _STEP_FACTOR))
        self._speaker.Rate = min(max(steps, -_MOST_STEPS), _MOST_STEPS)
        with scratch_file(".wav") as path:
            stream = self._create_object("SAPI.SpFileStream")
            stream.Open(str(path), _CREATE_FOR_WRITE)
            self._speaker.AudioOutputStream = stream
            self._speaker.Speak(text)
            stream.Close()
            return path.read_bytes()

    def _default_voice(self) -> str:
        """Return the identifier of the voice with which SAPI starts, or "" if it has none."""
        try:
            return str(self._speaker.Voice.Id)
        except self._com_error:
            return ""

    def _language(self, token: Any) -> str:
        """Return the voice's main language, such as "en_US", or "" if that is not known."""
        # SAPI has numbers in hexadecimal, the main one first: "409;9".
        main_number = self._attribute(token, "Language").partition(";")[0]
        try:
            return locale.windows_locale[int(main_number, 16)]
        except (KeyError, ValueError):
            return ""

    def _attribute(self, token: Any, name: str) -> str:
        """Return one of the voice's attributes, or "" if it has not got it."""
        try:
            return str(token.GetAttribute(name))
        except self._com_error:
            return ""
