"""The list editor."""
