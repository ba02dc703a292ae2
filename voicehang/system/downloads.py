"""Files from huggingface.co, at a fixed revision, checked against known hashes.

huggingface_hub does the transfer, through the system's proxy and with the system's certificates.
Its `hf_hub_download` checks no hash, starts again from nothing at each launch, and takes from 23
seconds to minutes to give up on a dead network. So its `http_get` is given a file of ours.
"""

import contextlib
import hashlib
import logging
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import platformdirs

from voicehang.protocol.lines import Message, MessageError
from voicehang.system import child

logger = logging.getLogger(__name__)


class ModelError(MessageError):
    """A model cannot be had just now."""


@dataclass(frozen=True)
class Source:
    """One file of a repository on the hub, and how to know that a copy is whole."""

    repository: str
    revision: str
    name: str
    size: int  # bytes
    sha256: str

    def is_at(self, path: Path) -> bool:
        """Return whether there is a whole and undamaged copy at this path."""
        if _size(path) != self.size:
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


def cache_folder() -> Path:
    """Return the folder for downloaded models, which all players share."""
    if chosen := os.environ.get("XDG_CACHE_HOME"):  # on every system
        return Path(chosen, "voicehang")
    return platformdirs.user_cache_path("voicehang", appauthor=False)


def fetch(source: Source, folder: Path, arrived: Callable[[int], None] = lambda _: None) -> Path:
    """Return the path of a checked copy of the file in `folder`, downloading it if need be.

    `arrived` is told how many bytes are there. The caller keeps other games out of `folder`.
    Raises ModelError, or OSError for trouble with the disk.
    """
    path = folder / source.name
    if source.is_at(path):
        return path
    if _size(path) >= source.size:
        path.unlink()
    path.parent.mkdir(parents=True, exist_ok=True)
    logger.info("Fetching %s from %s", source.name, source.repository)
    # In a child, so that the game never holds network code, nor shows its warnings.
    try:
        problem = child.call(f"{__name__}:_download", source, path, news=arrived)
    except ChildProcessError:
        problem = Message("model-unreachable")
    if problem:
        raise ModelError(problem)
    if not source.is_at(path):
        logger.warning("%s arrived damaged", source.name)
        path.unlink()
        raise ModelError(Message("model-damaged"))
    return path


def _download(source: Source, path: Path, arrived: Callable[[int], None]) -> Message | None:
    """Complete the file, from the hub's own cache if it is there. Return what went wrong."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    import huggingface_hub as hub
    from huggingface_hub.file_download import http_get

    class Progress(contextlib.nullcontext[Any]):
        """As much of a tqdm progress bar as `http_get` uses."""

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
            logger.warning("Downloads are turned off by HF_HUB_OFFLINE")
            return Message("model-offline")
        except hub.errors.HfHubHTTPError as error:
            logger.warning("The hub refused with status %d", error.response.status_code)
            return Message("model-refused", status=error.response.status_code)
        except Exception as error:  # the errors of the network share no base
            if isinstance(error, OSError) and error.errno:  # trouble with the disk
                raise
            logger.exception("The download failed")
            return problem
    return None


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
