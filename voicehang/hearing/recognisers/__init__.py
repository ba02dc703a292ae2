"""Audio in, scores out: a probability for each intent, and flags for the cases that need care."""
