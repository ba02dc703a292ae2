"""Install the last commit into fresh environments, from a wheel and with git, and play each.

It downloads the dependencies, and needs PortAudio's headers where PyAudio has no wheel.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TONES = (
    "from voicehang.system.resources import AUDIO; print(*(p.stem for p in AUDIO.glob('*.wav')))"
)


def run(folder: Path, *command: str | Path, typed: str = "") -> str:
    """Run a command with no sight of the checkout, and return its output. Exit if it fails."""
    environment = {**os.environ, "VOICEHANG_HOME": str(folder / "home"), "PYTHONPATH": ""}
    done = subprocess.run(
        command, cwd=folder, env=environment, input=typed, capture_output=True, text=True
    )
    expect(done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def expect(condition: bool, fault: str) -> None:
    """Exit with `fault` unless the condition holds."""
    if not condition:
        raise SystemExit(fault)


def check(folder: Path, as_wheel: bool) -> None:
    """Install the game into a new environment in `folder`, and play it."""
    run(folder, sys.executable, "-m", "venv", "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = programs / "python"
    source = f"git+{ROOT.as_uri()}"
    if as_wheel:
        run(folder, python, "-m", "pip", "wheel", "--no-deps", source)
        source = str(next(folder.glob("voicehang-*.whl")))
    run(folder, python, "-m", "pip", "install", source)
    for game in ([programs / "voicehang"], [python, "-m", "voicehang"]):
        played = run(folder, *game, "--keyboard", "--silent", "--words=animals", typed="give up\n")
        expect("The word was" in played, f"{game} did not play:\n{played}")
    tones = set(run(folder, python, "-c", TONES).split())
    expect(tones >= {"turn", "hit", "miss", "win", "loss"}, f"Tones are missing from {tones}.")
    run(folder, python, "-c", "import voicehang.hearing.listener, voicehang.devices.output")
    expect("torch" not in run(folder, python, "-m", "pip", "list"), "torch was installed.")


def main() -> None:
    for label, as_wheel in {"A built wheel": True, "pip install git+file://": False}.items():
        with tempfile.TemporaryDirectory() as scratch:
            check(Path(scratch), as_wheel)
        print(f"{label} gives a working game outside the checkout.", flush=True)


if __name__ == "__main__":
    main()
