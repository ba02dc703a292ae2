"""Play a round in the window with the real Orca, and check what it gives out.

python -m scripts.checks.orca_window
"""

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
        game = desktop.open_window("--words", words, "--word", WORD)
        for keys, phrases in STEPS:
            before_last_step = " ".join(desktop.spoken() + desktop.brailled())
            said = desktop.press(keys, phrases)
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


if __name__ == "__main__":
    sys.exit(main())
