### Word lists: why one cannot be used, what was skipped, what was in doubt, and `voicehang words`.
###
### The host may say most of these to the player, so they name lines. Those that quote a word are
### kept apart below, and are for the teacher alone.

## A list that cannot be used. Each is one sentence.

-lists-save-as = so save its words as text, CSV, .docx or .xlsx
lists-none-named = No list was named, so give a file or one of { $names }.
lists-unknown = "{ $file }" is not a file or a built-in list, which are { $names }.
lists-not-found = "{ $file }" was not found, so check its name and folder.
lists-forbidden = "{ $file }" may not be read, so check its permissions and close any program that has it open.
lists-unreadable = "{ $file }" cannot be read ({ $cause }), so check its name or copy it elsewhere.
lists-folder = "{ $file }" is a folder, so name a list file inside it.
lists-device = "{ $file }" is a pipe or a device, so save the words in an ordinary file.
lists-other-format = "{ $file }" is { $kind ->
    [rtf] a rich text document
    [office] an old Word or Excel file, or one with a password
    [markup] a web page or an XML file
    [picture] a picture
    [opendocument] an OpenDocument file but not a text or a spreadsheet
    [zip] a zip file but not a document or a workbook
   *[binary] a binary file and not text
}, { -lists-save-as }.
lists-other-encoding = "{ $file }" is a binary file or text in an unknown encoding, so save its words as UTF-8 text, CSV or .xlsx.
lists-damaged = "{ $file }" is damaged, so save it again from the program that made it.
lists-locked = "{ $file }" has a password, so save a copy without one.
lists-scanned = "{ $file }" is a scanned PDF, with pictures but no text, so use the original or type its words into a text file.
lists-no-memory = "{ $file }" is too large for this computer's memory, so split it up or close other programs.
lists-empty = "{ $file }" is empty, so add some words, one on each line.
lists-no-words = "{ $file }" has no word that can be played (line { $line }: { $reason }), so put one on each line.
lists-too-large = "{ $file }" is larger than the limit of { $most } MB, so split it up.
lists-unpacks-too-large = "{ $file }" unpacks to more than the limit of { $most } MB, so split it up.
lists-too-many-sheets = "{ $file }" has more than { $most } sheets, so split it up.
lists-too-many-lines = "{ $file }" has more than the limit of { NUMBER($most, useGrouping: 1) } lines or words, so split it up.
lists-no-groups = "{ $file }" has no groups, so leave out the group "{ $group }".
lists-no-such-group = "{ $group }" does not name one group of "{ $file }", so choose from { $names }.

## Why something is no word.

# $item is its place on a line of several words, 0 if it stands alone, or "chosen" for --word.
lists-subject = { $item ->
    [0] it
    [chosen] That word
   *[other] item { $item }
}
lists-no-letters = { lists-subject } has no letters
lists-one-letter = { lists-subject } has only one letter
lists-digit = { lists-subject } has a digit in it
lists-long-word = { lists-subject } is longer than { $most } characters
lists-other-letters = { lists-subject } has letters that cannot be guessed with A to Z
lists-other-alphabet = { lists-subject } seems to be in another alphabet
# $sign is the name that Unicode gives it.
lists-sign = { lists-subject } has a sign that cannot be guessed ({ $sign ->
    [solidus] slash
    [nameless] symbol
   *[other] { $sign }
})
lists-repeat = { lists-subject } repeats a word on line { $first }
lists-title = { lists-subject } is a title
lists-choose-another = { $reason }, so choose another.

## Why a whole line is skipped.

lists-header = it is a header
lists-above-header = it is above the header
lists-comment = it is a comment
lists-setting = it only says how the file is laid out
lists-instruction = it is an instruction or a label
lists-sentence = it is a sentence among words
lists-empty-column = it has no word in the word column
lists-hint-row = it holds the hints for the line above

## What could mean two things, and how it was taken.

lists-built-in = This is the built-in list; for your file of that name, give ./{ $file }.
lists-one-sheet = Only the sheet "{ $sheet }" is used; for another, choose its group.
# The name of another way to read the file, which is chosen like a group. It has no comma or colon.
lists-reading = { $kind ->
    [words] words only
    [hints] with hints
    [swap] other column
    [below] hints below
    [phrases] whole lines
    [titles] skip titles
   *[lines] every line
}
lists-choose = choose the reading "{ $reading }"
lists-hints-first = The hints seem to come before the words; if not, { $choose }.
lists-first-language = The first language is played, and the second gives the hints; to turn them round, { $choose }.
lists-no-hint-column = No column is headed Hint, so only the words are used; for the next column too, { $choose }.
lists-maybe-title = Line { $line } could be a title or a note, but it is played; if it is one, { $choose }.
lists-maybe-word = Line { $line } is read as a title; to play it, { $choose }.
lists-first-cell = Line { $line } starts with what is read as a title; to play that too, { $choose }.
lists-maybe-header = Line { $line } is read as the headings of columns; to play it, { $choose }.
lists-maybe-pairs = Line { $line } is played; if it is the hint for the line above, { $choose }.
lists-starts-with-title = Line { $line } is read as a title and its words; if it is a word and its hint, { $choose }.
lists-word-and-hint = Line { $line } is read as a word and its hint; if all are words, { $choose }.
lists-hint-with-commas = Line { $line } is read as a word and a hint with commas; if that is a row of words, { $choose }.
lists-one-entry = Line { $line } is read as one entry; if it has several words, { $choose }.
lists-several-words = Line { $line } is read as several words; if it is a word and its hint, { $choose }.
lists-spaced-words = Line { $line } is read as several words; if it is one phrase, { $choose }.
lists-slash-in-phrase = Line { $line } is cut in two at its slash; if that is wrong, write each phrase in full.
lists-scanned-page = Page { $page } is only a picture, so any words on it are left out.
lists-spare-cells = Line { $line } has cells after its hint, which are not used.
lists-joined-letter = Line { $line } has a joined letter, which is played as two.
lists-odd-accent = Line { $line } has an accent that looks wrong; if it is, save the file as UTF-8.
lists-words-in-note = Line { $line } is skipped, but seems to hold several words; to play them, put each on its own line.
lists-hint-cut = The hint on line { $line } is cut to { $most } characters.
lists-hint-holds-word = The hint on line { $line } holds its word, which is read as blank.

## What the check of the words found. These quote the words, so they are for the teacher alone.

lists-quoted = "{ $text }"
lists-with-line = { $doubt } It says "{ $text }".
lists-misspelled = "{ $entry }" is not in the dictionary; did you mean "{ $suggestion }"?
lists-unknown-word = "{ $entry }" is not in the dictionary; check its spelling, or remove it if it is no word.
lists-garbled = "{ $entry }" seems to have lost an accent; did you mean "{ $suggestion }"? Saving the file as UTF-8 keeps its accents.
lists-mostly-unknown = Most entries, such as { AND($entries) }, are not in the dictionary; unless they are made up or in another language, save the list again as UTF-8 text or .docx.
lists-unlike = "{ $entry }" is unlike the other entries; if it is a title or a note, remove it, and if it is several words, put each on its own line.
lists-rest-of-hint = "{ $entry }" may be the end of the hint for "{ $above }"; if so, join it to that hint.
lists-cut-entry = "{ $entry }" may be cut short, as its hint starts with "{ $rest }"; if so, take the commas out of the entry.
lists-capital = "{ $entry }" has a capital, unlike the other entries; if it is a title, remove it, and if it is no name, write "{ $suggestion }".
lists-same-but-capital = "{ $entry }" on line { $line } is left out, as only its capital differs from "{ $first }"; to play both, put them in different groups and choose one at a time.
lists-few-words = The file gave few of its words: { $count } lines or cells are left out, such as { AND($examples) }; to play them, put each word on its own line.
lists-two-sounds = "{ $entry }" has two sounds, so how is it said here? Give { OR($ways) } as its respelling; in a file, that goes in a column headed "Say".
lists-sense = "{ $respelling }" ({ $gloss })
lists-more-doubts = There are more than { $most } doubts; put these right, and check the list again.

## While a long file is read.

lists-progress = { $unit ->
    [pages] Reading the list: page { $done } of { $total }.
    [words] Reading the list: { NUMBER($done, useGrouping: 1) } words so far.
   *[lines] Reading the list: line { NUMBER($done, useGrouping: 1) }.
}

## What the host says when a list is loaded.

lists-remark = Line { $line } of the list is skipped: { $reason }.
lists-to-check = This list has something for the teacher to check.
lists-say-other = To try that, say or type "other reading".
lists-more-remarks = For the rest, run voicehang words with the file.
# The list's name, when its file's name has nothing that can be said.
lists-unnamed = your list

## `voicehang words`

lists-summary = { $name }: { $words } { $words ->
    [one] word
   *[other] words
}, { $hints ->
    [0] none
   *[other] { $hints }
} with a hint.
lists-length = Length: { $letters } letters.
lists-lengths = Lengths: { $fewest } to { $most } letters.
lists-groups = Groups, chosen with --group: { $names }.
lists-group-size = { $name } ({ $words })
lists-other-readings = It can also be read with { $options }.
lists-option = --group "{ $name }"
lists-nothing-skipped = Nothing was skipped.
lists-skipped = Skipped on line { $line }: { $reason }. It says "{ $text }".
lists-words = The words:
lists-or = { $entry } (or { OR($others) })
lists-said = { $entry } (said "{ $respelling }")
