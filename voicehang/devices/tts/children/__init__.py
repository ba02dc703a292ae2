"""The speech engines' child processes."""
