"""What a teacher does for the pupils, at the desk, on the command line or in a game."""
