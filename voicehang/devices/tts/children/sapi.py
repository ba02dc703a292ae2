"""Windows' voices, through SAPI.

pyttsx3's driver for it is kept as a spare. That one misses the OneCore voices, which are the ones
that Settings installs, and cannot write a file while there is no speaker.
"""

import contextlib
import locale
import math
from pathlib import Path
from typing import Any

_ONECORE = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"
_OWN_RATE, _STEP, _MOST_STEPS = 157, 1.11, 10  # words a minute, and the factor of each step
_CREATE_FOR_WRITE = 3


class Sapi:
    def __init__(self) -> None:
        import comtypes
        import comtypes.client

        self._create, self._error = comtypes.client.CreateObject, comtypes.COMError
        self._speaker = self._create("SAPI.SpVoice")
        self._tokens = {token.Id: token for token in self._speaker.GetVoices()}
        with contextlib.suppress(self._error):  # Microsoft does not promise this way to them
            category = self._create("SAPI.SpObjectTokenCategory")
            category.SetId(_ONECORE, False)
            self._tokens |= {token.Id: token for token in category.EnumerateTokens()}

    def voices(self) -> list[tuple[str, str, str, str]]:
        listed = []
        for value, token in self._tokens.items():
            with contextlib.suppress(self._error):  # an uninstalled voice may leave its key behind
                gender = self._attribute(token, "Gender")
                listed.append((value, token.GetDescription(), self._language(token), gender))
        return listed

    def save(self, text: str, voice: str, rate: int, path: Path) -> None:
        if voice:
            self._speaker.Voice = self._tokens[voice]
        steps = round(math.log(rate / _OWN_RATE, _STEP))
        self._speaker.Rate = min(max(steps, -_MOST_STEPS), _MOST_STEPS)
        stream = self._create("SAPI.SpFileStream")
        stream.Open(str(path), _CREATE_FOR_WRITE)
        self._speaker.AudioOutputStream = stream
        self._speaker.Speak(text)
        stream.Close()

    def _language(self, token: Any) -> str:
        """SAPI has numbers in hexadecimal, the main one first: "409;9"."""
        with contextlib.suppress(KeyError, ValueError):
            return locale.windows_locale[int(self._attribute(token, "Language").split(";")[0], 16)]
        return ""

    def _attribute(self, token: Any, name: str) -> str:
        with contextlib.suppress(self._error):
            return str(token.GetAttribute(name))
        return ""
