"""The settings file, which people may edit."""

import contextlib
import re
from collections.abc import Collection, Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import msgspec

from voicehang.protocol.lines import Message
from voicehang.protocol.settings import BY_LANGUAGE, CHOICES, RANGES, TYPES, Name, Settings
from voicehang.storage import formats
from voicehang.storage.folder import Folder

_NAME = "settings.json"


class SettingsFile:
    def __init__(self, folder: Folder, names: Collection[str] = TYPES) -> None:
        self._folder, self._names = folder, names
        self._path = folder.path / _NAME
        self._unsaved: dict[str, object] = {}

    def load(self) -> Settings:
        with self._folder.reading(self._path):
            return Settings(**self._read(self._path, saving=False)[1])
        return Settings()

    def save(self, changes: Mapping[str, object]) -> None:
        """Change these settings, and leave the others as they are in the file."""
        self._unsaved.update(changes)
        self.flush()

    def flush(self) -> None:
        if self._unsaved and self._folder.save(self._merge):
            self._unsaved.clear()

    def _merge(self) -> None:
        """Into the file as it is now, so that another game's changes stay."""
        path, values = self._read(self._path, saving=True)
        merged = asdict(Settings(**values)) | self._unsaved
        merged = {name: value for name, value in merged.items() if name in self._names}
        self._folder.replace(path, formats.encode(merged, "settings", indent=2))

    def _read(self, path: Path, saving: bool) -> tuple[Path, dict[str, Any]]:
        """The file that this release may write, and the usable values in it."""
        content = formats.read_bytes(path)
        if content is None:
            return path, {}
        try:
            values, fault = _sift(_parse(content), path.name)
        except formats.DamagedError as damage:
            if isinstance(damage, formats.NewerError) and path == self._path:
                self._folder.tell(Message("storage-settings-newer", file=path.name))
                spare = path.with_stem(f"settings.version-{formats.VERSIONS['settings']}")
                return self._read(spare, saving)
            values = {}
            fault = Message("storage-settings-damaged", file=path.name, **vars(damage))
        if fault:
            # If no copy can be made, a save must fail too, or it would replace the file.
            self._folder.keep_and_tell(path, content, fault, must=saving)
        return path, values


class SettingsInLanguage(SettingsFile):
    """The settings of `BY_LANGUAGE` are in the language's folder, and the others are shared."""

    def __init__(self, shared: Folder, own: Folder) -> None:
        super().__init__(shared)
        self._own = SettingsFile(own, BY_LANGUAGE)

    def load(self) -> Settings:
        own = self._own.load()
        return replace(super().load(), **{name: getattr(own, name) for name in BY_LANGUAGE})

    def save(self, changes: Mapping[str, object]) -> None:
        self._own.save({name: value for name, value in changes.items() if name in BY_LANGUAGE})
        super().save({name: value for name, value in changes.items() if name not in BY_LANGUAGE})

    def flush(self) -> None:
        self._own.flush()
        super().flush()


def saved_language(folder: Path) -> object:
    """Quietly, as a fault is told when the settings are loaded."""
    with contextlib.suppress(OSError, formats.DamagedError):
        return _parse(formats.read_bytes(folder / _NAME) or b"").get("language")
    return None


def _parse(content: bytes) -> dict[str, Any]:
    # Deleting the last setting leaves a comma that JSON does not allow.
    return formats.parse(re.sub(r",(?=\s*}\s*\Z)", "", formats.text_of(content)), "settings")


def _sift(entries: Mapping[str, object], file: str) -> tuple[dict[str, Any], Message | None]:
    """Each is checked by itself, so that a wrong one costs no other."""
    values, wrong = {}, []
    for key, value in entries.items():
        # Forgive what can mean only one thing: " Long" for "long", and "200" or 200.0 for 200.
        if isinstance(value, str) and (key in CHOICES or key in RANGES):
            value = value.lower().strip().rstrip(".")
        try:
            values[key] = msgspec.convert(value, TYPES[key], strict=key not in RANGES)
        except (KeyError, *formats.INVALID):
            wrong.append(key)
    if not wrong:
        return values, None
    rule = _rule(wrong[0])
    return values, Message("storage-settings-wrong", file=file, rule=rule, more=len(wrong) - 1)


def _rule(key: str) -> Message:
    if key in RANGES:
        return Message("storage-rule-range", key=key, low=RANGES[key][0], high=RANGES[key][1])
    if key in CHOICES:
        return Message("storage-rule-choice", key=key, choices=CHOICES[key])
    if key in TYPES:
        kinds: dict[object, str] = {bool: "storage-rule-switch", Name: "storage-rule-name"}
        return Message(kinds.get(TYPES[key], "storage-rule-own"), key=key)
    # The name is spoken as the host's line, so only what looks like a setting is repeated.
    if re.fullmatch(r"[a-z_]{1,24}", key) and "hangman" not in key:
        return Message("storage-rule-unknown", key=key)
    return Message("storage-rule-unspeakable")
