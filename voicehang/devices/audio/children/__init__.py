"""The processes that record and play. To stay small, they do not import NumPy."""
