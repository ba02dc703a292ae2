"""Saving a file under a name that a teacher has chosen."""

import contextlib
import logging
from collections.abc import Iterator
from pathlib import Path

from voicehang.protocol.lines import Message, MessageError
from voicehang.storage.folder import cause

logger = logging.getLogger(__name__)


@contextlib.contextmanager
def saving(path: Path, *suffixes: str) -> Iterator[None]:
    """Turn the block's OSError into a MessageError that names the file.

    The name must end in one of the `suffixes`, so that a slip cannot overwrite a word list.
    """
    if path.suffix.lower() not in suffixes:
        raise MessageError(Message("report-wrong-suffix", file=path.name, suffixes=suffixes))
    try:
        yield
    except OSError as error:
        # The file's name is left out, as nothing that was typed is logged.
        logger.error("A file could not be saved: %s", error.strerror)
        raise MessageError(
            Message("report-not-saved", file=path.name, cause=cause(error))
        ) from None


def saved(path: Path) -> Message:
    return Message("report-saved", file=path.name, folder=path.absolute().parent.name)
