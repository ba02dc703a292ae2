"""Keeping the game's own sound out of what it hears."""
