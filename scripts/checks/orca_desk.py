"""Open the desk from the game, do a teacher's work with the real Orca, and check what it says.

python -m scripts.checks.orca_desk
"""

import sys

from scripts.rig.orca_desktop import OrcaDesktop

LIST = "island: land in the sea\nfreind\nb4\nyacht\n"
# What is typed or pressed, and the phrases that Orca must then speak.
STEPS = (
    ("Tab Tab Tab Tab", ["Teacher's desk push button"]),
    ("space", ["type teacher and press Enter"]),
    ("t e a c h e r Return", ["Pupils", "Ann, not ticked"]),
    ("alt+a", ["Names, one pupil on each line"]),
    ("B o Return C y alt+a", ["Added 2 players: Bo, Cy"]),
    ("ctrl+2", ["week.txt"]),
    ("Return", ["Words: 3. Doubts: 1. Skipped lines: 1"]),
    ("Right", ["island: land in the sea"]),
    ("alt+d", ["did you mean"]),
    ("Return", ["is now"]),
    ("ctrl+s", ["Saved week.txt"]),
    ("ctrl+1 Down", ["Bo, not ticked"]),
    ("space", ["Bo, ticked"]),
    ("Return", ["Give work", "List", "No change"]),
    ("Down", ["week.txt"]),
    ("Return", ["Given to 1 player: Bo"]),
    ("alt+r", ["Remove Bo?"]),
    ("Escape ctrl+3 Down", ["Bo, Spelled: 0 of 3"]),
    ("alt+s Down", ["Word by word"]),
    ("Down", ["week.txt"]),
    ("Tab", ["How each pupil stands"]),
    ("ctrl+End", ["Bo, yacht: Not tried"]),
    ("alt+F4", ["Start"]),
)


def main() -> int:
    failures = []
    with OrcaDesktop() as desktop:
        words = desktop.folder / "week.txt"
        words.write_text(LIST)
        desktop.open_window("--words", words, "--profile", "Ann")
        for keys, phrases in STEPS:
            said = desktop.press(keys, phrases)
            print(f"{keys}\n    {said}", flush=True)
            missing = (phrase for phrase in phrases if phrase.lower() not in said.lower())
            failures += [f"After {keys}, Orca did not say {phrase!r}." for phrase in missing]
    print("\n".join(failures) or f"All {len(STEPS)} steps were spoken as they should be.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
