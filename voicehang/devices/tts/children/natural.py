"""The process that renders text with Piper's voices, downloading them first if need be."""

import io
import json
import logging
import os
import queue
import wave
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import filelock

from voicehang.devices.tts.children.messages import (
    Downloading,
    Failed,
    ListedVoice,
    Ready,
    Render,
    Rendered,
    Reply,
    Request,
    renders,
)
from voicehang.system.child import connect
from voicehang.system.downloads import ModelError, Source, cache_folder, fetch

_OWN_RATE = 175  # words a minute
_REPOSITORY = "rhasspy/piper-voices"
_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _PiperVoice:
    listed: ListedVoice
    model: Source
    config: Source


def _source(name: str, size: int, sha256: str) -> Source:
    return Source(_REPOSITORY, _REVISION, name, size, sha256)


_VOICES = (
    _PiperVoice(
        ListedVoice("piper:john", "John", "en", "male"),
        model=_source(
            "en/en_US/john/medium/en_US-john-medium.onnx",
            63_531_379,
            "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        ),
        config=_source(
            "en/en_US/john/medium/en_US-john-medium.onnx.json",
            4965,
            "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
        ),
    ),
    _PiperVoice(
        ListedVoice("piper:ljspeech", "Linda", "en", "female"),
        model=_source(
            "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
            63_531_379,
            "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        ),
        config=_source(
            "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json",
            4972,
            "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        ),
    ),
)


def _download_if_missing(folder: Path, send: Callable[[Reply], None]) -> None:
    """Make sure that every voice's files are in the folder. Raises ModelError or OSError."""
    sources = [source for voice in _VOICES for source in (voice.model, voice.config)]
    if all(source.is_at(folder / source.name) for source in sources):
        return
    send(Downloading())
    with filelock.FileLock(cache_folder() / "voices.lock"):
        for source in sources:
            fetch(source, folder)


def _load(voice: _PiperVoice, folder: Path) -> Any:
    import onnxruntime
    import piper

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # leave a core for hearing
    options.enable_cpu_mem_arena = False  # it would keep the memory of the longest sentence
    session = onnxruntime.InferenceSession(
        str(folder / voice.model.name), options, providers=["CPUExecutionProvider"]
    )
    config = piper.PiperConfig.from_dict(json.loads((folder / voice.config.name).read_bytes()))
    return piper.PiperVoice(session, config, espeak_data_dir=Path())


def enter_phonemisers_folder() -> None:
    """Make the phonemiser's data the current folder, so that it can be given no path.

    On Windows it cannot read its data by a path with an accent.
    """
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    os.chdir(ESPEAK_DATA_DIR)


def _serve(inbox: queue.SimpleQueue[Request], send: Callable[[Reply], None]) -> None:
    import piper  # before the download, which would be in vain without it

    def render(request: Render) -> bytes:
        # With less chance in the length of each sound, a lone letter is never swallowed.
        manner = piper.SynthesisConfig(length_scale=_OWN_RATE / request.rate, noise_w_scale=0.4)
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            loaded[request.voice].synthesize_wav(request.text, file, manner)
        return sound.getvalue()

    folder = cache_folder() / "voices"
    try:
        _download_if_missing(folder, send)
    except (ModelError, OSError):
        logger.exception("The natural voices could not be downloaded")
        send(Failed("not-downloaded"))
        return
    loaded = {voice.listed.identifier: _load(voice, folder) for voice in _VOICES}
    enter_phonemisers_folder()
    send(Ready([voice.listed for voice in _VOICES]))
    for request in renders(inbox):
        send(Rendered(render(request)))


def main() -> None:
    inbox: queue.SimpleQueue[Request] = queue.SimpleQueue()
    send: Callable[[Reply], None] = connect(inbox.put)
    try:
        _serve(inbox, send)
    except ImportError:  # Piper is an optional extra
        logger.exception("Piper cannot be loaded")
        send(Failed("not-installed"))
