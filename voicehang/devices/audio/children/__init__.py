"""Code that runs in child processes. To stay small, only the natural voices import NumPy."""
