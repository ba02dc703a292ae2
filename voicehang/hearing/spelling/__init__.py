"""Follows a run of letters, and marks it against a word."""
