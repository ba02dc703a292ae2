"""What is kept of a player's voice: recordings from training, and what was learned in play."""
