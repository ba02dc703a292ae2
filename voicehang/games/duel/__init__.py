"""Two people take turns to set a word and to guess it."""
