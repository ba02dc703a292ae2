"""The running program: the event loop, its wiring, the active player and the class."""
