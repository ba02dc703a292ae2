"""Speech and braille sent straight to a screen reader. `reader.Reader` is the way in."""
