"""The assistant says a word, and the pupil spells it."""
