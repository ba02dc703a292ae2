"""The panels. Each fills the window above the status row, and leaves a place for the captions."""
