"""The library of lists, and each player's use of it."""
