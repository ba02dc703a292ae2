"""The game's ways in and out, other than the window.

`audio` is the microphone and the speaker, `tts` turns text into sound, and `output` joins the two
in one queue. `terminal` and `screen_reader` stand alone.
"""
