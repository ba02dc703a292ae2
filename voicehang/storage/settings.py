"""The settings file, which people may edit."""

import contextlib
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import msgspec

from voicehang.protocol.lines import Message
from voicehang.protocol.settings import BY_LANGUAGE, CHOICES, RANGES, TYPES, Name, Settings
from voicehang.storage import formats
from voicehang.storage.folder import Folder
from voicehang.storage.unsaved import SavedFile, Unsaved

NAME = "settings.json"
# Where a pupil whom a teacher adds differs from a new player: a school may not want a gallows.
OF_NEW_PUPIL = {"picture": "snowman"}


Changes = Mapping[str, object]  # new values, by the setting's name


class SettingsFile(SavedFile[Changes]):
    """A settings file that holds the settings called `names`.

    Changes are merged into the file as it is when they are written, so another game's stay.
    """

    def __init__(self, folder: Folder, unsaved: Unsaved, names: Collection[str] = TYPES) -> None:
        self._path = folder.path / NAME
        self._names = names
        super().__init__(folder, unsaved, self._path)

    def load(self) -> Settings:
        values: dict[str, Any] = {}
        with self.folder.reading(self._path):
            _, values = self._read(self._path, saving=False)
        return Settings(**_merged(values, self.waiting))

    def save(self, changes: Changes) -> None:
        """Change these settings, and leave the others as they are."""
        if changes:
            self._save(changes)

    def content_after(self, changes: Sequence[Changes]) -> Mapping[Path, bytes]:
        path, values = self._read(self._path, saving=True)
        merged = _merged(asdict(Settings(**values)), changes)
        kept = {name: value for name, value in merged.items() if name in self._names}
        return {path: formats.encode(kept, "settings", indent=2)}

    def _read(self, path: Path, saving: bool) -> tuple[Path, dict[str, Any]]:
        """Return the file that this release may write, and the usable values in it.

        A later release's file is left alone, and a second file beside it is used instead.
        """
        content = formats.read_bytes(path)
        if content is None:
            return path, {}
        try:
            values, fault = _usable_values(_parse(content), path.name)
        except formats.DamagedError as damage:
            if isinstance(damage, formats.NewerError) and path == self._path:
                self.folder.tell(Message("storage-settings-newer", file=path.name))
                spare = path.with_stem(f"settings.version-{formats.VERSIONS['settings']}")
                return self._read(spare, saving)
            values = {}
            fault = Message(
                "storage-settings-damaged", file=path.name, fault=damage.fault, line=damage.line
            )
        if fault:
            # If no copy can be made, a save must fail too, or it would replace the file.
            self.folder.keep_and_tell(path, content, fault, must=saving)
        return path, values


class SettingsInLanguage:
    """The settings for a language other than English, which come from two files.

    Those in `BY_LANGUAGE` are in the language's `own` file, and the others in the `shared` one.
    """

    def __init__(self, shared: SettingsFile, own: SettingsFile) -> None:
        self._shared = shared
        self._own = own

    def load(self) -> Settings:
        own = asdict(self._own.load())
        return replace(self._shared.load(), **{name: own[name] for name in BY_LANGUAGE})

    def save(self, changes: Changes) -> None:
        """Change these settings, and leave the others as they are."""
        own = {name: value for name, value in changes.items() if name in BY_LANGUAGE}
        self._own.save(own)
        self._shared.save({name: value for name, value in changes.items() if name not in own})


def saved_language(profile: Path, unsaved: Unsaved) -> str:
    """Return the language setting in a profile, unchecked, or "" if there is none.

    A fault in the file is not told here, as it will be when the settings are loaded.
    """
    path = profile / NAME
    values: dict[str, Any] = {}
    with contextlib.suppress(OSError, formats.DamagedError):
        values = _parse(formats.read_bytes(path) or b"")
    return str(_merged(values, unsaved.changes(path)).get("language", "")).strip().lower()


def holds_choices(path: Path) -> bool:
    """Return whether a settings file has more in it than a newly added pupil is given."""
    given = asdict(Settings()) | OF_NEW_PUPIL
    try:
        values = _parse(formats.read_bytes(path) or b"")
    except formats.DamagedError:
        return True
    return any(value != given.get(name) for name, value in values.items() if name != "language")


def _merged(values: Changes, changes: Sequence[Changes]) -> dict[str, Any]:
    merged = dict(values)
    for change in changes:
        merged.update(change)
    return merged


def _parse(content: bytes) -> dict[str, Any]:
    # Deleting the last setting leaves a comma that JSON does not allow.
    return formats.parse(re.sub(r",(?=\s*}\s*\Z)", "", formats.text_of(content)), "settings")


def _usable_values(
    entries: Mapping[str, object], file: str
) -> tuple[dict[str, Any], Message | None]:
    """Return the usable values, and what to say about any others.

    Each is checked by itself, so that a wrong one costs no other.
    """
    values = {}
    wrong = []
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
    """Return the rule that a wrong entry has broken."""
    if key in RANGES:
        low, high = RANGES[key]
        return Message("storage-rule-range", key=key, low=low, high=high)
    if key in CHOICES:
        return Message("storage-rule-choice", key=key, choices=CHOICES[key])
    if key in TYPES:
        kinds: dict[object, str] = {
            bool: "storage-rule-switch",
            bool | None: "storage-rule-switch",
            Name: "storage-rule-name",
        }
        return Message(kinds.get(TYPES[key], "storage-rule-own"), key=key)
    # The name is spoken as the host's line, so only what looks like a setting is repeated.
    if re.fullmatch(r"[a-z_]{1,24}", key) and "hangman" not in key:
        return Message("storage-rule-unknown", key=key)
    return Message("storage-rule-unspeakable")
