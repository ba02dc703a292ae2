"""Recordings of the player's letters. They are kept as sound, so they outlive any model."""

import contextlib
import io
import re
import wave
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from voicehang.protocol.lines import Message
from voicehang.storage import formats
from voicehang.storage.folder import Folder, cause, write_whole

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RATE = 16_000
MOST_FOR_A_LETTER = 5  # the oldest makes room
_FULL_SCALE = 32767


class SampleStore:
    """A player's voice samples, one WAV file each.

    A sample that cannot be saved does not wait: training says so at once, and asks again.
    NumPy is imported only where sound is handled, as a keyboard game has no use for it.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / f"voice-version-{formats.VERSIONS['samples']}"

    def letters(self) -> dict[str, int]:
        """Return how many usable samples each letter has."""
        return {letter: len(sounds) for letter, sounds in self._sounds().items()}

    def load(self) -> "dict[str, list[NDArray[np.float32]]]":
        """Return each letter's usable samples, oldest first."""
        import numpy as np

        return {
            letter: [
                (np.frombuffer(sound, np.int16) / _FULL_SCALE).astype(np.float32)
                for sound in sounds
            ]
            for letter, sounds in self._sounds().items()
        }

    def add(self, letter: str, audio: "NDArray[np.float32]") -> bool:
        """Store a sample, and return whether that worked."""
        import numpy as np

        content = io.BytesIO()
        with wave.open(content, "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes((audio.clip(-1, 1) * _FULL_SCALE).round().astype(np.int16).tobytes())
        return self._folder.save(lambda: self._write(letter, content.getvalue()))

    def erase(self) -> None:
        try:
            for path in [*self._path.glob("*.wav"), *self._path.glob(".*.draft")]:
                path.unlink(missing_ok=True)
        except OSError as error:
            message = Message("storage-not-erased", cause=cause(error), folder=str(self._path))
            self._folder.tell(message, error=error)

    def _write(self, letter: str, content: bytes) -> None:
        self._path.mkdir(exist_ok=True)
        earlier = {path: number for name, number, path in self._files() if name == letter}
        number = max(earlier.values(), default=0) + 1
        # A letter such as ñ is escaped, as disks and archives do not agree on how to spell it.
        write_whole(self._path / f"{quote(letter)}-{number}.wav", content)
        usable = [path for path in earlier if _frames(path)]
        room = MOST_FOR_A_LETTER - 1  # beside the new one
        staying = usable[-room:]
        for path in earlier.keys() - staying:
            path.unlink()

    def _files(self) -> list[tuple[str, int, Path]]:
        """Return each sample's letter, number and path, in that order."""
        found = []
        with contextlib.suppress(OSError):
            for path in self._path.iterdir():
                match = re.fullmatch(r"([^\W\d_])-(\d+)\.wav", unquote(path.name))
                if match and not match[1].isupper():
                    found.append((match[1], int(match[2]), path))
        return sorted(found)

    def _sounds(self) -> dict[str, list[bytes]]:
        sounds: dict[str, list[bytes]] = {}
        damaged = 0
        for letter, _, path in self._files():
            if frames := _frames(path):
                sounds.setdefault(letter, []).append(frames)
            else:
                damaged += 1
        if damaged:
            self._folder.tell(Message("storage-samples-damaged", count=damaged), topic="samples")
        return sounds


def _frames(path: Path) -> bytes:
    """Return the sound in a sample, or nothing when the file is not as the game wrote it."""
    try:
        with wave.open(io.BytesIO(formats.read_bytes(path) or b"")) as file:
            frames = file.readframes(file.getnframes())
            whole = len(frames) == 2 * file.getnframes()
            return frames if whole and file.getparams()[:3] == (1, 2, RATE) else b""
    except (OSError, EOFError, RuntimeError, wave.Error):
        return b""
