### The class table, the export, a pupil's page, and a list for home.

report-saved = Saved { $file } in the folder { $folder }.
report-not-saved = Could not save { $file }: { $cause }. Close it if it is open, or choose another name.
report-wrong-suffix = { $file } was not written, as its name must end in { OR($suffixes) }.
report-no-braille = These have no braille sign here, so they are simplified or left out: { $signs }.

## The class

report-mark = { $mark ->
    [spelled] Spelled
    [guessed] Guessed
    [shaky] Needs practice
    [misspelled] Misspelled
    [missed] Missed
   *[untried] Not tried
}
report-column = { $column ->
   *[pupil] Pupil
    [spelled] Spelled
    [guessed] Only guessed
    [practise] To practise
    [untried] Not tried
    [list] List
    [language] Language
    [last] Last played
    [word] Word
    [written] Written as
    [clue] Sentence or hint
    [mark] Result
    [attempt] Attempt
    [date] Date
}
report-standing = List { $list }: { $spelled } of { $count } spelled, { $guessed } only guessed, { $practise } to practise, { $untried } not tried.
# In place of the name of a list that cannot be read.
report-list-lost = a missing list
# The sheets of the exported workbook.
report-sheet = { $sheet ->
   *[class] Class
    [words] Words
    [rounds] Rounds
}

## One pupil's page

report-title = { $named ->
   *[yes] Spelling report for { $name }
    [no] Spelling report
}
report-made = Made by VoiceHang on { $date }.
report-heading = { $part ->
   *[list] The current list
    [weeks] Progress by week
    [practise] Words to practise
    [attempts] Attempts
}
report-in-language = { $heading } ({ $language })
report-no-rounds = No words have been played yet.
report-explanation = A spelled word was right in a spelling test. A guessed word was found letter by letter in Hangman, which does not show that it can be spelled.
report-chart = A bar for each of the latest weeks, with its spelled words, guessed words and words that needed practice. The same numbers follow in words.
report-week = Week of { $date }: { $spelled } spelled, { $guessed } guessed, { $practise } needed practice.
report-none-to-practise = No words need practice now.
report-practise-caption = { $count ->
    [one] 1 word was missed, and has
   *[other] { $count } words were missed, and have
} not been right since.
report-attempts-caption = The latest { $shown } of { $count }, newest first.
report-guessing = Hangman, { $misses } { $misses ->
    [one] miss
   *[other] misses
}
