"""Hangman that can be played with no eyes and no hands, offline.

The command line is the interface. Every name not in ``__all__`` is internal.
"""

import logging

__version__ = "2.0.0"

__all__ = ["__version__"]

logging.getLogger(__name__).addHandler(logging.NullHandler())  # silent unless a log is attached
