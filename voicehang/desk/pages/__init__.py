"""The desk's three pages, and their dialogs."""
