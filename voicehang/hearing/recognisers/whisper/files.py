"""Finds the model that came with the game, or else downloads and converts it into the cache.

A model is built beside its place and renamed into it, so half a model is never found.
"""

import contextlib
import errno
import json
import shutil
import zlib
from collections.abc import Callable
from pathlib import Path

from voicehang.protocol.lines import Message
from voicehang.system import child, resources
from voicehang.system.downloads import ModelError, Source, cache_folder, fetch

__all__ = ["ModelError", "cache_folder", "install", "installed", "tuning"]

REPOSITORY = "openai/whisper-base"
REVISION = "e37978b90ca9030d5170a5c07aadb050351a65bb"
TOKENS = Source(
    REPOSITORY,
    REVISION,
    "vocab.json",
    835_550,
    "8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9",
)
WEIGHTS = Source(
    REPOSITORY,
    REVISION,
    "model.safetensors",
    290_403_936,
    "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
)
_TUNINGS = sorted(resources.LANGUAGES.glob("*/tuning.npz"))
_FORMAT = 2
_PARTS = tuple(
    f"{model}/{name}"
    for model in ("plain", *(path.parent.name for path in _TUNINGS))
    for name in ("model.bin", "config.json", "vocabulary.json")
)
_CONTENTS = "contents.json"
_DOWNLOAD_SHARE = 0.95
_CONVERSION_SECONDS = 600


def tuning(code: str) -> Path:
    """Return the file with the weights of one language's spotter."""
    return resources.LANGUAGES / code / "tuning.npz"


def installed() -> Path | None:
    """Return the converted model's folder, if every byte in it is as it was written."""
    for place in (resources.MODELS, cache_folder()):
        with contextlib.suppress(OSError, ValueError):
            model = place / _model_folder().name
            if json.loads((model / _CONTENTS).read_bytes()) == _contents(model):
                return model
    return None


def install(progress: Callable[[float], None]) -> Path:
    """Download and convert the model, unless it is there. Raises ModelError.

    Of two games that start at once, one does the work and the other waits for it.
    """
    model = installed() or _install_alone(progress)
    progress(1.0)
    return model


def _install_alone(progress: Callable[[float], None]) -> Path:
    import filelock

    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(cache_folder() / "whisper.lock"):
            return installed() or _build(cache_folder(), progress)
    except ChildProcessError as error:
        raise ModelError(Message("model-not-prepared")) from error
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise ModelError(Message("model-disk-full")) from error
        raise ModelError(Message("model-not-saved")) from error


def _build(cache: Path, progress: Callable[[float], None]) -> Path:
    model = _model_folder()
    downloads = cache / "whisper-parts"
    building = cache / "whisper-new"
    tokens = fetch(TOKENS, downloads)
    weights = fetch(WEIGHTS, downloads, lambda n: progress(_DOWNLOAD_SHARE * n / WEIGHTS.size))
    _remove(building)
    try:
        _convert(weights, tokens, building)
        (building / _CONTENTS).write_text(json.dumps(_contents(building)), encoding="utf-8")
        for damaged_or_older in cache.glob("whisper-base-*"):
            _remove(damaged_or_older)
        building.rename(model)
    finally:
        _remove(building)
    _remove(downloads)
    return model


def _convert(weights: Path, tokens: Path, folder: Path) -> None:
    function = f"{__package__}.convert:convert"
    child.call(function, weights, tokens, folder, *_TUNINGS, seconds=_CONVERSION_SECONDS)


def _model_folder() -> Path:
    """Return the model's folder, whose name changes with anything that it is made from."""
    tunings = sum(map(_checksum, _TUNINGS))
    return cache_folder() / f"whisper-base-{_FORMAT}-{REVISION[:8]}-{tunings:x}"


def _contents(model: Path) -> dict[str, int]:
    return {"format": _FORMAT} | {part: _checksum(model / part) for part in _PARTS}


def _checksum(path: Path) -> int:
    """Return the file's CRC-32. That is quicker than a hash, and this runs at each launch."""
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 16):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)
