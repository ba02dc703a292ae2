"""What is kept for the whole class: the library of lists, and backups."""
