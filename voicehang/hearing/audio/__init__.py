"""Measuring sound, and cutting it into utterances."""
