"""The usual way to talk to Python: listen, recognize_sphinx and say, all at their defaults."""

import contextlib
import os

import pyttsx3
import speech_recognition


def main() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # PortAudio is noisy
    recogniser = speech_recognition.Recognizer()
    engine = pyttsx3.init()
    with speech_recognition.Microphone() as microphone:
        while True:
            audio = recogniser.listen(microphone)
            text = "nothing"
            with contextlib.suppress(speech_recognition.UnknownValueError):
                text = recogniser.recognize_sphinx(audio) or text
            print(f"You: {text}", flush=True)
            engine.say(f"No {text}.")
            engine.runAndWait()


if __name__ == "__main__":
    main()
