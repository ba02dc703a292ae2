"""What the player is told about sound. `{}` is "microphone" or "speaker"."""

import sys

_ALLOW_THE_MICROPHONE = {
    "darwin": "allow it in System Settings, Privacy and Security",
    "win32": "allow it in Settings, Privacy, Microphone",
}.get(sys.platform, "raise its level in the sound settings")
_GET_A_VOICE = {
    "darwin": "Add an English voice in System Settings, Accessibility, Spoken Content.",
    "win32": "Add an English voice in Settings, Time and Language, Speech.",
}.get(sys.platform, "Install the package espeak-ng.")
_GET_PORTAUDIO = "" if sys.platform == "win32" else "install PortAudio, then "
# Windows refuses to open a microphone that is not allowed; macOS opens it and gives zeros.
_OR_ALLOW = f" or {_ALLOW_THE_MICROPHONE}" if sys.platform == "win32" else ""

NO_PYAUDIO = (
    "PyAudio is missing, so there is no microphone or speaker. "
    f"To get it, {_GET_PORTAUDIO}run: pip install PyAudio"
)
ABSENT = {
    "microphone": f"No microphone was found. Plug one in{_OR_ALLOW}. You can type meanwhile.",
    "speaker": "No speaker was found. Plug in speakers or headphones. The text goes on.",
}
LOST = {
    "microphone": "The microphone was lost. Check its plug. You can type until it is back.",
    "speaker": "The speaker was lost. Check its plug. The text goes on until it is back.",
}
FOUND = "A {} was found."
BACK = "The {} is back."
CHOSEN_ABSENT = "Your chosen {} is not available, so the usual one is in use."
CHOSEN_BACK = "Your chosen {} is back."
MUTED = "The {} is muted. Unmute it in the system's sound settings."
UNMUTED = "The {} is no longer muted."
ONLY_ZEROS = f"The microphone is silent so far. If muted, unmute it, or {_ALLOW_THE_MICROPHONE}."
CLIPPING = "The microphone is too loud. Move back, or lower its level in the sound settings."

NO_ENGINE = f"No speech engine works, so there is only text. {_GET_A_VOICE}"
NO_ENGLISH = f"No English voice is installed, so words may sound odd. {_GET_A_VOICE}"
VOICE_RESTARTED = "The speech engine stopped and was restarted."
VOICE_REPLACED = "The speech engine failed, so a spare one is speaking."
VOICE_BACK = "The voices are back."
VOICE_ABSENT = "Your chosen {} voice is not installed, so the usual one is speaking."
NO_PYTTSX3 = "pyttsx3 is missing, so a spare voice is speaking. To get it: pip install pyttsx3"
NO_PYTTSX3_OR_SPARE = "pyttsx3 is missing, so there is only text. To get it: pip install pyttsx3"

NATURAL_MISSING = (
    "Natural voices need the extra called natural. "
    "Start with scripts/play --natural, or run: pip install piper-tts"
)
NATURAL_DOWNLOADING = "Downloading the natural voices, 127 megabytes, once. You can play meanwhile."
NATURAL_READY = "The natural voices are ready."
NATURAL_NOT_DOWNLOADED = (
    "The natural voices could not be downloaded. Check the network and the free disk space. "
    "The next launch tries again."
)
NATURAL_FAILED = "The natural voices failed, so the usual ones are speaking."
