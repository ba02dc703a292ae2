"""Standard input and output, as a terminal or as pipes. `console.Console` is the way in."""
