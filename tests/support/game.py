"""Run the real command with typed input."""

import subprocess
import sys

COMMAND = (sys.executable, "-m", "voicehang")


def run(*arguments, typed="", **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
        **options,
    )


def play(*arguments, typed=""):
    """The transcript of a keyboard game that ended well."""
    done = run("--keyboard", "--silent", *arguments, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    lines = done.stdout.splitlines()
    assert all(line.startswith(("Host: ", "Assistant: ")) for line in lines)
    return lines
