"""Microphone, speaker, speech engine, terminal and screen reader."""
