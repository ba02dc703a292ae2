"""From the rows of a teacher's file to its words, hints and groups.

A row goes through these modules, in this order:

splitting   cuts a line of text into cells
joining     brings an entry that was spread over several rows onto one
outline     sets headings and headers apart, asking `titles`, `run_in_headings` and `headers`
layout      says which cells are words and which are hints, with `tables` or `headerless`
gathering   cleans each word, takes its other spellings with `variants`, and builds the list

They share `rows`, the values that they pass on; `cues`, the tests of one cell's text; `columns`,
which reads the names in a header; and `remarks`, which collects what was skipped or in doubt.

These terms are used throughout. An entry is a word or phrase to play, with any hint. A header is a
row that names columns: "Word, Hint". A title or heading stands over rows: "Farm animals". A section
is a heading that cannot be an entry: "Week 3". A clue is any text that reads like a hint.
"""
