"""The speech engines' processes. To stay small, only the natural voices import NumPy."""
