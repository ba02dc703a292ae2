"""Renders text with Piper's voices, downloading them first if need be.

It speaks as `synthesis` does, but may send ("downloading",) before it is ready.
"""

import io
import json
import os
import queue
import wave
from collections.abc import Callable
from pathlib import Path
from typing import Any

import filelock

from voicehang.system.child import connect
from voicehang.system.downloads import ModelError, Source, cache_folder, fetch

_OWN_RATE = 175  # words a minute
_REPOSITORY = "rhasspy/piper-voices"
_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
_LISTED = [("piper:john", "John", "en", "male"), ("piper:ljspeech", "Linda", "en", "female")]
_JOHN = "en/en_US/john/medium/en_US-john-medium.onnx"
_LINDA = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_FILES = [  # for each listed voice, its model and then its description
    (_JOHN, 63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
    (f"{_JOHN}.json", 4965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
    (_LINDA, 63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
    (f"{_LINDA}.json", 4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
]


def _files(send: Callable[[object], None]) -> list[Path]:
    folder = cache_folder() / "voices"
    sources = [Source(_REPOSITORY, _REVISION, *file) for file in _FILES]
    if all(source.is_at(folder / source.name) for source in sources):
        return [folder / source.name for source in sources]
    send(("downloading",))
    with filelock.FileLock(cache_folder() / "voices.lock"):
        return [fetch(source, folder) for source in sources]


def _load(model: Path, description: Path) -> Any:
    import onnxruntime
    import piper

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # leave a core for hearing
    options.enable_cpu_mem_arena = False  # it would keep the memory of the longest sentence
    session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    config = piper.PiperConfig.from_dict(json.loads(description.read_bytes()))
    return piper.PiperVoice(session, config, espeak_data_dir=Path())


def enter_phonemisers_folder() -> None:
    """On Windows it cannot read its data by a path with an accent, so it is given no path."""
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    os.chdir(ESPEAK_DATA_DIR)


def _serve(inbox: queue.SimpleQueue[Any], send: Callable[[object], None]) -> None:
    import piper

    try:
        files = iter(_files(send))
    except (ModelError, OSError):
        send(("failed", "download"))
        return
    loaded = {voice: _load(next(files), next(files)) for voice, *_ in _LISTED}
    enter_phonemisers_folder()
    send(("ready", _LISTED))
    while True:
        text, voice, rate = inbox.get()
        # With less chance in the length of each sound, a lone letter is never swallowed.
        manner = piper.SynthesisConfig(length_scale=_OWN_RATE / rate, noise_w_scale=0.4)
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            loaded[voice].synthesize_wav(text, file, manner)
        send(("audio", sound.getvalue()))


if __name__ == "__main__":
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    reply = connect(requests.put)
    requests.get()
    try:
        _serve(requests, reply)
    except ImportError:
        reply(("failed", "extra"))
    finally:
        os._exit(1)
