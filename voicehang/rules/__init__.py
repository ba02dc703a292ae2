"""The rules of Hangman. Pure: no input, output, clock or hidden randomness."""
