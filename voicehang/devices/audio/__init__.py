"""The microphone, the speaker and the voices.

`microphone.Microphone` and `output.Output` are the way in. PortAudio and the speech engines run in
the processes of `children`, so that they can be killed when they hang.

The time of a sound is `time.perf_counter()`, which all processes share. On Windows before Python
3.13, `time.monotonic()` ticks only every 15.6 ms, which is too coarse for cancelling echo.
"""
