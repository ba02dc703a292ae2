"""As much of comtypes and SAPI as the game and pyttsx3 use, on a computer with no speaker.

It is run as `comtypes`. The variables SAPI and ONECORE name the voices, and each voice is a hum
that lasts as long as its text would at SAPI's rate.
"""

import math
import os
import sys
import wave
from array import array

VOICES = {
    "David": (100, {"Language": "409;9", "Gender": "Male"}),
    "Zira": (200, {"Language": "409", "Gender": "Female"}),
    "Hedda": (190, {"Language": "407", "Gender": "Female"}),
    "Odd": (120, {}),
    "Hiss": (0, {"Language": "409"}),
}


class COMError(Exception):
    pass


class Token:
    def __init__(self, kind, name):
        self.Id = f"{kind}\\{name}"
        self._name = f"{name} Desktop" if kind == "SAPI" else name
        self.pitch, self._attributes = VOICES[name]

    def GetDescription(self):
        return f"Microsoft {self._name} - A language"

    def GetAttribute(self, name):
        if name not in self._attributes:
            raise COMError
        return self._attributes[name]


def tokens(kind):
    return [Token(kind, name) for name in os.environ[kind].split()]


class SpObjectTokenCategory:
    def SetId(self, key, create):
        if not (key.endswith(r"\Speech_OneCore\Voices") and os.environ.get("ONECORE")):
            raise COMError

    def EnumerateTokens(self):
        return tokens("ONECORE")


class SpFileStream:
    def Open(self, path, mode):
        assert mode == 3
        self.file = wave.open(path, "wb")  # noqa: SIM115
        self.file.setparams((1, 2, 16000, 0, "NONE", ""))

    def Close(self):
        self.file.close()


class SpVoice:
    def __init__(self):
        self.Voice = tokens("SAPI")[0]

    def GetVoices(self):
        return tokens("SAPI")

    def _no_speaker(self):
        raise COMError(-2147200966)

    AudioOutputStream = property(_no_speaker, lambda self, stream: setattr(self, "_to", stream))

    def Speak(self, text):
        assert self.Rate in range(-10, 11)
        step = 2 * math.pi * self.Voice.pitch / 16000
        times = range(round(150 * len(text) / 3 ** (self.Rate / 10)))
        hum = (math.sin(step * n if step else n * n) for n in times)
        self._to.file.writeframes(array("h", (round(9000 * value) for value in hum)))


def CreateObject(name):
    return globals()[name.removeprefix("SAPI.")]()


client = sys.modules[f"{__name__}.client"] = sys.modules[__name__]
