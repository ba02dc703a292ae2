"""Temporary files for the engines that can only render to a path."""

import contextlib
import logging
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

_PREFIX = "voicehang-speech-"
_ABANDONED_SECONDS = 60

logger = logging.getLogger(__name__)


@contextlib.contextmanager
def scratch_file(suffix: str) -> Iterator[Path]:
    """Give a path to write to, and remove the file afterwards.

    On Linux the file is in memory: it needs no disk, and not even SIGKILL leaves it behind.
    """
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with os.fdopen(os.memfd_create("speech")) as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as folder:
            yield Path(folder, f"line{suffix}")


def sweep(folder: Path) -> None:
    """Remove what was left in the folder by a process that was killed in the middle of a line."""
    for leftover in folder.glob(f"{_PREFIX}*"):
        try:
            if leftover.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                shutil.rmtree(leftover)
        except OSError:
            logger.info("An old temporary file could not be removed", exc_info=True)
