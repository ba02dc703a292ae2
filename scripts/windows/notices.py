"""NOTICES.txt: the licence of everything in the installer. A part with none stops the build."""

import re
from collections.abc import Iterator, Mapping
from importlib.metadata import distributions
from pathlib import Path

from scripts.windows.runtime import PACKAGES, ROOT

INTEL = "onemkl-license"  # holds nothing but the terms of a library inside CTranslate2
_LICENCE = re.compile(r"(?i)licen[cs]|copying|copyright|notice|/OFL\.txt$|/en-us/README$")
_NOT_TEXT = re.compile(r"(?i)\.(py|docx|rtf)$|Qt-Commercial")
_METADATA = re.compile(r"\.dist-info/(METADATA|RECORD|WHEEL|INSTALLER|REQUESTED)$")
_OWN = Path(__file__).with_name("notices.txt")
_FROM_DEBIAN = {
    "Apache License 2.0": "common-licenses/Apache-2.0",
    "GNU Lesser General Public License 3": "common-licenses/LGPL-3",
    "GNU General Public License 3, to which that one refers": "common-licenses/GPL-3",
    "NSIS, which made the installer": "doc/nsis/copyright",
}


def write(folder: Path, python_licences: Mapping[str, Path]) -> None:
    """Write NOTICES.txt into the assembled folder."""
    own = _OWN.read_text(encoding="utf-8")
    parts = {name: sorted(place.rglob("*")) for name, place in python_licences.items()}
    parts |= sorted(_packages(folder / PACKAGES))
    parts |= {name: [Path("/usr/share", path)] for name, path in _FROM_DEBIAN.items()}
    sections = [own, (ROOT / "docs/notices.md").read_text(encoding="utf-8")]
    for name, paths in parts.items():
        texts = [
            path.read_text(encoding="utf-8", errors="replace")
            for path in paths
            if path.is_file() and not _NOT_TEXT.search(path.name)
        ]
        if not texts and f"[{name.split()[0].lower()}]" not in own:
            raise FileNotFoundError(f"{name} has no licence file. Give its terms in {_OWN}.")
        sections.append("\n\n".join([f"Part: {name}", *dict.fromkeys(texts or ["See above."])]))
    text = "\n\n\n".join(sections)
    (folder / "NOTICES.txt").write_text(text, encoding="utf-8-sig", newline="\r\n")


def _packages(folder: Path) -> Iterator[tuple[str, list[Path]]]:
    """Yield the name and version of each package in the folder, with its licence files."""
    for package in distributions(path=[str(folder)]):
        names = [name for name in package.files or () if _LICENCE.search(name.as_posix())]
        paths = [folder / name for name in names if not _METADATA.search(name.as_posix())]
        yield f"{package.name} {package.version}", paths
