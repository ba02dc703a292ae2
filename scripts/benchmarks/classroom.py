"""Measure the teacher's desk with a class of 30, and with a school of 300.

python -m scripts.benchmarks.classroom
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

import psutil
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from voicehang.app.classroom.pupils import Assignment, Classroom, GivenList, NewPupil
from voicehang.desk.window import DeskWindow
from voicehang.language.loading import load_language
from voicehang.protocol.results import Result
from voicehang.protocol.settings import Settings
from voicehang.storage import formats, results
from voicehang.word_lists.builtin import load_builtin

COMMAND = (sys.executable, "-m", "voicehang")
PAIRS = 7
ENGLISH = load_language()
EVERYDAY = load_builtin("everyday").words


def use(home: Path) -> None:
    os.environ["VOICEHANG_HOME"] = str(home)


def make_class(home: Path, pupils: int, rounds: int, words: tuple[str, ...]) -> Path:
    """Fill a folder with pupils who have played these words, and who have them as their list."""
    use(home)
    classroom = Classroom(ENGLISH)
    classroom.add([NewPupil(f"Pupil {number}") for number in range(pupils)])
    if words is not EVERYDAY:
        (home / "week.txt").write_text("\n".join(words))
        source = classroom.library("en").source_of(str(home / "week.txt"))
        classroom.give(classroom.names(), Assignment(GivenList(source, "", ENGLISH)))
    rng = random.Random(1)
    start = datetime.now().astimezone() - timedelta(hours=3 * rounds)
    for name in classroom.names():
        lines = []
        for number in range(rounds):
            word = rng.choice(words)
            guesses = tuple(rng.sample(ENGLISH.alphabet, 9))
            game = rng.choice(("hangman", "spelling"))
            result = Result(word, "won", "classic", "list", 6, rng.randrange(6), guesses, game=game)
            when = start + timedelta(hours=3 * number, seconds=rng.randrange(3600))
            lines.append(formats.encode({"when": when.isoformat(), **vars(result)}, "results"))
        (classroom.open(name).path / results.NAME).write_bytes(b"".join(lines))
    return home


def table_seconds(home: Path) -> float:
    """Return how long the class table and then the table of words take to be read and painted."""
    use(home)
    window = DeskWindow(ENGLISH, Settings(), behind_door=False)
    window.resize(1280, 720)
    window.show()
    settle(window)
    start = time.perf_counter()
    window.tabs.setCurrentWidget(window.progress)
    settle(window)
    window.progress.shown.setCurrentIndex(1)
    settle(window)
    seconds = time.perf_counter() - start
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return seconds


def settle(window: DeskWindow) -> None:
    while window.jobs.running:
        time.sleep(0.002)
        QApplication.processEvents()
    window.grab()


def command_seconds(home: Path, *arguments: str, typed: str = "") -> float:
    use(home)
    start = time.perf_counter()
    subprocess.run([*COMMAND, *arguments], input=typed, text=True, check=True, capture_output=True)
    return time.perf_counter() - start


def adding_seconds(home: Path) -> float:
    roster = home / "roster.txt"
    roster.write_text(f"Newcomer {time.monotonic_ns()}")
    return command_seconds(home, "players", "--add", str(roster))


def playing_seconds(home: Path) -> float:
    """Return how long a launch, a round, the list of players and a change of player take."""
    typed = "solve cat\nshow players\nnext player\n"
    options = ("--keyboard", "--silent", "--word", "cat", "--profile", "Pupil 1")
    return command_seconds(home, *options, typed=typed)


def ratio(measure: Callable[[Path], float], large: Path, small: Path) -> str:
    """Return the median ratio of some pairs of runs, after one pair that is not counted."""
    pairs = [(measure(large), measure(small)) for _ in range(PAIRS + 1)][1:]
    times = statistics.median(one / other for one, other in pairs)
    seconds = (statistics.median(side) for side in zip(*pairs, strict=True))
    return "{:.2f} times ({:.2f} s against {:.2f})".format(times, *seconds)


def export(home: Path, small: Path) -> None:
    """Export the school, and compare play beside that with play in the small class."""
    use(home)
    start = time.perf_counter()
    exporting = psutil.Popen(
        [*COMMAND, "export", str(home / "all.xlsx")], stdout=subprocess.DEVNULL
    )
    print(f"Play during the export: {ratio(playing_seconds, home, small)}")
    if exporting.poll() is not None:
        print("The export ended before that was measured.")
    largest = 0
    while exporting.poll() is None:
        largest = max(largest, exporting.memory_info().rss)
        time.sleep(0.05)
    if exporting.returncode:
        raise SystemExit("The export failed.")
    print(f"The export: {largest / 1e6:.0f} MB at most, in {time.perf_counter() - start:.0f} s")


def main() -> None:
    application = QApplication(["classroom", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as folder:
        week = make_class(Path(folder, "week"), 30, 200, EVERYDAY[:20])
        everyday = make_class(Path(folder, "everyday"), 30, 200, EVERYDAY)
        print("30 pupils with 200 rounds each, the everyday list against one of 20 words:")
        print(f"Opening the tables: {ratio(table_seconds, everyday, week)}")
        school = make_class(Path(folder, "school"), 300, 2000, EVERYDAY)
        print("300 pupils with 2,000 rounds each, against those 30:")
        print(f"Adding a pupil: {ratio(adding_seconds, school, everyday)}")
        print(f"Opening the tables, once: {table_seconds(school):.1f} s")
        export(school, everyday)
    application.quit()


if __name__ == "__main__":
    main()
