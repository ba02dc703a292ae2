"""What a typed or transcribed sentence means, by a language's `sentences.yaml`.

Start at `reader.Sentences`. `file` loads the YAML, with `templates` for its notation and `slots`
for what can fill {letter} or {number}. A sentence then goes through these modules:

tokens      splits it into words, written as the templates have them
matching    finds every template that those words fit
exact       chooses among the matches, asking `letters` how far to believe a letter
near        looks for the likely meaning if nothing matched, asking `typos`

The result is a `reading.Reading`. Apart from that, `dictation` reads runs such as "C, A, T", and
`graph` turns the templates into a grammar for a speech recogniser.
"""
