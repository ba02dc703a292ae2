### Failures that end the game. Started from Windows' Start menu, it shows them in a message box.

# $cause is the last line of Python's report, or the number with which the game ended.
shortcut-failed = VoiceHang has stopped. Your results are kept. Start it again, and if it still stops, install it again. The cause: { $cause }.
shortcut-no-window = The window does not work, so VoiceHang has stopped. Start it again, or choose VoiceHang with a screen reader in the Start menu, which needs no window.
shortcut-library-missing = The library { $library } is missing or will not load. Install the game again, or play in text with --keyboard --silent.

shortcut-press-enter = Press Enter to close.
