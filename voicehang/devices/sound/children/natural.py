"""Renders text with Piper's voices, downloading them first if need be.

It speaks as `synthesis` does, but may send ("downloading",) before it is ready.
"""

import hashlib
import io
import json
import os
import queue
import wave
from collections.abc import Callable
from pathlib import Path
from typing import Any

import platformdirs

from voicehang.child import connect

REPOSITORY = "rhasspy/piper-voices"
REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
# Name to say, gender, and the SHA-256 of the model and of its description.
VOICES = {
    "john": (
        "John",
        "male",
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
    "ljspeech": (
        "Linda",
        "female",
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
}
_OWN_RATE = 175  # words a minute


def _folder() -> Path:
    chosen = os.environ.get("XDG_CACHE_HOME")
    usual = platformdirs.user_cache_path("voicehang", appauthor=False)
    return (Path(chosen, "voicehang") if chosen else usual) / "voices"


def _file(voice: str, suffix: str) -> str:
    return f"en/en_US/{voice}/medium/en_US-{voice}-medium{suffix}"


def wanting() -> list[str]:
    """The files that are absent or damaged."""

    def whole(name: str, checksum: str) -> bool:
        try:
            with (_folder() / name).open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == checksum
        except OSError:
            return False

    return [
        _file(voice, suffix)
        for voice, (_, _, *checksums) in VOICES.items()
        for suffix, checksum in zip((".onnx", ".onnx.json"), checksums, strict=True)
        if not whole(_file(voice, suffix), checksum)
    ]


def _download(names: list[str]) -> bool:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download

    try:
        for name in names:
            (_folder() / name).unlink(missing_ok=True)
            hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=_folder(), token=False)
    except Exception:  # the client's errors for the network and the disk share no base
        return False
    return not wanting()


def _load(voice: str) -> Any:
    import onnxruntime
    import piper

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # leave a core for hearing
    options.enable_cpu_mem_arena = False  # it would keep the memory of the longest sentence
    description = json.loads((_folder() / _file(voice, ".onnx.json")).read_bytes())
    session = onnxruntime.InferenceSession(
        str(_folder() / _file(voice, ".onnx")), options, providers=["CPUExecutionProvider"]
    )
    return piper.PiperVoice(session, piper.PiperConfig.from_dict(description))


def _serve(inbox: queue.SimpleQueue[Any], send: Callable[[object], None]) -> None:
    import piper

    if lacking := wanting():
        send(("downloading",))
        if not _download(lacking):
            send(("failed", "download"))
            return
    loaded = {f"piper:{voice}": _load(voice) for voice in VOICES}
    send(
        ("ready", [(f"piper:{v}", name, "en", gender) for v, (name, gender, *_) in VOICES.items()])
    )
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
