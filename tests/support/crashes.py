"""The real game, with a fault planted in it."""

import re
from pathlib import Path

SECRET = "zeppelin"  # the game finds it in the environment, which keeps it out of the code's lines

_FAULTS = {
    "python": "raise KeyError(secret)",
    "segfault": "ctypes.string_at(0)",
    "abort": "os.abort()",
    "thread": "thread = Thread(target={}.pop, args=[secret]); thread.start(); thread.join()",
}
_GAME = """
import ctypes, os, sys
from threading import Thread
from voicehang.__main__ import main
from voicehang.storage.results import ResultsFile
if os.name == "posix":
    import resource
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
secret = os.environ["SECRET"]
def faulty(*_):
    {fault}
ResultsFile.{within} = faulty
sys.exit(main())
"""


def crashing_game(fault, within):
    """Return the code of a game that has this fault in place of a method of its results file."""
    return _GAME.format(fault=_FAULTS[fault], within=within)


def log_named_in(sentence):
    return Path(re.search(r"(?:which is|que es) (.*)", sentence)[1]).read_text("utf-8")
