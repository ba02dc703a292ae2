"""The conversation with the player, and the messages that all parts exchange. Pure."""
