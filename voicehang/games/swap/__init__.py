"""The player thinks of a word, and the game guesses it."""
