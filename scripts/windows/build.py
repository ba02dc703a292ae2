"""What scripts/build-windows runs: makes the installer for Windows."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.windows import notices, runtime
from scripts.windows.runtime import PACKAGES, ROOT
from voicehang import __version__
from voicehang.hearing.recognisers.whisper import files
from voicehang.language.loading import load_language

HERE = Path(__file__).resolve().parent
SETUP = "VoiceHang-setup.exe"
_LARGEST_MB = 300

_NOT_NEEDED = (
    "speech_recognition/flac-* speech_recognition/pocketsphinx-data pocketsphinx/model/*/*.lm.bin "
    "*sounddevice* ctranslate2/cudnn* pythonwin adodbapi isapi PyWin32.chm pypiwin32-* "
    "numpy/**/tests win32*/**/[Dd]emos win32*/test comtypes/test **/*.pyi **/*.lib"
)
_QT_NEEDED = (
    "*.py support pyside6.abi3.dll msvcp* vcruntime* translations/qtbase_* "
    "Qt6Core.dll Qt6Gui.dll Qt6Widgets.dll Qt6Svg.dll "
    "QtCore.pyd QtGui.pyd QtWidgets.pyd QtSvg.pyd "
    "plugins/platforms/qwindows.dll plugins/platforms/qoffscreen.dll plugins/styles "
    "plugins/iconengines plugins/imageformats/qsvg.dll plugins/imageformats/qico.dll"
)
# With this file, Python ignores another Python's variables and the player's current folder.
_OWN_PATH = f"DLLs\nLib\n{PACKAGES}\nimport site\n"


def assemble(folder: Path, scratch: Path) -> None:
    """Fill `folder` with all that is installed."""
    print("Fetching Python and the libraries.", flush=True)
    python_licences = runtime.add_python(folder)
    (folder / f"python{runtime.VERSION.replace('.', '')}._pth").write_text(_OWN_PATH)
    wheel = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={scratch}"]
    subprocess.run(wheel, cwd=ROOT, check=True)
    (game,) = scratch.glob("*.whl")
    runtime.add_packages(folder, f"{game}[window]", notices.INTEL)
    runtime.remove(folder / PACKAGES, *_NOT_NEEDED.split())
    _keep_only(folder / PACKAGES / "PySide6", _QT_NEEDED.split())
    if missing := left_out(folder / PACKAGES / "voicehang"):
        raise FileNotFoundError(f"it lacks {', '.join(map(str, missing))}")
    print("Adding the speech model.", flush=True)
    model = files.install(lambda _: None)
    shutil.copytree(model, folder / PACKAGES / "voicehang/models" / model.name)
    shutil.copy(HERE / "voicehang.cmd", folder)
    _draw_icon(folder / "voicehang.ico")
    notices.write(folder, python_licences)
    print("Compiling.", flush=True)
    runtime.add_bytecode(folder / "Lib")


def left_out(game: Path) -> list[Path]:
    """Return each file of the checkout's code and data that the assembled package lacks."""
    places = {ROOT / "voicehang": game}
    places |= {ROOT / name: game / name for name in ("wordlists", "audio")}
    return [
        path.relative_to(ROOT)
        for source, target in places.items()
        for path in sorted(source.rglob("[!.]*"))
        if path.is_file()
        and path.suffix != ".pyc"
        and not (target / path.relative_to(source)).exists()
    ]


def pack(folder: Path, setup: Path) -> None:
    """Compress `folder` into the installer `setup`, with NSIS."""
    print("Compressing.", flush=True)
    # The installer removes these and nothing else, since the folder may hold the player's files.
    names = sorted(path.name for path in folder.iterdir())
    listed = folder.with_name("contents.nsh")
    listed.write_text("".join(f'!insertmacro ${{EACH}} "{name}"\n' for name in names))
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    values: dict[str, object] = {"FOLDER": folder, "CONTENTS": listed, "SETUP": setup}
    values |= {"VERSION": __version__, "KILOBYTES": size // 1024}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(["makensis", "-V2", "-WX", *defines, HERE / "setup.nsi"], check=True)
    print(f"Made {setup}: {setup.stat().st_size / 1e6:.0f} MB, and {size / 1e6:.0f} MB installed.")
    if setup.stat().st_size > _LARGEST_MB * 1e6:
        sys.exit(f"The installer must stay under {_LARGEST_MB} MB.")


def _keep_only(folder: Path, patterns: list[str]) -> None:
    """Delete every file that is not matched by a pattern, or inside a folder that is."""
    kept = {path for pattern in patterns for path in folder.glob(pattern)}
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_file() and not kept & {path, *path.parents}:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def _draw_icon(path: Path) -> None:
    from PySide6.QtGui import QGuiApplication

    from voicehang.window.widgets.drawings import window_icon

    application = QGuiApplication(["VoiceHang", "-platform", "offscreen"])
    if not window_icon().pixmap(128).save(str(path)):
        raise OSError(f"{path} could not be written")
    application.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser("scripts/build-windows", description=f"Makes OUT/{SETUP}.")
    parser.add_argument("out", type=Path, metavar="OUT")
    options = parser.parse_args()
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "VoiceHang")
            assemble(folder, Path(scratch))
            pack(folder, options.out.resolve() / SETUP)
    except files.ModelError as error:
        sys.exit(load_language().text(error.message))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The installer was not made: {error}")


if __name__ == "__main__":
    main()
