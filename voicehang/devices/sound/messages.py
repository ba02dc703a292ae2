"""What the player is told about sound. `{}` is "microphone" or "speaker"."""

ABSENT = {
    "microphone": "No microphone was found. Plug one in at any time, or type your guesses.",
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
CLIPPING = "The microphone is too loud. Move back, or lower its level in the sound settings."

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


def only_zeros(platform: str) -> str:
    remedy = {
        "darwin": "allow it in System Settings, Privacy and Security",
        "win32": "allow it in Settings, Privacy, Microphone",
    }.get(platform, "raise its level in the sound settings")
    return f"The microphone is silent so far. It may be muted: unmute it, or {remedy}."


def no_pyaudio(platform: str) -> str:
    first = "" if platform == "win32" else "install PortAudio, then "
    return (
        "PyAudio is missing, so there is no microphone or speaker. "
        f"To get it, {first}run: pip install PyAudio"
    )


def no_engine(platform: str) -> str:
    return f"No speech engine works, so there is only text. {_get_a_voice(platform)}"


def no_english(platform: str) -> str:
    return f"No English voice is installed, so words may sound odd. {_get_a_voice(platform)}"


def _get_a_voice(platform: str) -> str:
    return {
        "darwin": "Add an English voice in System Settings, Accessibility, Spoken Content.",
        "win32": "Add an English voice in Settings, Time and Language, Speech.",
    }.get(platform, "Install the package espeak-ng.")
