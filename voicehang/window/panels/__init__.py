"""The window's panels, of which one is shown at a time."""
