"""The program's entry point."""

import os
import sys

from voicehang.cli.main import run


def main() -> int:
    status = run(sys.argv[1:])
    if "voicehang.hearing.listener" in sys.modules:
        # A model may still be loading in native code, which aborts if Python shuts down around it.
        # All is closed, saved and flushed by now.
        os._exit(status)
    return status


if __name__ == "__main__":
    sys.exit(main())
