"""Files from huggingface.co, at a fixed revision, checked against known hashes.

huggingface_hub does the transfer, through the system's proxy and with the system's certificates.
Its `hf_hub_download` checks no hash, starts again from nothing at each launch, and takes from 23
seconds to minutes to give up on a dead network. So its `http_get` is given a file of ours.
"""

import contextlib
import hashlib
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import platformdirs

from voicehang.protocol.lines import Message, MessageError
from voicehang.system import child


class ModelError(MessageError):
    """A model cannot be had just now."""


@dataclass(frozen=True)
class Source:
    repository: str
    revision: str
    name: str
    size: int
    sha256: str

    def is_at(self, path: Path) -> bool:
        if _size(path) != self.size:
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


def cache_folder() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME"):  # on every system
        return Path(chosen, "voicehang")
    return platformdirs.user_cache_path("voicehang", appauthor=False)


def fetch(source: Source, folder: Path, arrived: Callable[[int], None] = lambda _: None) -> Path:
    """A checked copy of the file in `folder`, from Hugging Face's own cache if it is there.

    `arrived` is told how many bytes are there. The caller keeps other games out of `folder`.
    Raises ModelError, or OSError for trouble with the disk.
    """
    path = folder / source.name
    if source.is_at(path):
        return path
    if _size(path) >= source.size:
        path.unlink()
    path.parent.mkdir(parents=True, exist_ok=True)
    # In a child, so that the game never holds network code, nor shows its warnings.
    try:
        problem = child.call(f"{__name__}:_receive", source, path, news=arrived)
    except ChildProcessError:
        problem = Message("model-unreachable")
    if problem:
        raise ModelError(problem)
    if not source.is_at(path):
        path.unlink()
        raise ModelError(Message("model-damaged"))
    return path


def _receive(source: Source, path: Path, arrived: Callable[[int], None]) -> Message | None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    import huggingface_hub as hub
    from huggingface_hub.file_download import http_get

    class Progress(contextlib.nullcontext[Any]):
        def __init__(self, **_: object) -> None:
            super().__init__(self)

        def update(self, _: int) -> None:
            arrived(_size(path))

    cached = hub.try_to_load_from_cache(source.repository, source.name, revision=source.revision)
    if isinstance(cached, str) and source.is_at(Path(cached)):
        shutil.copyfile(cached, path)
        return None
    hub.constants.DOWNLOAD_CHUNK_SIZE = 1 << 18  # what a cut loses; its own is 10 MB
    problem = Message("model-unreachable")
    with path.open("ab") as file:
        try:
            url = hub.hf_hub_url(source.repository, source.name, revision=source.revision)
            # This tries only once, so a dead network is known at once.
            hub.get_hf_file_metadata(url, token=False, timeout=hub.constants.HF_HUB_ETAG_TIMEOUT)
            problem = Message("model-cut-off")
            http_get(
                url, file, resume_size=file.tell(), expected_size=source.size, tqdm_class=Progress
            )
        except hub.errors.OfflineModeIsEnabled:
            return Message("model-offline")
        except hub.errors.HfHubHTTPError as error:
            return Message("model-refused", status=error.response.status_code)
        except Exception as error:  # the errors of the network share no base
            if isinstance(error, OSError) and error.errno:
                raise
            return problem
    return None


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
