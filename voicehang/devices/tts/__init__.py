"""Text to speech: the engines, their voices and pronunciation."""
