"""The microphone, the speaker and the voices.

`microphone.Microphone` and `output.Output` are the way in. PortAudio and the speech engines run in
the processes of `children`, so that they can be killed when they hang.
"""
