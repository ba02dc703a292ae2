"""The large-print window.

The game holds `remote.Window`, which imports no Qt. Everything else runs in a child process.
"""
