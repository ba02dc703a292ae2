"""A player's place in the class: who they are whatever their name, and the groups they are in."""

import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from voicehang.storage import formats, places
from voicehang.storage.folder import Folder
from voicehang.storage.records import read_record
from voicehang.storage.unsaved import SavedFile, Unsaved

_NAME = "pupil.json"


class Membership(msgspec.Struct, frozen=True):
    identity: str = ""  # by which a backup knows a pupil who has been renamed
    groups: tuple[str, ...] = ()


class MembershipFile(SavedFile[Membership]):
    def __init__(self, folder: Folder, unsaved: Unsaved) -> None:
        self._path = folder.path / _NAME
        super().__init__(folder, unsaved, self._path)

    def load(self) -> Membership:
        if self.waiting:
            return self.waiting[-1]
        with self.folder.reading(self._path):
            return self._read(saving=False) or Membership()
        return Membership()

    def identity(self) -> str:
        """Return the player's identity, which is made when it is first needed."""
        membership = self.load()
        if not membership.identity:
            membership = Membership(secrets.token_hex(8), membership.groups)
            self._save(membership)
        return membership.identity

    def set_groups(self, groups: Sequence[str]) -> None:
        membership = self.load()
        if tuple(groups) != membership.groups:
            self._save(Membership(membership.identity, tuple(groups)))

    def content_after(self, changes: Sequence[Membership]) -> Mapping[Path, bytes]:
        if self._read(saving=True) is None:
            return {}
        return {self._path: formats.encode(msgspec.to_builtins(changes[-1]), "pupil")}

    def _read(self, saving: bool) -> Membership | None:
        return read_record(self.folder, self._path, "pupil", Membership(), saving)


def identity_in(profile: Path) -> str:
    """Return the identity that is stored in a profile's folder, or "" if there is none."""
    try:
        return str(formats.parse(formats.read_text(profile / _NAME), "pupil").get("identity", ""))
    except (OSError, formats.DamagedError):
        return ""


def folders_by_identity() -> dict[str, Path]:
    """Return the folder of each player who has an identity."""
    found = {identity_in(folder): folder for folder in sorted(places.profile_folders())[::-1]}
    found.pop("", None)
    return found
