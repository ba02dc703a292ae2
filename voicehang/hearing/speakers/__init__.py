"""Tells one voice from another."""
