### The teacher's desk. An ampersand marks the key that goes with Alt, and must be unique on its page.

desk-title = Teacher's desk - VoiceHang
desk-no-display = The desk needs a display, so start it from a desktop, or use the commands in voicehang --help.
desk-no-qt = The desk needs Qt, so start it with scripts/play desk, which gets it.
desk-door = This is the teacher's desk. If you are a pupil, close it to go back to the game.
desk-door-word = teacher
desk-door-box = To go in, type { $word } and press Enter
desk-door-shut = Type { $word } to go in, or close the desk.
desk-pages = Pages
desk-page = { $page ->
   *[pupils] Pupils
    [lists] Lists
    [progress] Progress
}
desk-news = Latest message
desk-working = Working...
desk-still-working = The desk is still working. Close it, and leave that unfinished?
desk-crashed = That failed, because of a fault in the program. Its log is kept in the game's folder when you close the desk.
desk-close-desk = Close desk
desk-close = Close
desk-cancel = Cancel
desk-save = &Save
desk-use = &Use
desk-continue = &Continue
desk-files = Suitable files ({ $patterns })
desk-blank = blank
desk-everyone = Everyone
desk-whom = &Whose
desk-column = { $column ->
   *[pupil] Pupil
    [groups] Groups
    [list] List
    [game] Game
    [marking] Marking
    [language] Language
    [origin] From
    [given] Given to
    [word] Word
    [hint] Hint
    [sentence] Sentence
    [variants] Also right
    [respelling] Say it as
}

## Pupils

desk-pupils-table = Pupils. Space ticks one
desk-no-pupils = There are no pupils yet. Choose Add, or From a roster.
desk-pupil-said = { $name }, { $ticked ->
    [yes] ticked.
   *[no] not ticked.
}
desk-ticked = Ticked: { $count }.
desk-tick = &Tick
desk-tick-nobody = Nobody
desk-tick-everyone = Everyone
desk-tick-group = The group { $group }
desk-tick-some = One by one
desk-game-value = { $value ->
   *[hangman] Hangman
    [daily] Daily word
    [run] Run
    [swap] Swap
    [duel] Duel
    [spelling] Spelling test
}
desk-marking-value = { $value ->
    [yes] Strict
   *[no] Letters only
}
desk-give = &Give work...
desk-add = &Add...
desk-add-roster = &From a roster...
desk-make-group = &Make a group...
desk-rename = Re&name...
desk-remove = &Remove...
desk-bring-back = &Bring back...
desk-back-up = Back &up...
desk-restore = R&estore...
desk-add-title = Add pupils
desk-names = &Names, one pupil on each line
desk-add-them = &Add
desk-roster-title = Choose a roster
desk-add-these = Add { $count ->
    [one] this pupil
   *[other] these { $count } pupils
}? { $names }.
desk-group-title = Make a group
desk-group-name = Group's &name
desk-group-note = { $count ->
    [0] Nobody is ticked. Give an existing group's name to end that group, or cancel and tick its pupils first.
   *[other] The group will be exactly these pupils: { $names }.
}
desk-one-pupil = Tick only one pupil for that.
desk-rename-title = Rename { $name }
desk-new-name = New &name
desk-remove-these = Remove { $names }? Their files are kept, and you can bring them back.
desk-none-removed = Nobody has been removed.
desk-bring-back-title = Bring back a pupil
desk-removed-pupil = &Pupil
desk-bring-them-back = &Bring back
desk-back-up-title = Back up
desk-whole-class = The whole class, and every list
desk-only = Only { $names }
desk-restore-title = Choose a backup

## Giving work

desk-give-title = Give work
desk-give-note = For { $names }.
desk-give-it = &Give
desk-no-change = No change
desk-nothing-to-give = Choose a list, a game or a setting first.
desk-given-list = &List
desk-given-group = &Week or group
desk-language-of-lists = Lis&ts in
desk-whole-list = Whole list ({ $count })
desk-group-of-words = { $name } ({ $count })
desk-setting = { $name ->
   *[game] Game
    [strict_spelling] Marking of spellings
    [practice] Practice, with no losing
    [level] Level of words
    [classic_lives] Chances
    [picture] Picture
    [text_size] Text size
    [colours] Colours
    [rate] Speech
    [scan] One switch
    [language] Plays in
}
desk-on-or-off = { $value ->
    [yes] On
   *[no] Off
}
desk-level-value = { $value ->
   *[auto] Follows the pupil
    [easy] Easy
    [medium] Medium
    [hard] Hard
}
desk-number = { $value }
desk-percent = { $value }%
desk-words-a-minute = { $value } words a minute

## Lists

desk-lists-table = Lists. Enter opens one
desk-origin = { $kind ->
   *[file] The file { $file }
    [edited] The file { $file }, edited
    [typed] Typed here
    [built-in] Built in
}
desk-new-list = &New list...
desk-import = &Import a file...
desk-edit = &Edit
desk-for-home = For &home...
desk-delete = &Delete...
desk-new-list-title = New list
desk-list-name = &Name
desk-words-to-paste = Type or paste the &words, one on each line
desk-words-example = island: land with sea all round it
desk-for-home-title = Save a list for home
desk-home-as = &As
desk-home-kind = { $kind ->
   *[html] Large print (HTML)
    [brf] Uncontracted braille (BRF)
}
desk-built-in-stays = A built-in list cannot be deleted.
desk-list-in-use = { $name } is in use by { $names }. Give them another list first.
desk-delete-this = Delete the list { $name }? Your own file and the pupils' results stay.
desk-deleted = Deleted { $name }.

## The editor

desk-entries-table = Words. Type in a cell, or press Enter to edit it
desk-type-a-word = Type a word
desk-say = Sa&y it
desk-put-right = &Put right
desk-remove-rows = &Remove word
desk-set-group = Set &group...
desk-undo = &Undo
desk-redo = R&edo
desk-other-reading = Read ag&ain...
desk-doubts = &Doubts: { $doubts }. Skipped lines: { $skipped }
desk-opened = Words: { $count }. Doubts: { $doubts }. Skipped lines: { $skipped }.
desk-query = { $query } { $cure ->
    [replace] Enter writes "{ $word }".
    [sound] Enter chooses how it is said.
    [take] Enter takes it in.
    [go] Enter goes to its row.
   *[none] { "" }
}
desk-nothing-to-put-right = There are no doubts and no skipped lines.
desk-replaced = "{ $old }" is now "{ $new }".
desk-sound-title = How to say { $word }
desk-sound = &Say it as
desk-choose-a-row = Go to a word's row first.
desk-rows-removed = Removed { $count ->
    [one] "{ $word }"
   *[other] { $count } words
}.
desk-set-group-title = Group for { $count ->
    [one] 1 word
   *[other] { $count } words
}
desk-pasted-text = The pasted text
desk-pasted = Words added at the end: { $count }.
desk-undone = { $done ->
    [yes] Undone.
   *[no] There is nothing to undo.
}
desk-redone = { $done ->
    [yes] Redone.
   *[no] There is nothing to redo.
}
desk-no-file = This list has no file to read again.
desk-reading-title = Read the list again
desk-reading-note = This puts the words of the file or the pasted text in place of the table's. You can undo it.
desk-reading = &Reading
desk-usual-reading = the usual reading
desk-discard = The list is not saved. Leave it, and lose your changes?
desk-list-saved = Saved { $name }, with { $count ->
    [one] 1 word
   *[other] { $count } words
}. To give it to pupils, go to Pupils.

## Progress

desk-class-table = How each pupil stands
desk-show = &Show
desk-show-class = Every pupil, against their own list
desk-show-list = Word by word: { $list } ({ $count ->
    [one] 1 pupil
   *[other] { $count } pupils
})
desk-out-of = { $some } of { $count }
desk-detail = { $name } should practise: { $words }.
desk-pupil-page = &Pupil's page...
desk-rounds = &Rounds...
desk-export = &Export...
desk-refresh = Re&fresh
desk-one-row = Go to a pupil's row first.
desk-pupil-page-title = Save the pupil's page
desk-export-title = Export the results
desk-export-name = VoiceHang results
desk-rounds-title = Rounds
desk-rounds-text = &Rounds
desk-since = &From the day
desk-show-them = S&how
desk-save-csv = Save as &CSV...
desk-not-a-date = Write the day as year, month and day, such as { $example }, or leave it empty.
desk-more-rounds = There is more. Choose one pupil or a later day, or save it all as CSV.
desk-date-form = YYYY-MM-DD
