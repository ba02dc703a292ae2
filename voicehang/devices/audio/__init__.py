"""The microphone and the speaker, and the sound that passes through them.

PortAudio runs in the processes of `children`, so that it can be killed when it hangs. A
`device.Device` keeps one such process running.

The time of a sound is `time.perf_counter()`, which all processes share. On Windows before Python
3.13, `time.monotonic()` ticks only every 15.6 ms, which is too coarse for cancelling echo.
"""
