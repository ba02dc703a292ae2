"""What the game keeps for each player. docs/files.md describes the formats."""
