"""Word lists: the built-in ones, and the files that teachers bring."""
