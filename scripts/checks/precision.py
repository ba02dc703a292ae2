"""Runs the tests of the real recognisers in each arithmetic, and prints each rate by its bound.

    python -m scripts.checks.precision [ARGUMENTS FOR PYTEST]

A model's last digits differ between processors, and no test may depend on them. This imitates
other processors on an x86-64 one, in every process that a test starts.
"""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
TESTS = [
    "tests/hearing/recognisers/whisper/test_accuracy.py",
    "tests/hearing/recognisers/test_sphinx.py",
    "tests/hearing/test_for_speech_recognition.py",
    "tests/hearing/decision/test_log.py",
    "tests/cli/test_hear.py",
    "tests/spoken",
    "tests/devices/test_whole_game.py",
]
AVX2 = {
    "CT2_FORCE_CPU_ISA": "AVX2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
}
# Python runs this at the start of each process, from a folder on PYTHONPATH.
IN_FLOAT32 = """
import ctranslate2

whisper = ctranslate2.models.Whisper
ctranslate2.models.Whisper = type(
    "Whisper",
    (),
    {"__new__": lambda _, path, **rest: whisper(path, **rest | {"compute_type": "float32"})},
)
"""


class Arithmetic(NamedTuple):
    environment: dict[str, str]
    start_up: str = ""


# CTranslate2 multiplies with MKL on Intel's processors, and with oneDNN on others.
ARITHMETICS = {
    "int8": Arithmetic({}),
    "float32": Arithmetic({}, IN_FLOAT32),
    "AVX2 oneDNN": Arithmetic(AVX2 | {"CT2_USE_MKL": "0"}),
    "AVX2 MKL": Arithmetic(AVX2 | {"CT2_USE_MKL": "1"}),
}


class Rate(NamedTuple):
    right: int
    total: int
    bound: int


def run_tests(name: str, arguments: list[str]) -> tuple[bool, dict[str, Rate]]:
    """Return whether the tests passed in this arithmetic, and the rates that they recorded."""
    arithmetic = ARITHMETICS[name]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sitecustomize.py").write_text(arithmetic.start_up, encoding="utf-8")
        path = os.pathsep.join([folder, str(ROOT)])
        report = Path(folder, "report.xml")
        options = ["-q", "--tb=short", f"--junitxml={report}", "-o", "junit_family=xunit1"]
        done = subprocess.run(
            [sys.executable, "-m", "pytest", *options, *arguments],
            cwd=ROOT,
            env={**os.environ, **arithmetic.environment, "PYTHONPATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        print(f"In {name}:\n{done.stdout}", flush=True)
        return done.returncode == 0, read_rates(report) if report.exists() else {}


def read_rates(report: Path) -> dict[str, Rate]:
    """Return what the `check_rate` fixture recorded in a JUnit report."""
    rates = {}
    for entry in ElementTree.parse(report).iter("property"):
        name = entry.attrib["name"]
        if name.startswith("rate: "):
            right, total, bound = map(int, entry.attrib["value"].split())
            rates[name.removeprefix("rate: ")] = Rate(right, total, bound)
    return rates


def print_table(results: dict[str, dict[str, Rate]]) -> None:
    """Print a Markdown table, with a row for each rate and a column for each arithmetic."""
    print("| Set | Clips | Bound |", " | ".join(results), "|")
    print("|---" * (3 + len(results)) + "|")
    every_rate = {name: rate for rates in results.values() for name, rate in rates.items()}
    for name, rate in every_rate.items():
        cells = [str(rates[name].right) if name in rates else "" for rates in results.values()]
        print(f"| {name} | {rate.total} | {rate.bound} |", " | ".join(cells), "|")


def main(arguments: list[str]) -> int:
    with ThreadPoolExecutor(len(ARITHMETICS)) as pool:
        runs = {name: pool.submit(run_tests, name, arguments or TESTS) for name in ARITHMETICS}
    results = {}
    failed = []
    for name, run in runs.items():
        passed, results[name] = run.result()
        if not passed:
            failed.append(name)
    print_table(results)
    print(f"Failed in: {', '.join(failed)}." if failed else "The tests passed in each arithmetic.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
