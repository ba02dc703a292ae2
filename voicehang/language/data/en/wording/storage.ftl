### A player's files. Each fault is told once, and play goes on.

## The disk

storage-unreadable = I cannot read { $file }: { $cause }. Going on without it.
storage-unsaved = I cannot save: { $cause }. Play on, and later check the game's folder.
# On leaving, when saving has failed once more.
storage-lost = { $named ->
   *[yes] Some results or settings of { $names } are lost
    [no] Some of your results or settings are lost
}, as I could not save them: { $cause }.

# Fills $cause. $system is the operating system's own wording.
storage-cause = { $kind ->
    [full] the disk is full
    [quota] your share of the disk is full
    [large] the file is too large
    [read-only] the disk is read-only
    [denied] permission is denied
    [not-a-file] something else is in the file's place
    [not-a-folder] a file is in the folder's place
    [unknown] the disk failed
   *[other] { $system }
}

# $fault is a whole message about a damaged file.
storage-kept = { $fault } The file is kept.
storage-kept-as = { $fault } The file is kept as { $copy }.

## Settings

storage-settings-newer = { $file } is from a newer version of the game, so it is kept as it is. Update the game to use it.
storage-settings-damaged = { $fault ->
    [empty] { $file } is empty.
    [line] { $file } is damaged at line { $line }.
    [version] { $file } has a wrong version number.
    [binary] { $file } is not plain text.
   *[damaged] { $file } is damaged.
} Using the usual settings.
storage-settings-wrong = In { $file }, { $rule }. { $more ->
    [0] Skipping that.
   *[other] Skipping that and { $more } more.
}

# These fill $rule. The $key, the $choices, "true" and "false" are as the file must spell them.
storage-rule-range = { $key } must be a whole number from { $low } to { $high }
storage-rule-choice = { $key } must be { OR($choices) }
storage-rule-switch = { $key } must be true or false
storage-rule-own = { $key } is not as the game wrote it
storage-rule-name = { $key } must be a name in quotation marks
storage-rule-unknown = { $key } is not a setting
storage-rule-unspeakable = one name is not a setting

## Own words

# Written into own-words.txt, with a hash sign before each line. The examples must work.
storage-own-words-example =
    Your own words for letters and commands, one on each line.
    Write your word, an equals sign, and what it means. Then start the game again.
    A line that starts with a hash sign does nothing. Remove the sign to try these:
    banana = b
    oops = undo
storage-own-words-off = { $fault ->
    [version] { $file } is from a newer version of the game, so your own words are off.
    [long] { $file } has more than { $most } lines, so your own words are off.
   *[binary] { $file } is not plain text, so your own words are off.
} The file is kept.

## Results

storage-results-damaged = { $more ->
    [0] { $file } is damaged at line { $line }.
   *[other] { $file } is damaged at line { $line } and { $more } more.
} The file is kept, and the other results count.
storage-results-newer = { $count ->
    [one] { $file } has 1 result from a newer version of the game.
   *[other] { $file } has { $count } results from a newer version of the game.
} The file is kept. Update the game to count them all.

## Unfinished rounds

storage-round-newer = A saved round is from a newer version of the game, so it is kept as it is. Update the game to go on with it.
storage-round-damaged = { $fault ->
    [empty] The saved round is empty, so it cannot go on.
    [line] The saved round is damaged at line { $line }, so it cannot go on.
    [version] The saved round has a wrong version number, so it cannot go on.
    [values] The saved round has wrong values, so it cannot go on.
   *[damaged] The saved round is damaged, so it cannot go on.
}

## The words that have been dealt, and the lists that have been chosen

storage-record-damaged = { $file } is damaged, so { $kind ->
   *[progress] the lists start over.
    [lists] your choices of group are forgotten.
    [pupil] you are in no group of pupils.
    [voice] I will learn your voice afresh.
}
storage-record-newer = { $file } is from a newer version of the game, so it is kept as it is, and { $kind ->
   *[progress] words may repeat.
    [lists] lists and groups are not remembered.
    [pupil] groups of pupils are not remembered.
    [voice] I will not remember your voice.
}

## Voice samples

storage-samples-damaged = { $count ->
    [one] Skipping 1 damaged voice sample.
   *[other] Skipping { $count } damaged voice samples.
} Say train to record again.
storage-erased = Your voice samples are erased.
storage-not-erased = I cannot erase your voice samples: { $cause }. Delete { $folder }.
