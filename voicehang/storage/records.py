"""Small files that the game can do without."""

from pathlib import Path
from typing import TypeVar

import msgspec

from voicehang.protocol.lines import Message
from voicehang.storage import formats
from voicehang.storage.folder import Folder

Record = TypeVar("Record")


def read_record(
    folder: Folder, path: Path, kind: formats.Format, empty: Record, saving: bool
) -> Record | None:
    """Return the file's content as a value of the type of `empty`, and tell the player of a fault.

    Return `empty` if the file is missing or damaged, and None if it is a later release's. When
    `saving`, raise OSError if a damaged file cannot be copied before it is replaced.
    """
    if (content := formats.read_bytes(path)) is None:
        return empty
    try:
        data = formats.parse(formats.text_of(content), kind)
        return msgspec.convert(data, type(empty), strict=False)
    except formats.NewerError:
        folder.tell(Message("storage-record-newer", file=path.name, kind=kind))
        return None
    except (formats.DamagedError, *formats.INVALID):
        fault = Message("storage-record-damaged", file=path.name, kind=kind)
        folder.keep_and_tell(path, content, fault, must=saving)
        return empty
