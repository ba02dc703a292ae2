"""Speech and braille sent straight to a screen reader."""
