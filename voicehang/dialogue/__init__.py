"""The conversation with the player, as the pure function `step.step`."""
