"""Play a round in the window with the real Orca, and check what it gives out.

python -m scripts.checks.orca_window
"""

import contextlib
import subprocess
import sys

from scripts.rig.orca_desktop import OrcaDesktop

WORD = "better"
LIST = "island: land in the sea\nyacht\nb4\n"
# What is typed or pressed, and the phrases that Orca must then speak, once each.
STEPS = (
    ("Tab", ["Instructions push button"]),
    ("Tab Return", ["Smaller text push button"]),
    ("shift+Tab Return", ["Start push button"]),
    ("Tab Tab Tab Tab", ["Player", "combo box"]),
    ("Tab", ["Teacher's desk push button"]),
    ("Tab", ["Classic", "checked"]),
    ("shift+Tab " * 5 + "shift+Tab", ["Start push button"]),
    ("Return", ["Got It push button", "Each miss costs a chance"]),
    ("Return", ["Your guess", "6 letters"]),
    ("e Return", ["E, yes", "blank, e, blank, blank, e, blank"]),
    ("z Return", ["Head. 5 chances left"]),
    ("Return", ["Head. 5 chances left"]),
    ("9 Return", ["Invalid input"]),
    ("shift+Tab", ["Word, 6 letters: blank, E, blank, blank, E, blank"]),
    ("shift+Tab", ["5 chances left"]),
    ("shift+Tab", ["A gallows. Drawn, 1 of 6: head"]),
    ("t Return", ["T, yes"]),
    ("Tab Tab Tab Tab Tab Tab", ["B push button"]),
    ("space", ["B, yes"]),
    ("r Return", ["Play again push button", "You won", f"The word was {WORD}"]),
)


def main() -> int:
    failures = []
    with OrcaDesktop() as desktop:
        words = desktop.folder / "week.txt"
        words.write_text(LIST)
        options = ("--window", "--keyboard", "--screen-reader", "--words", words, "--word", WORD)
        game = desktop.launch(sys.executable, "-m", "voicehang", *options, stdin=subprocess.PIPE)
        window = desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "^VoiceHang$")
        desktop.settle(2)
        desktop.xdotool("windowactivate", window)
        desktop.wait_until(lambda: "Start" in " ".join(desktop.spoken()))
        desktop.settle()
        for keys, phrases in STEPS:
            before_last_step = " ".join(desktop.spoken() + desktop.brailled())
            said = press(desktop, keys, phrases)
            print(f"{keys}\n    {said}")
            if "Type, then Enter" in said:
                failures.append(f"After {keys}, Orca read the entry box's hint out of turn.")
            failures += [
                f"After {keys}, Orca said {phrase!r} {count} times."
                for phrase in phrases
                if (count := said.lower().count(phrase.lower())) != 1
            ]
        if WORD in before_last_step.lower():
            failures.append("Orca gave the word away.")
        if not any("Your guess" in line for line in desktop.brailled()):
            failures.append("The entry box was never brailled.")
        desktop.xdotool("key", "alt+F4")
        if game.wait(60) != 0:
            failures.append("Closing the window did not end the game cleanly.")
    print("\n".join(failures) or f"All {len(STEPS)} steps were spoken as they should be.")
    return 1 if failures else 0


def press(desktop: OrcaDesktop, keys: str, phrases: list[str]) -> str:
    """Press the keys, wait for the phrases, and return what Orca said after the last key."""
    *first, last = keys.split()
    if first:
        desktop.xdotool("key", "--delay", 200, *first)
        desktop.settle()
    before = len(desktop.spoken())
    desktop.xdotool("key", last)

    def said() -> str:
        return " | ".join(desktop.spoken()[before:])

    with contextlib.suppress(TimeoutError):  # the caller reports what is missing
        desktop.wait_until(lambda: all(each.lower() in said().lower() for each in phrases), 20)
    desktop.settle()
    return said()


if __name__ == "__main__":
    sys.exit(main())
