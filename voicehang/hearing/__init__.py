"""Audio in, judged phrases out."""
