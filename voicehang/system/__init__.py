"""What the game needs of the computer: child processes, memory, bundled files and downloads."""
