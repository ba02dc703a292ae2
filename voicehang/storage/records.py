"""Small files that the game can do without."""

from pathlib import Path
from typing import TypeVar

import msgspec

from voicehang.protocol.lines import Message
from voicehang.storage import formats
from voicehang.storage.folder import Folder

_T = TypeVar("_T")


def read_record(
    folder: Folder, path: Path, kind: formats.Format, empty: _T, saving: bool
) -> _T | None:
    """`empty` if it is missing or damaged, and None if it is a later release's."""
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
