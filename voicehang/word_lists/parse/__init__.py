"""From the rows of a teacher's file to its words, hints and groups."""
